import MusterModel

/// A stretch of a passage that becomes one of the document's spans or marks.
struct Annotation {
    enum Kind {
        case span(Span.Kind)
        case mark(name: String)
        case omission(Exclusion.Reason)
    }

    var kind: Kind
    /// Empty until it is closed.
    var range: Range<Int>
    var lines: ClosedRange<Int>
    /// The index of the annotation that was open when this one was opened.
    var enclosing: Int?

    var isCode: Bool { if case .span(.code) = kind { true } else { false } }

    func moved(by shift: Int) -> Annotation {
        var moved = self
        moved.range = range.lowerBound + shift..<range.upperBound + shift
        return moved
    }
}

/// A reader calls `openSpan`, appends the text, and calls `closeSpan`. Spans nest. One that is never closed is ignored,
/// and its text stays.
extension Passage {
    /// A superscript gets its caret and its parentheses here. Struck-out text is opened as `.struckOut("")`, and leaves
    /// the passage when it is closed.
    mutating func openSpan(_ kind: Span.Kind) {
        open(.span(kind))
        if case .superscript = kind { bytes.append(UInt8(ascii: "^")) }
    }

    /// Gives the document's own id to the text up to the matching `closeSpan`.
    mutating func openMark(_ name: String) { open(.mark(name: name)) }

    /// Leaves out the text up to the matching `closeSpan`, for a reason that `--explain` gives.
    mutating func openOmission(_ reason: Exclusion.Reason) { open(.omission(reason)) }

    mutating func closeSpan() {
        guard let index = innermostOpen else { return }
        innermostOpen = annotations[index].enclosing
        let content = annotations[index].range.lowerBound..<bytes.count
        switch annotations[index].kind {
        case .span(.code): keepLoneSpaces(content)
        case .span(.superscript): parenthesize(content.dropFirst(), of: index)
        case .span(.struckOut):
            annotations[index].kind = .span(.struckOut(bytes.collapsedString(content)))
            return remove(content, of: index)
        case .omission: return remove(content, of: index)
        default: break
        }
        annotations[index].range = content.lowerBound..<bytes.count
    }

    /// Ends the innermost span as if it had never been opened.
    mutating func abandonSpan() { innermostOpen = innermostOpen.flatMap { annotations[$0].enclosing } }

    /// Whether the byte at `offset` is in a code span, where nothing is markup.
    func isInCode(_ offset: Int) -> Bool {
        let after = annotations.partitionPoint { $0.range.lowerBound > offset }
        // A link can start at the same place as the code span inside it.
        return annotations[..<after].suffix(2).contains { $0.isCode && $0.range.contains(offset) }
    }

    private mutating func open(_ kind: Annotation.Kind) {
        let place = bytes.count..<bytes.count
        annotations.append(Annotation(kind: kind, range: place, lines: lastLine...lastLine, enclosing: innermostOpen))
        innermostOpen = annotations.count - 1
    }

    private mutating func keepLoneSpaces(_ code: Range<Int>) {
        guard bytes.skip(in: code, while: { $0 == " " }) == code.upperBound else { return }
        for index in code { bytes[index] = Self.keptSpace }
    }

    private mutating func parenthesize(_ exponent: Range<Int>, of index: Int) {
        guard Superscript.needsParentheses(bytes, exponent) else { return }
        bytes.insert(UInt8(ascii: "("), at: exponent.lowerBound)
        bytes.append(UInt8(ascii: ")"))
        for inner in index + 1..<annotations.count { annotations[inner] = annotations[inner].moved(by: 1) }
    }

    private mutating func remove(_ content: Range<Int>, of index: Int) {
        annotations.removeSubrange((index + 1)...)
        annotations[index].lines = annotations[index].lines.lowerBound...lastLine
        bytes.replaceSubrange(content, with: repeatElement(Self.silentBreak, count: bytes.lineBreakCount(in: content)))
    }
}

/// How plain text spells a superscript.
enum Superscript {
    /// `2^n` and `2^-1` are clear without them, `2^(n+1)` is not.
    static func needsParentheses(_ text: [UInt8], _ exponent: Range<Int>) -> Bool {
        let content = text.trimmed(exponent)
        guard content.count > 1 else { return false }
        let unsigned = text[content.lowerBound].isOne(of: "+-") ? content.dropFirst() : content
        let isOneTerm = text.skip(in: unsigned) { $0.isLetterOrDigit || $0 == "." || $0 >= 0x80 } == content.upperBound
        let firstClosing = text.skip(in: content) { !$0.isOne(of: ")]") }
        let isEnclosed = text[content.lowerBound].isOne(of: "([") && firstClosing == content.upperBound - 1
        return !isOneTerm && !isEnclosed
    }
}
