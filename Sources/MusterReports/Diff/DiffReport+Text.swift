import MusterModel
import MusterTemplates

extension DiffReport {
    package func text(_ display: Display) -> [UInt8] {
        var text = TerminalText(display)
        text.line("\(oldName) → \(newName): ", TextRun(summary, .bold))
        for (part, count, cards) in cards(in: listedParts) {
            text.blankLine()
            text.line(TextRun("\(part.rawValue) (\(count))", .bold))
            for card in cards {
                text.blankLine()
                text.group(card, isUnfolded: isUnfolded)
            }
        }
        text.list("The document's own checklist", checklistChanges) { text, change in
            text.blankLine()
            text.line(TextRun(change.kind.rawValue, change.kind.style), TextRun("  \(change.place)", .dim), indent: 2)
            text.wordDiff(change.wordDiff, indent: 4)
        }
        text.textChanges(comparison.textChanges, isUnfolded: isUnfolded)
        let footer = [folded.isEmpty ? nil : "Not listed: \(folded).", hint].compactMap { $0 }
        if !footer.isEmpty {
            text.blankLine()
            text.line(TextRun(footer.joined(separator: " "), .dim))
        }
        return text.bytes
    }
}

extension TerminalText {
    /// Adds a line that says what happened, then the text with its changed words marked.
    mutating func change(_ change: Change, id: String, label: String? = nil) {
        // A doubt is said once.
        let remarks = change.remarks.dropFirst(change.isDoubtful && label == "doubtful" ? 1 : 0)
        let heading: [TextRun] = [
            TextRun(label ?? change.kind.rawValue, change.kind.style), TextRun("  \(change.keywords)", .bold),
            "  \(change.places)  ", TextRun(id, .cyan), TextRun("  \(change.partyLabel)", .dim),
        ]
        line(heading + remarks.map { TextRun("  (\($0))", .yellow) }, indent: 2, hang: 2)
        if let wordDiff = change.wordDiff {
            self.wordDiff(wordDiff, indent: 4)
        } else if let requirement = change.new ?? change.old {
            statement(Statement(requirement), indent: 4)
        }
        if let focus = change.focus { line(TextRun("clause: \(focus)", .dim), indent: 4, hang: 2) }
    }

    mutating func wordDiff(_ wordDiff: WordDiff, indent: Int) {
        guard wordDiff.isRewrite else { return line(runs(of: wordDiff.edits), indent: indent) }
        line([TextRun("was: ", .dim)] + runs(of: wordDiff.old), indent: indent, hang: 5)
        line([TextRun("now: ", .dim)] + runs(of: wordDiff.new), indent: indent, hang: 5)
    }

    /// Without colour the marks are those of `git diff --word-diff`.
    func runs(of edits: [Edit]) -> [TextRun] {
        let runs = edits.map { edit -> TextRun in
            switch edit.kind {
            case .kept: TextRun(edit.text)
            case .removed: TextRun(display.isColored ? edit.text : "[-\(edit.text)-]", .struck)
            case .inserted: TextRun(display.isColored ? edit.text : "{+\(edit.text)+}", .green)
            }
        }
        return Array(runs.flatMap { [" ", $0] }.dropFirst())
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
