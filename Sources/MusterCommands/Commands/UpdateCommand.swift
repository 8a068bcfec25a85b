import MusterDiff
import MusterModel
import MusterRendering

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
            options: [dryRun, force],
            examples: ["muster update NativeApps rfc8252.txt --dry-run"])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        let operand = arguments.operands[1]
        var project = try Project.open(in: environment, toWrite: !arguments.has(dryRun))
        let entry = try project.entry(named: arguments.operands[0])
        var tracker = try project.tracker(for: entry)
        let (specification, document, _) = try project.load(operand, for: entry)
        let changes = Differ.compare(tracker.lock.specification, specification).changes
        if looksUnrelated(changes), !arguments.has(force) {
            throw Failure(
                path: operand,
                "next to nothing here matches \(tracker.lock.document.version), and a retired id does not come back by itself; "
                    + "if this is the right document, add --force")
        }
        let before = tracker
        var summary = tracker.update(to: specification, document: document, changes: changes)
        tracker.lock.source = project.source(of: operand)
        project.store(tracker)
        // The project's view of them also says where their tests are.
        let retired = try project.modules().first { $0.status.name == entry.name }?.status.retired ?? []
        let retiredByID = Dictionary(retired.map { ($0.id, $0) }) { first, _ in first }
        summary.retired = summary.retired.map { retiredByID[$0.id] ?? $0 }

        let plan = arguments.has(dryRun) ? try project.plan() : try project.save()
        let stale = tracker.status.requirements.count(where: \.isStale)
        try environment.emit(to: nil) { display in
            var text = TerminalText(display)
            text.blankLine()
            text.line(
                arguments.has(dryRun) ? "Dry run: nothing was written." : "\(plan.summary.capitalizingFirstLetter).")
            for (old, new) in before.retiredIDs(wordedAs: summary.added) {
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

    /// The new version has no requirement at all, or under a tenth of a sizeable old one's.
    private static func looksUnrelated(_ changes: [Change]) -> Bool {
        let old = changes.filter { $0.old != nil && !$0.isSecondary }
        let kept = old.count { $0.new != nil && !$0.isDoubtful }
        return (!old.isEmpty && changes.allSatisfy { $0.new == nil }) || (old.count >= 10 && kept * 10 < old.count)
    }
}
