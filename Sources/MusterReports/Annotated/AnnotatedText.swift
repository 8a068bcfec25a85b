import MusterModel
import MusterTemplates

/// One block's text as HTML, with its requirements marked, and its references to sections as links.
struct AnnotatedText {
    private let document: AnnotatedDocument
    private let bytes: [UInt8]
    private let placed: [AnnotatedDocument.Placed]
    /// Code spans and links, by their starts.
    private var elements: [(range: Range<Int>, opening: String, closing: String)]

    init(block: Int, of document: AnnotatedDocument) {
        let text = document.text.pieces[block].text
        self.document = document
        bytes = Array(text.plain.utf8)
        placed = document.placed[block] ?? []
        elements = text.codeRanges.map { ($0, "<code>", "</code>") }
        for citation in Citation.all(in: bytes) where isOfOwnSections(citation) {
            for target in citation.targets {
                guard let anchor = document.anchor(ofSection: bytes.string(target)) else { continue }
                // One section is a link with its word, and each of several by its number.
                let start = citation.targets.count == 1 ? citation.range.lowerBound : target.lowerBound
                elements.append((start..<target.upperBound, "<a href=\"#\(HTML.escape(anchor))\">", "</a>"))
            }
        }
        elements.sort { $0.range.lowerBound < $1.range.lowerBound }
    }

    /// "Section 4 of the charter" may be anybody's, so it is left as text.
    private func isOfOwnSections(_ citation: Citation) -> Bool {
        let rest = citation.range.upperBound..<bytes.count
        let namesOwner = bytes.has(prefix: " of ", in: rest) && !bytes.has(prefix: " of this ", in: rest)
        return citation.kind == .section && !citation.isInOtherDocument && !namesOwner
    }

    var html: String {
        var (html, position) = ("", 0)
        for (index, member) in placed.enumerated() {
            guard let tracked = member.tracked else { continue }
            let start = max(position, member.sentence.lowerBound, index > 0 ? endOfShare(at: index - 1) : 0)
            let share = start..<max(start, endOfShare(at: index))
            let keyword = member.keyword.clamped(to: share)
            let anchor = HTML.escape(document.anchor(of: tracked))
            html += plain(position..<start) + "<mark class=\"is-\(tracked.coverageClass)\">"
            html += plain(start..<keyword.lowerBound)
            html += "<a class=\"keyword\" href=\"#\(anchor)\" tabindex=\"-1\">\(escaped(keyword))</a>"
            html += plain(keyword.upperBound..<share.upperBound) + "</mark>"
            position = share.upperBound
            if position == member.sentence.upperBound { html += marks(of: tracked.requirement) }
        }
        return html + plain(position..<bytes.count)
    }

    /// The document's own ids, which its reader took out of the text.
    private func marks(of requirement: Requirement) -> String {
        let label = Statement(requirement).marksLabel
        return label.isEmpty ? "" : "<small>\(HTML.escape(label))</small>"
    }

    /// Two requirements share a sentence at the last break between their keywords: "It MUST boil |and MAY whistle."
    private func endOfShare(at index: Int) -> Int {
        let own = placed[index]
        guard let next = placed.dropFirst(index + 1).first, next.sentence.overlaps(own.sentence) else {
            return own.sentence.upperBound
        }
        let between = own.keyword.upperBound..<max(own.keyword.upperBound, next.keyword.lowerBound)
        let joints: [StaticString] = [" and ", " but ", " or "]
        let lastBreak = between.last { position in
            bytes[position] == " " && bytes[orZero: position - 1].isOne(of: ",;:")
                || joints.contains { bytes.has(prefix: $0, in: position..<between.upperBound) }
        }
        return lastBreak.map { $0 + 1 } ?? between.upperBound
    }

    private func plain(_ range: Range<Int>) -> String {
        var (html, position) = ("", range.lowerBound)
        for element in elements.prefix(while: { $0.range.lowerBound < range.upperBound }) {
            let part = element.range.clamped(to: position..<range.upperBound)
            guard !part.isEmpty else { continue }
            html += escaped(position..<part.lowerBound) + element.opening + escaped(part) + element.closing
            position = part.upperBound
        }
        return html + escaped(position..<range.upperBound)
    }

    private func escaped(_ range: Range<Int>) -> String { HTML.escape(bytes.string(range)) }
}
