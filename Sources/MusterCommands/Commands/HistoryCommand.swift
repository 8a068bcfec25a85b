import MusterDiff
import MusterRendering

enum HistoryCommand: Command {
    static var name: String { "history" }

    static var syntax: Syntax {
        Syntax(
            summary: "Follow each requirement through any number of versions, oldest first",
            operands: [.specification(count: .oneOrMore)],
            options: [
                .format(.text, .json, .markdown, .html),
                .role(help: "only this role's requirements, and the unassigned"),
                .noun, .templates, .output,
            ],
            examples: ["muster history draft-02.txt draft-05.xml rfc8252.txt --format html -o history.html"])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        guard
            let versions = try SpecificationLoader(environment, nouns: arguments.nouns()).loadAll(
                arguments.operands, prepare: { $0 })
        else { return .failed }
        var lineages = Differ.history(versions)
        if let role = arguments.role { lineages.removeAll { !$0.versions.contains { $0?.concerns(role) == true } } }
        let report = HistoryReport(versions: Version.names(of: versions, from: arguments.operands), lineages: lineages)
        switch arguments.format {
        case .json: try environment.emit(arguments, report.json)
        case .markdown: try environment.emit(arguments, template: report.markdown)
        case .html: try environment.emit(arguments, template: report.html)
        default: try environment.emit(to: arguments.value(.output), report.text)
        }
        return .done
    }
}
