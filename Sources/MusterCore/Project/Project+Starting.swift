import MusterGeneration
import MusterModel
import MusterStorage
import MusterSystem
import MusterTracking

extension Project {
    /// A specification to add. What is nil is left to muster.json, where that has the name already, or to the default.
    package struct Request: Sendable {
        var name: String
        /// The names of roles and parties.
        var roles: [String]?
        var nouns: Nouns?
        var folder: String?
        var readsComments: Bool
        package var includesInformal: Bool = false
        package var language: String?
        package var templates: String?
        /// The globs of the files to search for citations.
        package var code: [String] = []
        /// It is the whole project's, and replaces the one that is configured.
        package var repository: Repository?

        package init(
            name: String, roles: [String]? = nil, nouns: Nouns? = nil, folder: String? = nil,
            readsComments: Bool = false
        ) {
            self.name = name
            self.roles = roles
            self.nouns = nouns
            self.readsComments = readsComments
            self.folder = folder.map(Path.normalized)
        }

        /// The option whose value differs from what `entry` has.
        fileprivate func option(contradicting entry: Configuration.Entry) -> String? {
            if let folder, folder != Path.normalized(entry.output.folder) { return "--out" }
            if let language, language != entry.output.language { return "--language" }
            if let roles, Set(roles) != Set(entry.scope) { return "--role" }
            if includesInformal, !entry.includesInformal { return "--informal" }
            if !code.isEmpty, Set(code) != Set(entry.code) { return "--code" }
            if readsComments, !entry.readsComments { return "--comments" }
            return nouns.map { $0 != entry.nouns } == true ? "--noun" : nil
        }
    }

    /// Starts a project in the workspace's folder, or adds a specification to the one there, and saves.
    ///
    /// - Returns: With the rest, the layout that the specification got if it had to make room for another.
    package static func start(
        _ request: Request, from operand: String, named version: String?, in workspace: Workspace
    ) throws(Failure) -> (status: SpecificationStatus, plan: FilePlan, sharedLayout: OutputLayout?) {
        if let problem = ModuleName.problem(with: request.name) { throw .usage(problem) }
        var project = try Project(at: workspace.files, in: workspace, toWrite: true)
        let isFirst = project.configuration.specifications.isEmpty
        let enclosing = isFirst ? root(from: FileSystem(directory: workspace.files.resolve("..")))?.directory : nil
        if let problem = request.code.compactMap(Configuration.problem(withCode:)).first { throw .usage(problem) }
        if let repository = request.repository { project.configuration.repository = repository }
        let wasConfigured = try project.configure(request)
        let entry = try project.entry(named: request.name)
        var tracker = try project.startTracking(operand, for: entry, wasConfigured: wasConfigured)
        if let version { tracker.lock.document.label = version }
        tracker.lock.source = project.source(of: operand)
        project.store(tracker)
        let plan = try project.save()
        if let enclosing {
            workspace.warn(
                "this is now a project of its own, inside the one at \(enclosing); to add to that one, run init there")
        }
        let hasMadeRoom =
            !wasConfigured && entry.output.isSwift
            && entry.output != OutputLayout(name: entry.name, folder: entry.output.folder)
        return (tracker.status, plan, hasMadeRoom ? entry.output : nil)
    }

    /// Adds the request to the configuration, and says whether it was there already.
    private mutating func configure(_ request: Request) throws(Failure) -> Bool {
        let name = request.name
        if let folder = request.templates.map(Path.normalized) {
            guard configuration.templates.map(Path.normalized) ?? folder == folder else {
                throw .usage("\(ConfigurationFile.name) names other templates already, so --templates belongs there")
            }
            configuration.templates = configuration.templates ?? folder
        }
        guard let entry = configuration.specifications.first(where: { $0.name.lowercased() == name.lowercased() })
        else {
            let language = request.language ?? configuration.specifications.last?.output.language ?? OutputLayout.swift
            let pack = try TemplateFolder(configuration.templates, files: files, in: workspace, isQuiet: true).pack(
                for: language)
            var layout = OutputLayout(name: name, folder: request.folder ?? ".", language: language)
            layout.tests = pack?.testsFolder(of: name) ?? layout.tests
            var entry = Configuration.Entry(name: name, nouns: request.nouns ?? [:], output: layout)
            entry.hasExactTestNames = true
            entry.scope = request.roles ?? []
            entry.includesInformal = request.includesInformal
            entry.stubsFollow = true
            entry.code = request.code
            configuration.add(entry)
            if request.readsComments { configuration.readComments(of: name) }
            return false
        }
        guard entry.name == name else { throw Self.duplicate(entry.name) }
        guard let option = request.option(contradicting: entry) else { return true }
        if isLocked(name) { throw Self.duplicate(name) }
        throw .usage("\(ConfigurationFile.name) configures '\(name)' already, so \(option) belongs there")
    }

    private func startTracking(
        _ operand: String, for entry: Configuration.Entry, wasConfigured: Bool
    ) throws(Failure) -> Tracker {
        let name = entry.name
        let (specification, document, bytes) = try load(operand, for: entry)
        guard isLocked(name) else {
            guard answers(of: name).values.allSatisfy(\.isBlank) else {
                throw Failure(
                    path: LockFile.name,
                    "'\(name)' has answers, but nothing here says what they answer; restore this file")
            }
            _ = try specification.parties.audience(named: entry.scope, of: operand)
            return Tracker(name: name, scope: entry.scope, lock: LockedSpecification(specification, document: document))
        }
        // It was taken out of muster.json, or an earlier `init` was killed. Its ids still stand.
        let tracker = try tracker(for: entry)
        let isSameDocument = tracker.lock.document.isText(bytes)
        if wasConfigured {
            // An `init` that was killed may have stored everything, and not yet generated it.
            guard isSameDocument, try plan(isChecking: true).steps.contains(where: { $0.action != .remove }) else {
                throw Self.duplicate(name)
            }
        }
        guard isSameDocument else {
            throw Failure(
                path: LockFile.name,
                "this file has '\(name)' at \(tracker.lock.document.version); run init on that version and then update, or use another name"
            )
        }
        return tracker
    }

    private static func duplicate(_ name: String) -> Failure {
        Failure(
            path: ConfigurationFile.name,
            "the project has '\(name)' already; 'muster update \(name) SPEC' moves it to another version")
    }
}
