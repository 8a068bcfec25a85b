import MusterKit
import MusterModel
import MusterReports

enum DiffCommand: Command {
    private enum Gate: String, CaseIterable {
        case any, breaking
    }

    static var name: String { "diff" }

    private static var all: Option {
        .flag("--all", help: "list editorial changes and moves, which are otherwise only counted")
    }
    private static var gate: Option {
        .choice(
            "--fail-on", Gate.allCases, help: "exit 1 on any change but moves and editorial ones, or on a breaking one")
    }

    static var syntax: Syntax {
        Syntax(
            summary: "Show which requirements changed between two versions",
            discussion: """
                The versions can be in different formats. A change is breaking when an implementation that complied may no
                longer: a MUST or SHOULD that is added, stronger, reversed or changed.
                """,
            operands: [.specification("OLD"), .specification("NEW")],
            options: [
                .format(.text, .json, .markdown, .html),
                .role(help: "only this role's requirements, and the unassigned"),
                .informal, all, gate, .noun, .templates, .output,
            ],
            examples: [
                "muster diff draft-05.xml rfc8252.txt --role server",
                "muster diff origin/main:spec.md spec.md --format markdown --fail-on breaking",
            ])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        let pipeline = try Pipeline(
            environment.workspace, nouns: arguments.nouns(), includesInformal: arguments.has(.informal))
        let (comparison, names) = try pipeline.compare(
            arguments.operands[0], arguments.operands[1], role: arguments.role)
        let report = DiffReport(
            comparison, oldName: names[0], newName: names[1], role: arguments.role, isUnfolded: arguments.has(all))
        switch arguments.format {
        case .json: try environment.emit(arguments, report.json)
        case .markdown: try environment.emit(arguments, template: report.markdown)
        case .html: try environment.emit(arguments, template: report.html)
        default: try environment.emit(to: arguments.value(.output), report.text)
        }

        guard let gate: Gate = arguments.choice(gate) else { return .done }
        let count =
            gate == .breaking
            ? comparison.changes.count(where: \.isBreaking)
            : comparison.changes.count(where: \.isSubstantive)
                + comparison.checklistChanges.count(where: \.isSubstantive)
        guard count > 0 else { return .done }
        environment.note(
            "muster: --fail-on \(gate): \(counted(count, gate == .breaking ? "breaking change" : "change"))")
        return .gateFailed
    }
}
