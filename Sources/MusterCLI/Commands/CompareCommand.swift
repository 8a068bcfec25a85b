import MusterCore
import MusterModel
import MusterReports

enum CompareCommand: Command {
    static var name: String { "compare" }

    private static var differences: Option { .flag("--differences", help: "only the rows where the answers differ") }

    static var syntax: Syntax {
        Syntax(
            summary: "Lay several products' filled-in forms side by side",
            discussion: """
                Each product's verdict and unmet MUSTs come first, then every row with each answer and its note. An unclear
                answer or an unknown id draws a warning, and is shown as unanswered. It needs no project.
                """,
            operands: [.form(count: .oneOrMore)],
            options: [
                .format(.text, .json, .markdown, .html, .csv, .xlsx),
                .role(help: "only the forms that were made for it"), differences, .templates, .output,
            ],
            examples: ["muster compare acme.xlsx birch.html cobalt.csv --format html -o vendors.html"])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        try environment.checkDestination(arguments)
        let comparison = try Pipeline(environment.workspace).compareForms(at: arguments.operands, role: arguments.role)
        let report = ComparisonReport(comparison, showsOnlyDifferences: arguments.has(differences))
        switch arguments.format {
        case .json: try environment.emit(arguments, report.json)
        case .csv: try environment.emit(arguments, report.csv)
        case .markdown: try environment.emit(arguments, template: report.markdown)
        case .html: try environment.emit(arguments, template: report.html)
        case .xlsx: try environment.emit(arguments, template: report.xlsx)
        default: try environment.emit(to: arguments.value(.output), report.text)
        }
        return .done
    }
}
