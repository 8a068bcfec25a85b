import MusterModel

extension CodeTokens {
    /// A line of comment without its mark.
    private struct Remark {
        var text: Range<Int>
        var indent: Int
    }

    private static let modifiers: Set<String> = ["pub", "async", "public", "private", "static", "mutating", "override"]

    /// The tests that stand in comments, each with the comments above it.
    ///
    /// - Parameter tests: Those that run. Python's own the comments that close their bodies.
    func commentedOutTests(beside tests: [DeclaredTest]) -> [DeclaredTest] {
        let lines = source.lineRanges()
        var found: [DeclaredTest] = []
        for index in 0...tokens.count {
            let gapStart = index == 0 ? 0 : tokens[index - 1].range.upperBound
            let gapEnd = index == tokens.count ? source.count : tokens[index].range.lowerBound
            // Every declaration has a parenthesis, and nearly no gap between two tokens does.
            guard gapEnd > gapStart + 1, source.find("(", in: gapStart..<gapEnd) != nil else { continue }
            var first = index == 0 ? 1 : line(ofToken: index - 1) + 1
            let end = index == tokens.count ? lines.count + 1 : line(ofByte: tokens[index].range.lowerBound)
            var (openIndent, isMarked): (Int?, Bool) = (nil, false)
            for number in first..<max(first, end) {
                let remark = remark(on: lines[number - 1])
                guard !remark.text.isEmpty else { continue }
                if let openIndent, remark.indent > openIndent || source[remark.text.lowerBound].isOne(of: ")}") {
                    found[found.count - 1].lines = found[found.count - 1].lines.lowerBound..<number + 1
                    first = number + 1
                    continue
                }
                openIndent = nil
                isMarked = isMarked || isAttribute(remark.text) && source.string(remark.text).mentionsTest
                guard let name = function(declaredIn: remark.text) else { continue }
                if isMarked || name.mentionsTest || ["Fuzz", "Example", "t.Run"].contains(where: name.hasPrefix) {
                    let start = tests.map(\.lines.upperBound).filter { $0 <= number }.reduce(first, max)
                    found.append(
                        DeclaredTest(kind: .commentedOut, names: [], lines: start..<number + 1, lastLine: number))
                    (openIndent, first) = (remark.indent, number + 1)
                }
                isMarked = false
            }
        }
        return found
    }

    private func remark(on line: Range<Int>) -> Remark {
        let text = source.trimmed(line)
        let afterMark = source.skip(in: text) { $0.isOne(of: "/#*") }
        let start = source.skip(in: afterMark..<text.upperBound) { $0.isBlank }
        let blanks = (afterMark == text.lowerBound ? line.lowerBound : afterMark)..<start
        return Remark(text: start..<text.upperBound, indent: source[blanks].reduce(0) { $0 + ($1 == "\t" ? 4 : 1) })
    }

    /// The `#` of Rust's can have gone with the comment's mark.
    private func isAttribute(_ text: Range<Int>) -> Bool {
        source[text.lowerBound].isOne(of: "@[") || source.has(prefix: "#[", in: text)
    }

    /// The name in `def name(`, `fn name(` or `func (receiver) name(`, with only modifiers or attributes before it.
    private func function(declaredIn text: Range<Int>) -> String? {
        if source.has(prefix: "t.Run(", in: text) { return "t.Run" }
        guard source.has("(", in: text) else { return nil }
        let words = source[text].split(whereSeparator: \.isBlank).map(\.indices)
        guard let keyword = words.firstIndex(where: { ["def", "func", "fn"].contains(source.string($0)) }),
            isAttribute(text) || words[..<keyword].allSatisfy({ Self.modifiers.contains(source.string($0)) })
        else { return nil }
        var rest = source.trimmed(words[keyword].upperBound..<text.upperBound)
        if source.has(prefix: "(", in: rest), let close = source.find(")", in: rest) {
            rest = source.trimmed(close + 1..<rest.upperBound)
        }
        let isQuoted = source.has(prefix: "`", in: rest)
        let end = source.skip(in: rest) { !$0.isOne(of: "(<") && (isQuoted || !$0.isBlank) }
        return end < rest.upperBound && !source[end].isBlank ? source.string(rest.lowerBound..<end) : nil
    }
}

extension String {
    fileprivate var mentionsTest: Bool {
        let bytes = utf8.map(\.lowercasedLetter)
        return bytes.has("test", in: bytes.indices)
    }
}
