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
        let gap = startOfGap(before: stub.lowerBound)
        guard gap < stub.lowerBound, gap == 0 || !isAttribute(endingOn: gap - 1, margin: margin) else { return false }
        guard let next = (stub.upperBound..<ranges.count).first(where: { !isBlank($0) }) else { return true }
        return next > stub.upperBound ? indentation(of: next) <= margin : indentation(of: next) < margin
    }

    /// An attribute, a decorator or a documentation comment applies to what follows it, even across blank lines.
    private func isAttribute(endingOn last: Int, margin: Int) -> Bool {
        func text(_ line: Int) -> Range<Int> { bytes.trimmed(self[line]) }
        guard indentation(of: last) == margin || bytes[text(last)].last?.isOne(of: ")]") == true else { return false }
        let first = (0...last).last { line in
            isBlank(line) || indentation(of: line) <= margin && !bytes[text(line).lowerBound].isOne(of: ")]")
        }
        guard let start = first.map(text), !bytes.has(suffix: "}", in: text(last)) else { return false }
        return bytes.has(prefix: "@", in: start) || bytes.has(prefix: "#[", in: start)
            || bytes.has(prefix: "///", in: start)
    }
}
