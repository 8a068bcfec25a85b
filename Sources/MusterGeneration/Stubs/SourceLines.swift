import MusterModel

/// The lines of a source file, whichever endings they have.
struct SourceLines {
    let bytes: [UInt8]
    private let ranges: [Range<Int>]

    init(_ bytes: [UInt8]) {
        self.bytes = bytes
        ranges = bytes.lineRanges().map { bytes[$0].last == UInt8(ascii: "\r") ? $0.dropLast() : $0 }
    }

    var indices: Range<Int> { ranges.indices }

    /// The bytes of a line, without its ending.
    subscript(line: Int) -> Range<Int> { ranges[line] }

    /// The bytes of some lines, with their endings.
    func span(of lines: Range<Int>) -> Range<Int> {
        func start(_ line: Int) -> Int { line < ranges.count ? ranges[line].lowerBound : bytes.count }
        return start(lines.lowerBound)..<start(lines.upperBound)
    }

    func indentation(of line: Int) -> Int { bytes.skip(in: self[line], while: \.isBlank) - self[line].lowerBound }

    func isBlank(_ line: Int) -> Bool { indentation(of: line) == self[line].count }

    /// Whether the lines from `first` on are those of `other`.
    func holds(_ other: SourceLines, at first: Int) -> Bool {
        first >= 0 && first + other.ranges.count <= ranges.count
            && other.indices.allSatisfy { bytes[self[first + $0]] == other.bytes[other[$0]] }
    }

    /// The first of the blank lines before `line`, or else that.
    func startOfGap(before line: Int) -> Int { ((0..<line).last { !isBlank($0) } ?? -1) + 1 }

    /// Whether nobody has added to a stub from outside its lines: a comment or an attribute above, or more body below.
    func standsAlone(_ stub: Range<Int>) -> Bool {
        let margin = indentation(of: stub.lowerBound)
        guard startOfGap(before: stub.lowerBound) < stub.lowerBound else { return false }
        if let above = lastCode(before: stub.lowerBound), isAttribute(endingOn: above, margin: margin) { return false }
        let below = (stub.upperBound..<ranges.count).lazy.filter { !isBlank($0) }
        guard let next = below.first else { return true }
        guard next > stub.upperBound || indentation(of: next) < margin else { return false }
        // Where no brace ends a body, a comment does not end it either, however far to the left it stands.
        let isClosed = bytes.has(suffix: "}", in: text(stub.upperBound - 1))
        let decisive = isClosed ? next : below.first { !isComment($0) || indentation(of: $0) > margin }
        return decisive.map { indentation(of: $0) <= margin } ?? true
    }

    private func text(_ line: Int) -> Range<Int> { bytes.trimmed(self[line]) }

    private func opens(_ line: Int, with marks: StaticString...) -> Bool {
        marks.contains { bytes.has(prefix: $0, in: text(line)) }
    }

    private func isComment(_ line: Int) -> Bool {
        opens(line, with: "//", "#", "--") && !opens(line, with: "#[", "///")
    }

    /// The last line that is neither blank nor a comment. Of documentation between `/**` and `*/`, it is the first.
    private func lastCode(before end: Int) -> Int? {
        var end = end
        while let line = (0..<end).last(where: { !isBlank($0) && !isComment($0) }) {
            guard bytes.has(suffix: "*/", in: text(line)),
                let opening = (0...line).last(where: { bytes.has("/*", in: text($0)) })
            else { return line }
            guard opens(opening, with: "/*"), !opens(opening, with: "/**") else { return opening }
            end = opening
        }
        return nil
    }

    /// An attribute, a decorator or a documentation comment applies to what follows it, even across blank lines and comments.
    private func isAttribute(endingOn last: Int, margin: Int) -> Bool {
        if opens(last, with: "///", "/**") { return true }
        guard indentation(of: last) == margin || bytes[text(last)].last?.isOne(of: ")]") == true else { return false }
        let first = (0...last).last { line in
            guard !isBlank(line), !isComment(line) else { return false }
            return opens(line, with: "#[") || indentation(of: line) <= margin && !opens(line, with: ")", "]")
        }
        guard let first, !bytes.has(suffix: "}", in: text(last)) else { return false }
        return opens(first, with: "@", "#[")
    }
}
