import MusterCore
import MusterModel
import MusterReports

enum ChecklistCommand: Command {
    static var name: String { "checklist" }

    private static var specificationName: Option {
        .value("--name", "Name", isRepeatable: true, help: "without SPEC: only this specification of the project")
    }

    static var syntax: Syntax {
        Syntax(
            summary: "Write the checklist of what one role or party must do, as a form to fill in",
            discussion: """
                Rows are grouped by section, MUSTs first. The document's own checklist follows, with the MUSTs that it misses.
                Without SPEC, inside a project, the checklist is the project's and shows its answers. Several specifications
                make one form. 'muster compare' and 'muster import' read it back.
                """,
            operands: [.specification(count: .any)],
            options: [
                .format(.markdown, .html, .xlsx, .csv, .json), .role(help: "whose checklist (default: server)"),
                specificationName,
                .informal, .noun, .comments, .templates, .output,
            ],
            examples: [
                "muster checklist rfc8252.txt",
                "muster checklist rfc8252.txt --role client --format html -o client.html",
                "muster checklist rfc8252.txt rfc7636.txt --format xlsx -o vendor.xlsx",
            ])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        let role = arguments.role
        try environment.checkDestination(arguments)
        let checklists: [Checklist]
        var templates: TemplateFolder
        if !arguments.operands.isEmpty {
            guard !arguments.has(specificationName) else { throw .usage("give SPEC or --name, not both") }
            let pipeline = try Pipeline(
                environment.workspace, nouns: arguments.nouns(), includesInformal: arguments.has(.informal),
                readsComments: arguments.has(.comments))
            checklists = try pipeline.checklists(of: arguments.operands, for: role)
            templates = try environment.templates(arguments)
        } else {
            guard Project.root(from: environment.files) != nil else {
                throw .usage("missing SPEC, which only a project can do without")
            }
            if let option = [Option.noun, .informal, .comments].first(where: arguments.has) {
                throw .usage("\(option.name) needs SPEC; a project has that setting in muster.json")
            }
            let project = try Project.open(in: environment.workspace, toWrite: false)
            checklists = try project.checklists(of: arguments.values(specificationName), for: role)
            templates = try project.templates(override: arguments.value(.templates))
        }
        let form = ChecklistForm(checklists)
        switch arguments.format {
        case .json: try environment.emit(arguments, form.json)
        case .csv: try environment.emit(arguments, form.csv)
        case .xlsx: try environment.emit(arguments, templates.render(form.xlsx))
        case .html: try environment.emit(arguments, templates.render(form.html))
        default: try environment.emit(arguments, templates.render(form.markdown))
        }
        return .done
    }
}
