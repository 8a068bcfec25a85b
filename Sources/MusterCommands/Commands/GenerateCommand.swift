import MusterModel
import MusterRendering

enum GenerateCommand: Command {
    static var name: String { "generate" }

    private static var folder: Option { .value("--out", "DIR", .folder, help: "the package's folder") }
    private static var moduleName: Option {
        .value("--name", "Name", help: "the Swift module (default: from the document's name)")
    }
    private static var check: Option { .flag("--check", help: "write nothing, and exit 1 if a file would change") }

    static var syntax: Syntax {
        Syntax(
            summary: "Generate a Swift package of checklist types and test stubs",
            discussion: """
                The types, the checklists and Requirements.md are rewritten each time. Package.swift and the tests are yours:
                generating again only adds stubs for new requirements. Without SPEC, inside a project, muster.json says what
                to generate.
                """,
            operands: [.specification(count: .optional)],
            options: [
                folder, moduleName, .role(help: "cover only this role (default: every role)"), .noun,
                .templates, check,
            ],
            examples: ["muster generate rfc8252.txt --out NativeApps --name NativeApps", "muster generate --check"])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        guard let operand = arguments.operands.first else { return try generateProject(arguments, in: environment) }
        guard let folder = arguments.value(folder) else {
            throw .usage("missing --out DIR: the folder for the package")
        }
        if let problem = arguments.value(moduleName).flatMap(ModuleName.problem) { throw .usage(problem) }
        let templates = try TemplateFolder(arguments, in: environment)
        let specification = try SpecificationLoader(environment, nouns: arguments.nouns()).load(operand)
        let name =
            arguments.value(moduleName) ?? [specification.name, specification.title].lazy.compactMap(ModuleName.derived)
            .first
            ?? "Specification"
        let status = SpecificationStatus(specification, name: name, roles: arguments.role.map(Roles.init) ?? [])
        try GenerationLimits.check(status.requirements.map(\.requirement), of: operand)
        let layout = layout(of: name, in: folder, files: environment.files)
        if !arguments.has(check), isProjectModule(name, layout: layout, files: environment.files) {
            throw Failure(
                path: folder,
                "\(name) here is a project's, and would lose its ids and answers; use 'muster update \(name) SPEC', or another --out"
            )
        }
        let ids = specification.requirements.map { RequirementID($0.id) }
        let tests = try TestInventory(layout: layout, ids: ids, foreignFolders: [], files: environment.files)

        var plan = FilePlan(files: environment.files, sparing: templates.inputs, isChecking: arguments.has(check))
        var generator = Generator(
            modules: [Generator.Module(status: status, layout: layout, tests: tests)], templates: templates,
            environment: environment)
        try generator.add(to: &plan)
        for (id, path, line) in tests.unknown {
            let message =
                "orphan test: no requirement has the id '\(id)'; a project ('muster init') keeps ids through rewording"
            environment.report(.warning(line: line, message), in: path)
        }
        return try finish(
            plan, "\(name), \(counted(status.requirements.count, "requirement"))", arguments, in: environment)
    }

    /// The first module in a package has the standard layout, and later ones keep out of its way.
    private static func layout(of name: String, in folder: String, files: FileSystem) -> OutputLayout {
        let later = OutputLayout(name: name, joining: folder)
        let modules = files.generatedModules(in: folder)
        let wasLater = later.reference.flatMap { files.kind(of: Path.join(folder, $0)) } != nil
        return wasLater || !(modules.isEmpty || modules.contains(name))
            ? later : OutputLayout(name: name, folder: folder)
    }

    /// Only a project generates the recorded checklists.
    private static func isProjectModule(_ name: String, layout: OutputLayout, files: FileSystem) -> Bool {
        guard let sources = layout.sources.map({ Path.join(layout.folder, $0) }),
            Project.root(from: FileSystem(directory: files.resolve(layout.folder))) != nil
        else { return false }
        return ((try? files.names(in: sources)) ?? []).contains { $0.hasPrefix("\(name)Recorded") }
    }

    private static func generateProject(_ arguments: Arguments, in environment: Environment) throws(Failure)
        -> ExitStatus
    {
        if let option = [folder, moduleName, .role(help: ""), .noun].first(where: arguments.has) {
            throw .usage("\(option.name) needs SPEC; in a project, muster.json says what to generate")
        }
        let project = try Project.open(in: environment, toWrite: !arguments.has(check))
        try project.reportStrayAnswers()
        try project.reportOutdatedDocuments()
        let plan = try project.plan(templates: arguments.value(.templates), isChecking: arguments.has(check))
        defer { withExtendedLifetime(project) {} }
        return try finish(
            plan, project.configuration.specifications.map(\.name).joined(separator: ", "), arguments, in: environment)
    }

    private static func finish(
        _ plan: FilePlan, _ subject: String, _ arguments: Arguments, in environment: Environment
    ) throws(Failure) -> ExitStatus {
        guard arguments.has(check) else {
            try plan.apply()
            try environment.print("\(subject): \(plan.summary)\n")
            return .done
        }
        for step in plan.steps {
            let problem =
                step.action == .create ? "missing" : step.action == .update ? "out of date" : "no longer generated"
            environment.report(
                .error(line: 1, "this file is \(problem); run 'muster generate' without --check"), in: step.path)
        }
        for path in plan.obstacles { environment.report(.error(line: 1, FilePlan.obstacleMessage), in: path) }
        return plan.steps.isEmpty && plan.obstacles.isEmpty ? .done : .gateFailed
    }
}
