import Mustache
import MusterCore
import MusterModel
import MusterReports

enum UpdateCommand: Command {
    static var name: String { "update" }

    private static var dryRun: Option { .flag("--dry-run", help: "only print what would happen") }
    private static var all: Option { .flag("--all", help: "show each change to figures, tables and other text") }
    private static var force: Option {
        .flag("--force", help: "go on even if SPEC looks like another document altogether")
    }

    static var syntax: Syntax {
        Syntax(
            summary: "Move a project to another version of its specification",
            discussion: """
                Ids, answers and tests follow their requirements. An answer to one that became stronger, was reversed or
                changed is stale until it is assessed again. A removed one is retired with its note, and no test that you
                have touched is changed or deleted.
                """,
            operands: [Operand("Name", help: "the specification's name in muster.json"), .specification()],
            options: [
                .versionName, .format(.text, .json, .markdown),
                .role(help: "report only on it; the whole project still moves"), all, dryRun, force, .comments, .output,
            ],
            examples: ["muster update NativeApps rfc8252.txt --dry-run"])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        var project = try Project.open(in: environment.workspace, toWrite: !arguments.has(dryRun))
        if arguments.has(.comments) { project.configuration.readComments(of: arguments.operands[0]) }
        // The file is opened first: a report that cannot be written must not cost the only chance to see it.
        try environment.withOutput(to: arguments.value(.output)) { output throws(Failure) in
            let update = try project.update(
                arguments.operands[0], to: arguments.operands[1], named: arguments.value(.versionName),
                reportingOn: arguments.role, isForced: arguments.has(force), isDryRun: arguments.has(dryRun))
            switch arguments.format {
            case .json:
                try output.write(update.summary.json(isDryRun: arguments.has(dryRun)))
            case .markdown:
                var templates = try project.templates()
                let page = try templates.render { templates throws(TemplateError) in
                    try update.summary.markdown(&templates, isUnfolded: arguments.has(all))
                }
                try output.write(page)
            default:
                try output.write(text(of: update, arguments, output.display))
            }
        }
        return .done
    }

    private static func text(of update: Project.Update, _ arguments: Arguments, _ display: Display) -> [UInt8] {
        let (plan, stale) = (update.plan, update.staleCount)
        var text = TerminalText(display)
        text.blankLine()
        text.line(
            arguments.has(dryRun) ? "Dry run: nothing was written." : "\(plan.summary.capitalizingFirstLetter).")
        for (old, new) in update.returned {
            text.line(
                "\(new) has the words of a retired requirement: 'muster correct \(old) --link \(new)' brings back that id, with its answer and its test."
            )
        }
        if stale > 0, !arguments.has(dryRun) {
            text.line(
                "\(counted(stale, "answer is", plural: "answers are")) stale: 'muster review' goes through what is stale or new."
            )
        }
        return update.summary.text(display, isUnfolded: arguments.has(all)) + text.bytes
    }
}
