import MusterCore
import MusterModel
import MusterReports

enum InitCommand: Command {
    static var name: String { "init" }

    private static var moduleName: Option {
        .value("--name", "Name", help: "the specification's name, and its Swift module's")
    }
    private static var folder: Option {
        .value("--out", "DIR", .folder, help: "the generated package's folder (default: this one)")
    }

    private static var code: Option {
        .value("--code", "GLOB", isRepeatable: true, help: "the files to search for citations, such as 'src/**/*.rs'")
    }
    private static var repository: Option {
        .value("--repository", "URL", help: "where this folder can be read on the web, for links to citations")
    }

    static var syntax: Syntax {
        Syntax(
            summary: "Start a project that tracks a specification, or add another to one",
            discussion: """
                Writes muster.json (the settings), muster.lock (an id for each requirement, kept for good) and
                muster.answers.json (your answers) to the current folder, and generates the test stubs, in Swift with a
                package around them. Commit them all. A further specification gets the language of the one before.
                """,
            operands: [.specification()],
            options: [
                moduleName, .role(help: "cover only these (default: all)", isRepeatable: true), folder, .versionName,
                .language, .templates, .informal, .noun, .comments, code, repository,
            ],
            examples: ["muster init draft-05.xml --name NativeApps --role server"])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        guard let name = arguments.value(moduleName) else {
            throw .usage("missing --name Name, such as --name NativeApps")
        }
        var request = Project.Request(
            name: name, roles: arguments.roles.isEmpty ? nil : arguments.roles,
            nouns: arguments.has(.noun) ? try arguments.nouns() : nil,
            folder: arguments.value(folder), readsComments: arguments.has(.comments))
        request.includesInformal = arguments.has(.informal)
        request.templates = arguments.value(.templates)
        request.language = arguments.value(.language)
        request.code = arguments.values(code)
        if let address = arguments.value(repository) {
            request.repository = Repository(address)
            guard request.repository != nil else {
                throw .usage("--repository needs an address that starts with https:// or http://")
            }
        }
        let (status, plan, sharedLayout) = try Project.start(
            request, from: arguments.operands[0], named: arguments.value(.versionName), in: environment.workspace)
        let (requirements, document) = (status.requirements, status.document)
        try environment.emit(to: nil) { display in
            var text = TerminalText(display)
            text.line(
                TextRun(name, .bold),
                " tracks \(counted(requirements.count, "requirement")) of \(document.version): \(plan.summary)")
            if let checklists = sharedLayout?.checklists, let reference = sharedLayout?.reference {
                text.line(
                    "It shares the package, so it has \(checklists)/ and \(reference); \"output\" in muster.json moves them."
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
}
