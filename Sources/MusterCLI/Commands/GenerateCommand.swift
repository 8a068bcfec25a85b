import MusterCore
import MusterModel

enum GenerateCommand: Command {
    static var name: String { "generate" }

    private static var folder: Option { .value("--out", "DIR", .folder, help: "the package's folder") }
    private static var moduleName: Option {
        .value("--name", "Name", help: "the Swift module (default: from the document's name)")
    }
    private static var check: Option { .flag("--check", help: "write nothing, and exit 1 if a file would change") }

    static var syntax: Syntax {
        Syntax(
            summary: "Generate test stubs and checklists, and for Swift a package with checklist types",
            discussion: """
                The types, the checklists and Requirements.md are rewritten each time. A stub follows its requirement until you
                touch it, and is then never changed; a file that says that stubs are only added keeps that rule. Without SPEC,
                inside a project, muster.json says what to generate.
                """,
            operands: [.specification(count: .optional)],
            options: [
                folder, moduleName, .role(help: "cover only these (default: all)", isRepeatable: true), .noun,
                .comments, .language, .templates, check,
            ],
            examples: ["muster generate rfc8252.txt --out NativeApps --name NativeApps", "muster generate --check"])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        guard let operand = arguments.operands.first else { return try generateProject(arguments, in: environment) }
        guard let folder = arguments.value(folder) else {
            throw .usage("missing --out DIR: the folder for the package")
        }
        let target = try StandalonePackage(
            folder: folder, name: arguments.value(moduleName), roles: arguments.roles,
            language: arguments.value(.language),
            templates: environment.templates(arguments))
        let (status, plan) = try Pipeline(
            environment.workspace, nouns: arguments.nouns(), readsComments: arguments.has(.comments)
        )
        .generate(from: operand, target, isChecking: arguments.has(check))
        return try finish(
            plan, "\(status.name), \(counted(status.requirements.count, "requirement"))", arguments, in: environment)
    }

    private static func generateProject(_ arguments: Arguments, in environment: Environment) throws(Failure)
        -> ExitStatus
    {
        if let option = [folder, moduleName, .role(help: ""), .noun, .comments, .language].first(where: arguments.has) {
            throw .usage("\(option.name) needs SPEC; in a project, muster.json says what to generate")
        }
        let project = try Project.open(in: environment.workspace, toWrite: !arguments.has(check))
        let plan = try project.generate(templates: arguments.value(.templates), isChecking: arguments.has(check))
        return try finish(
            plan, project.configuration.specifications.map(\.name).joined(separator: ", "), arguments, in: environment)
    }

    private static func finish(
        _ plan: FilePlan, _ subject: String, _ arguments: Arguments, in environment: Environment
    ) throws(Failure) -> ExitStatus {
        guard arguments.has(check) else {
            try environment.print("\(subject): \(plan.summary)\n")
            return .done
        }
        for step in plan.steps {
            let problem =
                step.action == .create ? "missing" : step.action == .update ? "out of date" : "no longer generated"
            environment.workspace.report(
                .error(line: 1, "this file is \(problem); run 'muster generate' without --check"), in: step.path)
        }
        for path in plan.obstacles { environment.workspace.report(.error(line: 1, FilePlan.obstacleMessage), in: path) }
        return plan.steps.isEmpty && plan.obstacles.isEmpty ? .done : .gateFailed
    }
}
