/// A stretch of text that the source marked as more than prose.
package struct Span: Hashable, Sendable {
    package enum Kind: Hashable, Sendable {
        /// Never prose and never markup: its full stop ends no sentence, and its "if" opens no condition.
        case code
        /// The target is an anchor in the document, the name of a cited one, or an address.
        case reference(target: String)
        /// The text spells it with a caret, which the span covers: `2^n`, `2^(n+1)`.
        case superscript
        /// Words that their author withdrew. They are no part of the text, so the range is empty, and marks their place.
        case struckOut(String)
    }

    package var kind: Kind
    /// In UTF-8 bytes.
    package var range: Range<Int>

    package init(_ kind: Kind, _ range: Range<Int>) {
        self.kind = kind
        self.range = range
    }
}

/// A line of text with its spans.
package struct SpannedText: Hashable, Sendable, ExpressibleByStringLiteral {
    package var plain: String
    /// In the order of their starts.
    package var spans: [Span]

    package init(_ plain: String, spans: [Span] = []) {
        self.plain = plain
        self.spans = spans
    }

    package init(stringLiteral plain: String) {
        self.init(plain)
    }

    package var codeRanges: [Range<Int>] { spans.filter { $0.kind == .code }.map(\.range) }

    /// The text, cut where code starts and ends.
    package var runs: [(text: String, isCode: Bool)] {
        guard !spans.isEmpty else { return [(plain, false)] }
        let bytes = Array(plain.utf8)
        var runs: [(text: String, isCode: Bool)] = []
        var position = 0
        for range in codeRanges {
            let code = range.clamped(to: position..<bytes.count)
            runs += [(bytes.string(position..<code.lowerBound), false), (bytes.string(code), true)]
            position = code.upperBound
        }
        return (runs + [(bytes.string(position..<bytes.count), false)]).filter { !$0.text.isEmpty }
    }

    /// The part that `range` covers, in UTF-8 bytes.
    package subscript(range: Range<Int>) -> SpannedText {
        let inside = spans.filter { $0.range.overlaps(range) }.map { span in
            let part = span.range.clamped(to: range)
            return Span(span.kind, part.lowerBound - range.lowerBound..<part.upperBound - range.lowerBound)
        }
        let bytes = plain.utf8.dropFirst(range.lowerBound).prefix(range.count)
        return SpannedText(String(decoding: bytes, as: UTF8.self), spans: inside)
    }

    package static func += (text: inout SpannedText, more: SpannedText) {
        let shift = text.plain.utf8.count
        for span in more.spans {
            text.spans.append(Span(span.kind, span.range.lowerBound + shift..<span.range.upperBound + shift))
        }
        text.plain += more.plain
    }

    package static func + (text: SpannedText, more: SpannedText) -> SpannedText {
        var joined = text
        joined += more
        return joined
    }
}

extension [SpannedText] {
    package func joined(separator: SpannedText) -> SpannedText {
        var whole = first ?? ""
        for part in dropFirst() {
            whole += separator
            whole += part
        }
        return whole
    }
}
