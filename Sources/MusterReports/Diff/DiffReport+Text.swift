import MusterModel
import MusterTemplates

extension DiffReport {
    package func text(_ display: Display) -> [UInt8] {
        var text = TerminalText(display)
        text.line("\(oldName) → \(newName): ", TextRun(summary, .bold))
        for (title, changes) in groups(withHarmless: isUnfolded) {
            text.list(title, changes) { text, change in
                text.blankLine()
                text.change(change, id: change.id, regrouping: regrouping(of: change))
            }
        }
        text.list("The document's own checklist", checklistChanges) { text, change in
            text.blankLine()
            text.line(TextRun(change.kind.rawValue, change.kind.style), TextRun("  \(change.place)", .dim), indent: 2)
            text.wordDiff(change.wordDiff, indent: 4)
        }
        if !folded.isEmpty {
            text.blankLine()
            text.line(
                TextRun("Not listed: \(folded).\(canUnfold ? " --all lists editorial changes and moves." : "")", .dim))
        }
        return text.bytes
    }
}

extension TerminalText {
    /// Adds a line that says what happened, then the text with its changed words marked.
    mutating func change(_ change: Change, id: String, label: String? = nil, regrouping: String? = nil) {
        let doubt = change.isDoubtful && label != "doubtful" ? "  (doubtful match)" : ""
        line(
            TextRun(label ?? change.kind.rawValue, change.kind.style), TextRun("  \(change.keywords)", .bold),
            "  \(change.places)  ", TextRun(id, .cyan), TextRun("  \(change.roles.label)", .dim),
            TextRun(regrouping.map { "  (part of a \($0))" } ?? "", .dim), TextRun(doubt, .yellow), indent: 2, hang: 2)
        if let wordDiff = change.wordDiff {
            self.wordDiff(wordDiff, indent: 4)
        } else if let requirement = change.new ?? change.old {
            statement(Statement(requirement), indent: 4)
        }
        if let focus = change.focus { line(TextRun("clause: \(focus)", .dim), indent: 4, hang: 2) }
    }

    /// Without colour the marks are those of `git diff --word-diff`.
    fileprivate mutating func wordDiff(_ wordDiff: WordDiff, indent: Int) {
        func runs(_ edits: [Edit]) -> [TextRun] {
            let runs = edits.map { edit -> TextRun in
                switch edit.kind {
                case .kept: TextRun(edit.text)
                case .removed: TextRun(display.isColored ? edit.text : "[-\(edit.text)-]", .struck)
                case .inserted: TextRun(display.isColored ? edit.text : "{+\(edit.text)+}", .green)
                }
            }
            return Array(runs.flatMap { [" ", $0] }.dropFirst())
        }
        guard wordDiff.isRewrite else { return line(runs(wordDiff.edits), indent: indent) }
        line([TextRun("was: ", .dim)] + runs(wordDiff.old), indent: indent, hang: 5)
        line([TextRun("now: ", .dim)] + runs(wordDiff.new), indent: indent, hang: 5)
    }
}

extension Change.Kind {
    var style: TextRun.Style {
        switch self {
        case .reversed, .stronger: .red
        case .changed, .removed, .weaker: .yellow
        case .added: .green
        case .editorial, .moved, .unchanged: .dim
        }
    }
}
