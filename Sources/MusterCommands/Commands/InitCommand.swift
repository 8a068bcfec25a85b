import MusterModel
import MusterRendering
import MusterStorage
import MusterTracking

enum InitCommand: Command {
    static var name: String { "init" }

    private static var moduleName: Option {
        .value("--name", "Name", help: "the specification's name, and its Swift module's")
    }
    private static var folder: Option {
        .value("--out", "DIR", .folder, help: "the generated package's folder (default: this one)")
    }

    static var syntax: Syntax {
        Syntax(
            summary: "Start a project that tracks a specification, or add another to one",
            discussion: """
                Writes muster.json (the settings), muster.lock (an id for each requirement, kept for good) and
                muster.answers.json (your answers) to the current folder, and generates the package. Commit them all.
                """,
            operands: [.specification()],
            options: [moduleName, .role(help: "cover only this role (default: every role)"), folder, .noun],
            examples: ["muster init draft-05.xml --name NativeApps --role server"])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        guard let name = arguments.value(moduleName) else {
            throw .usage("missing --name Name, such as --name NativeApps")
        }
        if let problem = ModuleName.problem(with: name) { throw .usage(problem) }
        var project = try Project(at: environment.files, in: environment, toWrite: true)
        let operand = arguments.operands[0]
        let configured = project.configuration.specifications.first { $0.name.lowercased() == name.lowercased() }
        if let configured, configured.name != name { throw duplicate(configured.name) }
        // An `init` that was killed may have stored everything, and not yet generated it.
        let isRepeated = configured != nil && project.isLocked(name)
        if let configured, let option = try option(in: arguments, contradicting: configured) {
            if isRepeated { throw duplicate(name) }
            throw .usage("\(ConfigurationFile.name) configures '\(name)' already, so \(option.name) belongs there")
        }
        let enclosing = project.configuration.specifications.isEmpty ? enclosingProject(in: environment) : nil
        if configured == nil {
            project.configuration.add(
                Configuration.Entry(
                    name: name, roles: arguments.role.map(Roles.init) ?? [], nouns: try arguments.nouns(),
                    output: OutputLayout(name: name, folder: Path.normalized(arguments.value(folder) ?? "."))))
        }
        let entry = try project.entry(named: name)
        let (specification, document, bytes) = try project.load(operand, for: entry)

        var tracker: Tracker
        if project.isLocked(name) {
            // It was taken out of muster.json, or an earlier `init` was killed. Its ids still stand.
            tracker = try project.tracker(for: entry)
            let isSameDocument = tracker.lock.document.isText(bytes)
            if isRepeated {
                guard isSameDocument, try project.plan(isChecking: true).steps.contains(where: { $0.action != .remove })
                else { throw duplicate(name) }
            }
            guard isSameDocument else {
                throw Failure(
                    path: LockFile.name,
                    "this file has '\(name)' at \(tracker.lock.document.version); run init on that version and then update, or use another name"
                )
            }
        } else {
            guard project.answers(of: name).values.allSatisfy(\.isBlank) else {
                throw Failure(
                    path: LockFile.name,
                    "'\(name)' has answers, but nothing here says what they answer; restore this file")
            }
            tracker = Tracker(
                name: name, roles: entry.roles, lock: LockedSpecification(specification, document: document))
        }
        tracker.lock.source = project.source(of: operand)
        project.store(tracker)
        let plan = try project.save()
        if let enclosing {
            environment.warn(
                "this is now a project of its own, inside the one at \(enclosing); to add to that one, run init there")
        }

        let requirements = tracker.status.requirements
        try environment.emit(to: nil) { display in
            var text = TerminalText(display)
            text.line(
                TextRun(name, .bold),
                " tracks \(counted(requirements.count, "requirement")) of \(document.version): \(plan.summary)")
            if configured == nil, entry.output != OutputLayout(name: name, folder: entry.output.folder),
                let checklists = entry.output.checklists, let reference = entry.output.reference
            {
                text.line(
                    "It shares the package, so it has \(checklists)/ and \(reference); \"output\" in \(ConfigurationFile.name) moves them."
                )
            }
            if let first = requirements.first {
                text.line(
                    "Next: 'muster status' lists what is open, and 'muster assess \(first.id) supported' answers one.")
            }
            return text.bytes
        }
        return .done
    }

    private static func duplicate(_ name: String) -> Failure {
        Failure(
            path: ConfigurationFile.name,
            "the project has '\(name)' already; 'muster update \(name) SPEC' moves it to another version")
    }

    private static func option(in arguments: Arguments, contradicting entry: Configuration.Entry) throws(Failure)
        -> Option?
    {
        if let path = arguments.value(folder), Path.normalized(path) != Path.normalized(entry.output.folder) {
            return folder
        }
        if let role = arguments.role, Roles(role) != entry.roles { return .role(help: "") }
        let nouns = try arguments.nouns()
        return arguments.has(.noun) && nouns != entry.nouns ? .noun : nil
    }

    /// The folder of a project above the current folder.
    private static func enclosingProject(in environment: Environment) -> String? {
        Project.root(from: FileSystem(directory: environment.files.resolve("..")))?.directory
    }
}
