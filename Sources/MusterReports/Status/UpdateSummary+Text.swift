import MusterModel

extension UpdateSummary {
    package func text(_ display: Display) -> [UInt8] {
        var text = TerminalText(display)
        let counts =
            "\(carried.count) carried, \(toReview.count) to review, \(added.count) new, \(retired.count) retired"
        text.line(TextRun(name, .bold), " \(old.version) → \(new.version): ", TextRun(counts, .bold))
        func review(_ text: inout TerminalText, _ entry: Entry) {
            text.blankLine()
            if let change = entry.change {
                text.change(change, id: entry.tracked.id.text, label: entry.revision?.cause.rawValue)
            }
            text.remarks(on: entry.tracked)
        }
        text.list("To review", toReview, review)
        text.list("New", added) { $0.tracked($1) }
        text.list("Retired", retired) { $0.tracked($1) }
        text.list("Now another role's", reassigned, review)
        let weaker = carried.filter { $0.change?.strength == .weaker }
        text.list("Carried, and now weaker", weaker) { $0.tracked($1.tracked, showsStatement: false) }
        text.list("Added by the project, so not compared: check these against the new text", unchecked) {
            $0.tracked($1)
        }
        return text.bytes
    }
}
