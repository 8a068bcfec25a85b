import MusterCore
import MusterModel
import MusterReports

enum HistoryCommand: Command {
    static var name: String { "history" }

    static var syntax: Syntax {
        Syntax(
            summary: "Follow each requirement through any number of versions, oldest first",
            operands: [.specification(count: .oneOrMore)],
            options: [
                .format(.text, .json, .markdown, .html),
                .role(help: "only what may be theirs"),
                .informal, .versionNames, .noun, .comments, .templates, .output,
            ],
            examples: ["muster history draft-02.txt draft-05.xml rfc8252.txt --format html -o history.html"])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        let (lineages, names) = try Pipeline(
            environment.workspace, nouns: arguments.nouns(), includesInformal: arguments.has(.informal),
            readsComments: arguments.has(.comments)
        )
        .history(of: arguments.operands, named: arguments.values(.versionNames), role: arguments.role)
        let report = HistoryReport(versions: names, lineages: lineages)
        switch arguments.format {
        case .json: try environment.emit(arguments, report.json)
        case .markdown: try environment.emit(arguments, template: report.markdown)
        case .html: try environment.emit(arguments, template: report.html)
        default: try environment.emit(to: arguments.value(.output), report.text)
        }
        return .done
    }
}
