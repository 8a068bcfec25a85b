import MusterModel
import MusterRendering
import MusterStorage
import MusterTracking

/// A folder with a muster.json, held against other commands for as long as this value lives.
struct Project {
    private struct Stored {
        var configuration = Configuration()
        var locks: [String: LockedSpecification] = [:]
        var answers: [String: Answers] = [:]
    }

    /// Paths start at the project's folder.
    let files: FileSystem
    let environment: Environment
    private let turn: FolderLock
    private let original: Stored
    private var stored: Stored

    var configuration: Configuration {
        get { stored.configuration }
        set { stored.configuration = newValue }
    }

    /// The project in the current folder, or in the nearest one above it.
    static func open(in environment: Environment, toWrite: Bool) throws(Failure) -> Project {
        guard let files = root(from: environment.files) else {
            throw Failure(
                "no \(ConfigurationFile.name) in this folder or above it; 'muster init SPEC --name Name' starts a project"
            )
        }
        return try Project(at: files, in: environment, toWrite: toWrite)
    }

    static func root(from files: FileSystem) -> FileSystem? {
        var folder = files.realPath(of: ".")
        while let candidate = folder {
            if files.kind(of: Path.join(candidate, ConfigurationFile.name)) != nil {
                return FileSystem(directory: candidate)
            }
            folder = candidate == "/" ? nil : Path.folder(of: candidate)
        }
        return nil
    }

    /// Files that are not there yet count as empty.
    init(at files: FileSystem, in environment: Environment, toWrite: Bool) throws(Failure) {
        func read<File: StoredFile>(_ file: File.Type) throws(Failure) -> File.Value? {
            guard let bytes = try files.readIfPresent(file.name) else { return nil }
            return try Failure.locating(file.name) { () throws(Diagnostic) in try file.decode(bytes) }
        }
        self.files = files
        self.environment = environment
        turn = try FolderLock(files.resolve("."), isExclusive: toWrite)
        original = Stored(
            configuration: try read(ConfigurationFile.self) ?? Configuration(), locks: try read(LockFile.self) ?? [:],
            answers: try read(AnswersFile.self) ?? [:])
        stored = original
    }

    // MARK: Specifications

    func entry(named name: String) throws(Failure) -> Configuration.Entry {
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
        return Tracker(name: entry.name, roles: entry.roles, lock: lock, answers: answers(of: entry.name))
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
    func modules() throws(Failure) -> [Generator.Module] {
        try configuration.specifications.map { entry throws(Failure) in
            let tracker = try tracker(for: entry)
            let foreign = configuration.specifications.filter { $0.name != entry.name }.compactMap { other in
                other.output.tests.map { Path.join(other.output.folder, $0) }
            }
            let tests = try TestInventory(
                layout: entry.output, ids: tracker.knownIDs, foreignFolders: foreign, files: files)
            var status = tracker.status
            for index in status.retired.indices {
                status.retired[index].orphan = tests.locations[status.retired[index].id]
            }
            return Generator.Module(status: status, layout: entry.output, tests: tests)
        }
    }

    /// Warns of answers that no report will show.
    func reportStrayAnswers() throws(Failure) {
        var warnings: [(key: String, message: String)] = []
        let names = configuration.specifications.map(\.name)
        for name in stored.answers.keys.sorted() where !names.contains(name) {
            warnings.append(
                (name, "'\(name)' is not in \(ConfigurationFile.name), so its answers are kept but not used"))
        }
        for tracker in try trackers() {
            for id in tracker.strayIDs {
                let hint = Suggestion.hint(for: id.text, among: tracker.currentIDs.map(\.text))
                warnings.append(
                    (id.text, "\(tracker.name) has no requirement '\(id)', so its answer is kept but not used" + hint))
            }
        }
        guard !warnings.isEmpty, let bytes = try files.readIfPresent(AnswersFile.name) else { return }
        let lines = bytes.split(separator: .lineFeed, omittingEmptySubsequences: false)
        for (key, message) in warnings {
            let index = lines.firstIndex { $0.contains("\"\(key)\"".utf8) } ?? 0
            environment.report(.warning(line: index + 1, message), in: AnswersFile.name)
        }
    }

    // MARK: Writing

    /// - Parameter override: A folder from the command line, which wins over the configured one.
    func templates(override: String? = nil) throws(Failure) -> TemplateFolder {
        try TemplateFolder(
            override ?? configuration.templates, files: override == nil ? files : environment.files, in: environment)
    }

    /// The stored files whose values have changed, then the generated files.
    ///
    /// Each stored file is valid with either version of the others, so a command that is killed between two renames
    /// loses nothing. The configuration comes last of them, since it is what makes a specification part of the project.
    func plan(templates override: String? = nil, isChecking: Bool = false) throws(Failure) -> FilePlan {
        var plan = FilePlan(files: files)
        func add<File: StoredFile>(_ file: File.Type, _ value: KeyPath<Stored, File.Value>) throws(Failure) {
            guard stored[keyPath: value] != original[keyPath: value] else { return }
            try plan.add(RenderedFile(file.name, file.encode(stored[keyPath: value]), .regenerate), isPrecious: true)
        }
        try add(LockFile.self, \.locks)
        try add(AnswersFile.self, \.answers)
        try add(ConfigurationFile.self, \.configuration)
        var generator = Generator(
            modules: try modules(), templates: try templates(override: override), environment: environment)
        try generator.add(to: &plan, isChecking: isChecking)
        return plan
    }

    @discardableResult
    func save() throws(Failure) -> FilePlan {
        let plan = try plan()
        try withExtendedLifetime(turn) { () throws(Failure) in try plan.apply() }
        return plan
    }
}
