import MusterCore
import MusterModel
import MusterReports
import MusterSystem

enum DiffCommand: Command {
    static var name: String { "diff" }

    private static var all: Option {
        .flag("--all", help: "list editorial changes, moves and changes of text, which are otherwise only counted")
    }
    private static var gate: Option {
        .choice(
            "--fail-on", Comparison.Gate.allCases,
            help: "exit 1 on a requirement's change of substance, on a breaking one, or on changed text as well")
    }

    static var syntax: Syntax {
        Syntax(
            summary: "Show what changed between two versions",
            discussion: """
                The versions can be in different formats. A change is breaking when an implementation that complied may no
                longer: a MUST or SHOULD that is added, stronger, reversed or changed. Figures, tables and prose with no
                keyword are compared too.
                """,
            operands: [.specification("OLD"), .specification("NEW")],
            options: [
                .format(.text, .json, .markdown, .html),
                .role(help: "only what may be theirs"),
                .informal, all, gate, .versionNames, .noun, .comments, .templates, .output,
            ],
            examples: [
                "muster diff draft-05.xml rfc8252.txt --role server",
                "muster diff origin/main:spec.md spec.md --format markdown --fail-on breaking",
            ])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        let pipeline = try Pipeline(
            environment.workspace, nouns: arguments.nouns(), includesInformal: arguments.has(.informal),
            readsComments: arguments.has(.comments))
        let (comparison, names) = try pipeline.compare(
            arguments.operands[0], arguments.operands[1], named: arguments.values(.versionNames), role: arguments.role)
        Heap.keepUntilExit(comparison)
        let report = DiffReport(
            comparison, oldName: names[0], newName: names[1], role: arguments.role, isUnfolded: arguments.has(all))
        switch arguments.format {
        case .json: try environment.emit(arguments, parts: [{ report.jsonOpening }, { report.jsonRest }])
        case .markdown: try environment.emit(arguments, template: report.markdown)
        case .html: try environment.emit(arguments, template: report.html)
        default: try environment.emit(to: arguments.value(.output), report.text)
        }

        guard let gate: Comparison.Gate = arguments.choice(gate) else { return .done }
        let count = comparison.count(failing: gate)
        guard count > 0 else { return .done }
        environment.note(
            "muster: --fail-on \(gate): \(counted(count, gate == .breaking ? "breaking change" : "change"))")
        return .gateFailed
    }
}
