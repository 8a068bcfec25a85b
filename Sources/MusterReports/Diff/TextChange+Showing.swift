import Mustache
import MusterModel
import MusterTemplates

extension TextChange {
    var outcome: Change.Kind { old == nil ? .added : new == nil ? .removed : .changed }

    /// "Figure 3: Order Frame", or what kind of passage it is.
    var title: String {
        let titles = [old?.title, new?.title].compactMap { $0 }
        let isRecaptioned = titles.count == 2 && old?.caption != new?.caption
        return isRecaptioned ? titles.joined(separator: " → ") : titles.last ?? kind.noun
    }

    var wordDiff: WordDiff { WordDiff(old: old?.text.plain, new: new?.text.plain) }
    var lineDiff: LineDiff { LineDiff(old: old?.text.plain, new: new?.text.plain) }

    var variables: TemplateValue {
        let common: TemplateValue = ["kind": outcome.rawValue, "title": title, "passage": kind.rawValue]
        guard kind != .prose else { return wordDiff.variables.merging(common).merging(["prose": true]) }
        let diff = lineDiff
        return common.merging([
            "prose": false, "block": diff.markdown, "oldHTML": diff.oldHTML, "newHTML": diff.newHTML,
        ])
    }
}

extension TextPassage.Kind {
    fileprivate var noun: String { self == .prose ? "paragraph" : rawValue }
}

extension SectionChanges {
    var label: String { (heading.isNumbered ? heading.label : heading.fullLabel) + (isGone ? " (section gone)" : "") }

    /// "1 figure changed, 2 paragraphs added". Figures and tables come first, since they are what goes on the wire.
    var summary: String {
        [TextPassage.Kind.figure, .table, .prose].flatMap { kind in
            [Change.Kind.changed, .added, .removed].compactMap { outcome in
                let count = changes.count { $0.kind == kind && $0.outcome == outcome }
                return count == 0 ? nil : "\(counted(count, kind.noun)) \(outcome.rawValue)"
            }
        }.joined(separator: ", ")
    }
}

extension TerminalText {
    /// Adds a line for each section whose text changed, and with `isUnfolded` the changes under it.
    mutating func textChanges(_ changes: [TextChange], isUnfolded: Bool) {
        let sections = changes.bySection
        guard !sections.isEmpty else { return }
        blankLine()
        line(TextRun("Figures, tables and other text (\(counted(sections.count, "section")))", .bold))
        for section in sections {
            if isUnfolded { blankLine() }
            line(TextRun(section.label, .cyan), "  \(section.summary)", indent: 2, hang: 2)
            if isUnfolded { for change in section.changes { textChange(change, indent: 4) } }
        }
    }

    mutating func textChange(_ change: TextChange, indent: Int) {
        blankLine()
        line(TextRun(change.outcome.rawValue, change.outcome.style), TextRun("  \(change.title)", .dim), indent: indent)
        guard change.kind != .prose else { return wordDiff(change.wordDiff, indent: indent + 2) }
        for edit in change.lineDiff.unified {
            let style: TextRun.Style = edit.kind == .kept ? .plain : edit.kind == .removed ? .red : .green
            line([TextRun(edit.text, style)], indent: indent + 2, wraps: false)
        }
    }
}
