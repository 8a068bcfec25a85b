import MusterModel

/// Refuses, before cmark sees it, Markdown that would cost cmark too much time or memory.
struct MarkdownBudget {
    private var marks: Int = 0
    private var bracketsInParagraph: Int = 0

    /// The whole document has too few marks and brackets to pass a limit, as nearly all have, so only nesting is checked.
    private let isModest: Bool

    init(for source: [UInt8]) {
        // A byte counts as three marks at most, and each bracket that counts has a `[` or a `<`.
        isModest =
            source.count * 4 < ReadingLimits.markdownMarks
            && source.count(of: "[") + source.count(of: "<") < ReadingLimits.bracketsInParagraph
    }

    @inline(__always) mutating func spend(on text: [UInt8], _ line: Range<Int>, line number: Int, isCode: Bool)
        throws(Diagnostic)
    {
        if !isModest || line.count > ReadingLimits.nesting { try count(text, line, line: number, isCode: isCode) }
    }

    private mutating func count(_ text: [UInt8], _ line: Range<Int>, line number: Int, isCode: Bool) throws(Diagnostic)
    {
        let prefix = line.lowerBound..<text.skip(in: line) { $0.isOne(of: "> \t-+*.)") || $0.isDigit }
        if prefix.count > ReadingLimits.nesting, !isCode,
            nesting(text, prefix, isWholeLine: prefix == line) > ReadingLimits.nesting
        {
            throw ReadingLimits.tooDeep(line: number)
        }
        // A list item or a table row is a short piece of its own, however many follow one another.
        if line.isEmpty || text[prefix].contains(where: { $0.isOne(of: "-+*.") }) && text[prefix.upperBound - 1] == " "
        {
            bracketsInParagraph = 0
        }
        marks += 1 + (isCode ? 0 : 2 * nesting(text, prefix, isWholeLine: prefix == line))
        var position = isCode ? line.upperBound : line.lowerBound
        while let mark = text.firstIndex(
            in: position..<line.upperBound,
            matching: { here, _ in
                here .== 0x2A .| (here &- 0x5B) .< 6 .| here .== 0x3C .| here .== 0x26 .| here .== 0x21
            })
        {
            marks += 1
            let isLinkOrComment =
                text[mark] == "[" && text[orZero: mark - 1] == "!"
                || text[mark] == "<" && text[orZero: mark + 1].isOne(of: "!?")
            if isLinkOrComment || text[mark] == "[" && text[orZero: mark + 1] == "[" { bracketsInParagraph += 1 }
            position = mark + 1
        }
        guard marks <= ReadingLimits.markdownMarks else {
            throw .error(
                line: number,
                "more than \(ReadingLimits.markdownMarks) lines and Markdown marks, which is muster's limit")
        }
        guard bracketsInParagraph <= ReadingLimits.bracketsInParagraph else {
            throw .error(
                line: number,
                "more than \(ReadingLimits.bracketsInParagraph) images, comments and double brackets in one paragraph, which is muster's limit"
            )
        }
    }

    private func nesting(_ text: [UInt8], _ prefix: Range<Int>, isWholeLine: Bool) -> Int {
        // A line of nothing but spaced dashes is a rule.
        prefix.count { text[$0] == ">" || !isWholeLine && text[$0].isOne(of: "-+*.)") && text[orZero: $0 + 1].isBlank }
    }
}
