import MusterModel

extension UpdateSummary {
    /// - Parameter isUnfolded: Shows each change of text, and not only its section.
    package func text(_ display: Display, isUnfolded: Bool = false) -> [UInt8] {
        var text = TerminalText(display)
        text.line(TextRun(name, .bold), " \(old.version) → \(new.version): ", TextRun(counts, .bold))
        func review(_ text: inout TerminalText, _ entry: Entry) {
            text.blankLine()
            if let change = entry.change {
                // A doubtful change of wording goes by its kind, with the doubt as a remark.
                let cause = entry.revision?.cause
                let label = cause == .doubtful && change.kind == .changed ? nil : cause?.rawValue
                text.change(change, id: entry.tracked.id.text, label: label)
            }
            text.remarks(on: entry.tracked)
        }
        if !toReview.isEmpty {
            text.blankLine()
            text.line(TextRun("To review (\(toReview.count))", .bold))
        }
        for (card, entries) in reviewCards {
            guard entries.count > 1 else {
                for entry in entries { review(&text, entry) }
                continue
            }
            text.blankLine()
            text.group(card, isUnfolded: false)
        }
        text.list("New", added) { $0.tracked($1) }
        text.list("Retired", retired) { $0.tracked($1) }
        text.list("Now another role's", reassigned, review)
        text.list("Carried, but they point to a changed figure or table", pointingToChanges) { text, entry in
            text.tracked(entry.tracked, showsStatement: false)
            text.line(
                TextRun("changed: " + (entry.change?.changedFigures ?? []).joined(separator: ", "), .yellow), indent: 4)
        }
        let weaker = carried.filter { $0.change?.strength == .weaker }
        text.list("Carried, and now weaker", weaker) { $0.tracked($1.tracked, showsStatement: false) }
        text.list("Added by the project, so not compared: check these against the new text", unchecked) {
            $0.tracked($1)
        }
        text.list(Self.citationsHeading, citations) { $0.citation($1.citation, label: $1.change.rawValue) }
        text.textChanges(comparison.textChanges, isUnfolded: isUnfolded)
        if !comparison.hasOldText {
            text.blankLine()
            text.line(TextRun(Self.noOldText, .yellow))
        } else if !comparison.textChanges.isEmpty, !isUnfolded {
            text.line(TextRun("--all, here or on 'muster diff', shows these changes.", .dim), indent: 2)
        }
        return text.bytes
    }
}

extension UpdateSummary {
    /// "6 carried, 4 to review, 3 new, 3 retired".
    var counts: String {
        "\(carried.count) carried, \(toReview.count) to review, \(added.count) new, \(retired.count) retired"
            + (addressee.map { " for the \($0.name)" + ($0.isRole ? " role" : "") } ?? "")
    }

    static var citationsHeading: String { "Code that cites what changed or went" }

    static var noOldText: String {
        "The lock has no old text to compare, so changes to figures, tables and prose are not shown this time; "
            + "'muster diff OLD NEW' shows them."
    }

    var pointingToChanges: [Entry] { carried.filter { $0.change?.changedFigures.isEmpty == false } }

    /// The entries to review, with those that had one and the same edit on one card.
    private var reviewCards: [(card: ChangeGroup, entries: [Entry])] {
        let byID = Dictionary(toReview.map { (Slug($0.tracked.id.text), $0) }) { first, _ in first }
        let changes = toReview.compactMap { entry -> Change? in
            var change = entry.change
            change?.new?.id = Slug(entry.tracked.id.text)
            return change
        }
        return changes.grouped.map { card in (card, card.changes.compactMap { $0.new.flatMap { byID[$0.id] } }) }
    }
}
