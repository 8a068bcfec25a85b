import MusterGeneration
import MusterModel
import MusterStorage
import MusterSystem
import MusterTracking

/// A folder with a muster.json, held against other commands for as long as this value lives.
package struct Project {
    private struct Stored {
        var configuration = Configuration()
        var locks: [String: LockedSpecification] = [:]
        var answers: [String: Answers] = [:]
    }

    /// Paths start at the project's folder.
    let files: FileSystem
    let workspace: Workspace
    private let turn: FolderLock
    private let original: Stored
    private var stored: Stored
    /// The names of the stored files that are in an earlier format.
    private let earlierFormats: Set<String>

    package var configuration: Configuration {
        get { stored.configuration }
        set { stored.configuration = newValue }
    }

    /// The project in the current folder, or in the nearest one above it.
    package static func open(in workspace: Workspace, toWrite: Bool) throws(Failure) -> Project {
        guard let files = root(from: workspace.files) else {
            throw Failure(
                "no \(ConfigurationFile.name) in this folder or above it; 'muster init SPEC --name Name' starts a project"
            )
        }
        return try Project(at: files, in: workspace, toWrite: toWrite)
    }

    package static func root(from files: FileSystem) -> FileSystem? {
        var folder = files.realPath(of: ".")
        while let candidate = folder {
            let path = Path.join(candidate, ConfigurationFile.name)
            if files.kind(of: path) != nil || files.isSymbolicLink(path) {
                return FileSystem(directory: candidate)
            }
            folder = candidate == "/" ? nil : Path.folder(of: candidate)
        }
        return nil
    }

    /// Files that are not there yet count as empty.
    init(at files: FileSystem, in workspace: Workspace, toWrite: Bool) throws(Failure) {
        var earlierFormats: Set<String> = []
        func read<File: StoredFile>(_ file: File.Type) throws(Failure) -> File.Value? {
            guard !files.isDanglingLink(file.name) else {
                throw Failure(path: file.name, "this link leads nowhere; restore the file that it points to")
            }
            guard let bytes = try files.readIfPresent(file.name) else { return nil }
            let value = try Failure.locating(file.name) { () throws(Diagnostic) in try file.decode(bytes) }
            if file.isEarlierVersion(bytes) { earlierFormats.insert(file.name) }
            return value
        }
        self.files = files
        self.workspace = workspace
        turn = try FolderLock(files.resolve("."), isExclusive: toWrite)
        original = Stored(
            configuration: try read(ConfigurationFile.self) ?? Configuration(), locks: try read(LockFile.self) ?? [:],
            answers: try read(AnswersFile.self) ?? [:])
        stored = original
        self.earlierFormats = earlierFormats
        for entry in original.configuration.specifications {
            if let problem = ModuleName.problem(with: entry.name) {
                throw Failure(path: ConfigurationFile.name, problem)
            }
        }
        if workspace.result != nil {
            try workspace.checkResult(spares: protectingOutputs(protecting(workspace.inputs)))
        }
        if files.kind(of: AnswersFile.name) == nil, configuration.specifications.contains(where: { isLocked($0.name) })
        {
            let message = "this file is missing, so nothing has an answer; if there were answers, restore it"
            workspace.report(.warning(line: 1, message), in: AnswersFile.name)
        }
        if toWrite { recordWordings() }
    }

    /// Ties each answer that names no wording to the lock as it is now, before any command moves the lock.
    private mutating func recordWordings() {
        for (name, lock) in stored.locks {
            guard let answers = stored.answers[name] else { continue }
            var tracker = Tracker(name: name, lock: lock, answers: answers)
            tracker.recordWordings()
            stored.answers[name] = tracker.answers
        }
    }

    // MARK: Specifications

    package func entry(named name: String) throws(Failure) -> Configuration.Entry {
        let names = configuration.specifications.map(\.name)
        guard let entry = configuration.specifications.first(where: { $0.name == name }) else {
            let hint = Suggestion.hint(for: name, among: names)
            throw Failure(
                "the project has no specification '\(name)'"
                    + (hint.isEmpty ? "; it has \(names.joined(separator: ", "))" : hint))
        }
        return entry
    }

    func isLocked(_ name: String) -> Bool { stored.locks[name] != nil }

    func answers(of name: String) -> Answers { stored.answers[name] ?? [:] }

    func tracker(for entry: Configuration.Entry) throws(Failure) -> Tracker {
        guard let lock = stored.locks[entry.name] else {
            let remedy = "restore the file, or run 'muster init SPEC --name \(entry.name)'"
            throw Failure(
                path: LockFile.name, "'\(entry.name)' is in \(ConfigurationFile.name) but not here; \(remedy)")
        }
        return Tracker(name: entry.name, scope: entry.scope, lock: lock, answers: answers(of: entry.name))
    }

    func trackers() throws(Failure) -> [Tracker] {
        try configuration.specifications.map(tracker)
    }

    mutating func store(_ tracker: Tracker) {
        var tracker = tracker
        tracker.fillInBlankAnswers()
        stored.locks[tracker.name] = tracker.lock
        stored.answers[tracker.name] = tracker.answers
    }

    /// Each specification's status, with its retired requirements' tests found.
    ///
    /// - Parameter templates: With them, every test is looked for, and not only those that a status needs.
    func modules(templates: TemplateFolder? = nil) throws(Failure) -> [Generator.Module] {
        try configuration.specifications.map { entry throws(Failure) in
            let tracker = try tracker(for: entry)
            var status = tracker.status
            let tests = try tests(of: entry, tracker, status, templates: templates)
            for index in status.retired.indices {
                status.retired[index].orphan = tests.locations[status.retired[index].id]
            }
            return Generator.Module(status: status, layout: entry.output, tests: tests)
        }
    }

    /// The names that have answers, whether or not they are configured.
    var answeredNames: [String] { stored.answers.keys.sorted() }

    // MARK: Writing

    /// - Parameter override: A folder from the command line, which wins over the configured one.
    package func templates(override: String? = nil) throws(Failure) -> TemplateFolder {
        try TemplateFolder(
            override ?? configuration.templates, files: override == nil ? files : workspace.files, in: workspace)
    }

    /// The stored files whose values have changed, then the generated files.
    ///
    /// Each stored file is valid with either version of the others, so a command that is killed between two renames
    /// loses nothing. The configuration comes last of them, since it is what makes a specification part of the project.
    func plan(templates override: String? = nil, isChecking: Bool = false) throws(Failure) -> FilePlan {
        let templates = try templates(override: override)
        var plan = FilePlan(files: files, sparing: protecting(templates.inputs), isChecking: isChecking)
        func add<File: StoredFile>(_ file: File.Type, _ value: KeyPath<Stored, File.Value>) throws(Failure) {
            guard stored[keyPath: value] != original[keyPath: value] || earlierFormats.contains(file.name) else {
                return
            }
            try plan.store(file.encode(stored[keyPath: value]), as: file.name)
        }
        if !isChecking {
            try add(LockFile.self, \.locks)
            try add(AnswersFile.self, \.answers)
            try add(ConfigurationFile.self, \.configuration)
        }
        var generator = Generator(
            modules: try modules(templates: templates), templates: templates, workspace: workspace)
        try generator.add(to: &plan, past: past)
        return plan
    }

    private func past(of name: String) -> Generator.Past {
        guard original.locks[name] != nil else { return .unknown }
        guard earlierFormats.contains(LockFile.name), let entry = try? entry(named: name) else { return .marked }
        return originalStatus(of: entry).map { .unmarked($0) } ?? .marked
    }

    /// As it was when the project was opened.
    func originalStatus(of entry: Configuration.Entry) -> SpecificationStatus? {
        original.locks[entry.name].map {
            Tracker(name: entry.name, scope: entry.scope, lock: $0, answers: original.answers[entry.name] ?? [:]).status
        }
    }

    /// `inputs`, with the documents and packages of the project around, for a command that may never open it. A project
    /// that does not open adds nothing.
    package static func protecting(_ inputs: ProtectedFiles, around workspace: Workspace) -> ProtectedFiles {
        guard let result = workspace.result, result.files.kind(of: result.path) != nil else { return inputs }
        let quiet = Workspace(
            files: workspace.files, standardInput: workspace.standardInput, variables: workspace.variables
        ) { _ in }
        guard let project = try? open(in: quiet, toWrite: false) else { return inputs }
        return project.protectingOutputs(project.protecting(inputs))
    }

    /// `inputs`, with the project's stored files and its documents.
    private func protecting(_ inputs: ProtectedFiles) -> ProtectedFiles {
        var protected = inputs
        for source in stored.locks.values.compactMap(\.source) {
            protected.add(source, in: files, as: "the project's document")
        }
        protected.addStoredFiles(ofProjectAt: files)
        return protected
    }

    @discardableResult
    func save(templates override: String? = nil) throws(Failure) -> FilePlan {
        let plan = try plan(templates: override)
        try apply(plan)
        return plan
    }

    func apply(_ plan: FilePlan) throws(Failure) {
        try withExtendedLifetime(turn) { () throws(Failure) in try plan.apply() }
    }
}
