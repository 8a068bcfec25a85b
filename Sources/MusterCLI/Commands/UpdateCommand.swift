import MusterKit
import MusterModel
import MusterReports

enum UpdateCommand: Command {
    static var name: String { "update" }

    private static var dryRun: Option { .flag("--dry-run", help: "only print what would happen") }
    private static var force: Option {
        .flag("--force", help: "go on even if SPEC looks like another document altogether")
    }

    static var syntax: Syntax {
        Syntax(
            summary: "Move a project to another version of its specification",
            discussion: """
                Ids, answers and tests follow their requirements. An answer to one that became stronger, was reversed or
                changed is stale until it is assessed again. A removed one is retired with its note, and no test is deleted.
                """,
            operands: [Operand("Name", help: "the specification's name in muster.json"), .specification()],
            options: [.versionName, dryRun, force, .comments],
            examples: ["muster update NativeApps rfc8252.txt --dry-run"])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        var project = try Project.open(in: environment.workspace, toWrite: !arguments.has(dryRun))
        if arguments.has(.comments) { project.configuration.readComments(of: arguments.operands[0]) }
        let update = try project.update(
            arguments.operands[0], to: arguments.operands[1], named: arguments.value(.versionName), isForced: arguments.has(force),
            isDryRun: arguments.has(dryRun))
        let (summary, plan, stale) = (update.summary, update.plan, update.staleCount)
        try environment.emit(to: nil) { display in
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
                    "\(counted(stale, "answer is", plural: "answers are")) stale: check the implementation, then 'muster assess' again."
                )
            }
            return summary.text(display) + text.bytes
        }
        return .done
    }
}
