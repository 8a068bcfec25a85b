import MusterModel

/// Gathers the text of one paragraph or heading, with its code spans, links and inline tags.
struct InlineWriter {
    var passage = Passage(line: 1)
    private(set) var omissions: [Omission] = []
    /// The names of the tags that opened the open spans; a link has the empty name.
    private var openNames: [String] = []
    private var imageDepth = 0
    private var isInRow = false
    private let isInDraft: Bool

    private static let deepestNesting: Int = 16

    init(isInDraft: Bool) {
        self.isInDraft = isInDraft
    }

    mutating func start(line: Int, capacity: Int) {
        passage = Passage(line: line, capacity: capacity)
        if !openNames.isEmpty { openNames = [] }
        isInRow = false
    }

    mutating func add(_ event: CommonMarkEvent, line: Int) {
        switch event.kind {
        case .image:
            imageDepth += event.isEntering ? 1 : -1
            if event.isEntering { omit(line, event.lastLine - event.line, as: .markup) }
        case .lineBreak: passage.breakLine()
        case _ where imageDepth > 0: break
        case .text:
            passage.advance(to: line)
            let start = passage.bytes.count
            passage.append(event.literal)
            if passage.bytes[orZero: start] == Sentinel.rowStart { isInRow = true }
            // Only `&NewLine;` can put a line feed in text.
            var position = start
            while let feed = passage.bytes.find("\n", in: position..<passage.bytes.count) {
                (passage.bytes[feed], position) = (.space, feed)
            }
        case .codeSpan: addCode(event, line: line)
        case .link where event.isEntering:
            let address = event.address
            if (address + " " + event.linkTitle).hasKeyword { omit(line, event.lastLine - event.line + 1, as: .markup) }
            if isInDraft, !event.hasChildren { return addReference(to: Self.target(of: address)) }
            open(.reference(target: Self.target(of: address)), name: "")
        case .link: close(name: "")
        case .inlineTag: addTag(Array(event.literal))
        default: break
        }
    }

    /// An anchor in the document goes without its `#`.
    private static func target(of address: String) -> String {
        address.utf8.first == UInt8(ascii: "#") ? String(address.dropFirst()) : address
    }

    /// A reference with no text of its own is written as kramdown-rfc would, to be resolved once the sections are known.
    private mutating func addReference(to target: String) { passage.append(label: "{{\(target)}}") }

    private mutating func addCode(_ event: CommonMarkEvent, line: Int) {
        passage.advance(to: line)
        passage.openSpan(.code)
        let start = passage.bytes.count
        passage.append(event.literal)
        let code = start..<passage.bytes.count
        // Where the span runs over a line's end, its spaces come from the wrapping.
        if passage.bytes.find(" ", in: code) != nil, event.line == event.lastLine {
            for index in code where passage.bytes[index] == " " {
                let isAtEdge = index == start || index == code.upperBound - 1
                if isAtEdge || passage.bytes[index - 1] == " " { passage.bytes[index] = Passage.keptSpace }
            }
        }
        passage.closeSpan()
    }

    private mutating func addTag(_ text: [UInt8]) {
        let breaks = text.count { $0 == "\n" }
        if text.has(prefix: "<!--", in: text.indices) {
            omit(passage.lastLine, breaks, as: .comment)
        } else if text.has(prefix: "<?", in: text.indices) {
            omit(passage.lastLine, breaks, as: .markup)
        } else if let tag = MarkupTag(text, text.indices), isMarkup(tag, text: text) {
            if text.hasKeyword(in: text.indices) { omit(passage.lastLine, breaks, as: .markup) }
            cross(tag, text: text)
        } else {
            passage.append(text.lazy.map { max($0, .space) })
        }
        passage.advance(to: passage.lastLine + breaks)
    }

    /// A component that opens a paragraph wraps it; later in one, `<Name>` is a placeholder.
    private func isMarkup(_ tag: MarkupTag, text: [UInt8]) -> Bool {
        tag.isMarkup || tag.isComponent && (tag.isClosing || text.contains(.space) || passage.bytes.isEmpty)
    }

    private mutating func cross(_ tag: MarkupTag, text: [UInt8]) {
        let name = tag.name.lowercased()
        if name == "br" || tag.isBlock {
            let startsStatement =
                isInRow && (tag.isBlock ? passage.bytes.cellHasText : SentenceEnd.isAtLineBreak(inCell: passage.bytes))
            return passage.append([startsStatement ? Sentinel.breakInCell : .space])
        }
        if tag.isClosing { return close(name: name) }
        let attributes = BlockAttributes(text.string(text.indices))
        if text.has(suffix: "/>", in: text.indices) {
            if isInDraft, let target = attributes.value(of: "target") { addReference(to: target) }
            return passage.append(label: attributes.value(of: "fullname") ?? "")
        }
        switch name {
        case "code", "tt", "kbd", "samp": open(.code, name: name)
        case "spanx" where attributes.value(of: "style") == "verb": open(.code, name: name)
        case "sup": open(.superscript, name: name)
        case "del", "s", "strike": open(.struckOut(""), name: name)
        case "cref" where openNames.count < Self.deepestNesting:
            openNames.append(name)
            passage.openOmission(.comment)
        case "a", "xref", "eref":
            guard let address = attributes.value(of: "href") ?? attributes.value(of: "target") else { return }
            open(.reference(target: Self.target(of: address)), name: name)
        default: break
        }
    }

    private mutating func open(_ kind: Span.Kind, name: String) {
        guard openNames.count < Self.deepestNesting else { return }
        openNames.append(name)
        passage.openSpan(kind)
    }

    /// A tag that was left open inside the one that closes is taken to mean nothing.
    private mutating func close(name: String) {
        guard let index = openNames.lastIndex(of: name) else { return }
        for _ in index + 1..<openNames.count { passage.abandonSpan() }
        openNames.removeSubrange(index...)
        passage.closeSpan()
    }

    private mutating func omit(_ line: Int, _ furtherLines: Int, as reason: Exclusion.Reason) {
        omissions.append(Omission(lines: line...line + max(0, furtherLines), reason: reason))
    }
}

extension [UInt8] {
    /// Whether text stands after the last sentinel.
    var cellHasText: Bool {
        let last = skipBack(in: indices.suffix(200)) { $0 == " " || $0 == "\n" || $0 == Sentinel.filler }
        return !self[orZero: last - 1].isBlank
    }
}
