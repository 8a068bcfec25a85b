import MusterKit
import MusterModel

enum ChecklistCommand: Command {
    static var name: String { "checklist" }

    private static var specificationName: Option {
        .value("--name", "Name", help: "without SPEC: which of the project's specifications")
    }

    static var syntax: Syntax {
        Syntax(
            summary: "Write the checklist of what one role must do",
            discussion: """
                Rows are grouped by section, MUSTs first. The document's own checklist follows, with the MUSTs that it misses.
                Without SPEC, inside a project, the checklist is the project's and shows its answers.
                """,
            operands: [.specification(count: .optional)],
            options: [
                .format(.markdown, .html, .csv, .json), .role(help: "whose checklist (default: server)"),
                specificationName,
                .noun, .comments, .templates, .output,
            ],
            examples: [
                "muster checklist rfc8252.txt",
                "muster checklist rfc8252.txt --role client --format html -o client.html",
            ])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        let role = arguments.role ?? .server
        let checklist: Checklist
        var templates: TemplateFolder
        if let operand = arguments.operands.first {
            guard !arguments.has(specificationName) else { throw .usage("give SPEC or --name, not both") }
            checklist = try Pipeline(environment.workspace, nouns: arguments.nouns(), readsComments: arguments.has(.comments)).checklist(of: operand, for: role)
            templates = try environment.templates(arguments)
        } else {
            guard Project.root(from: environment.files) != nil else {
                throw .usage("missing SPEC, which only a project can do without")
            }
            guard !arguments.has(.noun) else { throw .usage("--noun needs SPEC; a project's nouns are in muster.json") }
            guard !arguments.has(.comments) else {
                throw .usage("--comments needs SPEC; in a project, give it to 'muster update'")
            }
            let project = try Project.open(in: environment.workspace, toWrite: false)
            checklist = try project.checklist(of: arguments.value(specificationName), for: role)
            templates = try project.templates(override: arguments.value(.templates))
        }
        switch arguments.format {
        case .json: try environment.emit(arguments, checklist.json)
        case .csv: try environment.emit(arguments, checklist.csv)
        case .html: try environment.emit(arguments, templates.render(checklist.html))
        default: try environment.emit(arguments, templates.render(checklist.markdown))
        }
        return .done
    }
}
