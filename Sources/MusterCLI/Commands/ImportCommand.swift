import MusterCore
import MusterModel

enum ImportCommand: Command {
    static var name: String { "import" }

    private static var dryRun: Option { .flag("--dry-run", help: "only print what would happen") }

    static var syntax: Syntax {
        Syntax(
            summary: "Record the answers of a filled-in form in the project",
            discussion: """
                An unclear answer or an unknown id is named with its row, and then nothing is recorded. A row that is blank or
                missing changes nothing. An answer to an older wording arrives stale.
                """,
            operands: [.form(count: .one)],
            options: [.role(help: "record them as its own answers"), dryRun],
            examples: ["muster import answers.xlsx --dry-run"])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        let isDryRun = arguments.has(dryRun)
        var project = try Project.open(in: environment.workspace, toWrite: !isDryRun)
        let result = try project.importForm(arguments.operands[0], role: arguments.role, isDryRun: isDryRun)
        var lines = result.changed.map { answer in
            let (before, after) = (answer.before, answer.after)
            let was = before.assessment.map { $0 == after.assessment ? "" : " (was \($0.rawValue))" } ?? ""
            return
                "\(answer.reference): \(after.assessment?.rawValue ?? "a note")\(after.isStale ? ", stale" : "")\(was)"
        }
        let others = tally([
            (result.unchangedCount, "unchanged"), (result.blankCount, "blank"), (result.othersCount, "left out"),
        ])
        let summary = counted(result.changed.count, "answer") + (isDryRun ? " to record" : " recorded")
        lines.append(
            summary + (others.isEmpty ? "." : "; \(others).") + (isDryRun ? " Dry run: nothing was written." : ""))
        try environment.print(lines.joined(separator: "\n") + "\n")
        return .done
    }
}

extension Operand {
    static func form(count: Count) -> Operand {
        Operand("FILE", .file, count: count, help: "a filled-in form: xlsx, CSV, the saved page or Markdown")
    }
}
