import MusterModel

extension [UInt8] {
    /// Whether a keyword stands in `range`, in capitals. A guess that would take text out of the prose asks this first.
    func hasKeyword(in range: Range<Int>) -> Bool { nextKeyword(in: range) != nil }

    /// Whether trimmed text is one keyword, as "MUST NOT" and "SHOULD+" are.
    func isOnlyKeyword(_ range: Range<Int>) -> Bool {
        guard range.count <= 16 else { return false }
        let start = range.lowerBound + (has(prefix: "NOT ", in: range) ? 4 : 0)
        guard let keyword = nextKeyword(in: start..<range.upperBound), keyword.lowerBound == start else { return false }
        let rest = keyword.upperBound..<range.upperBound
        return rest.isEmpty || equals(" NOT", in: rest) || rest.count == 1 && self[rest.lowerBound].isOne(of: "+-*")
    }

    func keywordCount(in range: Range<Int>) -> Int {
        var (found, position) = (0, range.lowerBound)
        while let end = nextKeyword(in: position..<range.upperBound)?.upperBound {
            (found, position) = (found + 1, end)
        }
        return found
    }

    private func nextKeyword(in range: Range<Int>) -> Range<Int>? {
        var position = range.lowerBound
        while let start = firstIndex(
            in: position..<range.upperBound, matching: { here, next in (here &- 0x41) .< 26 .& (next &- 0x41) .< 26 })
        {
            position = skip(in: start..<range.upperBound) { $0.isUppercaseLetter }
            if !self[orZero: position].isDigit, Keyword(Word(self, start..<position)) != nil { return start..<position }
        }
        return nil
    }
}

extension String {
    var hasKeyword: Bool { utf8.count(where: \.isUppercaseLetter) >= 3 && [UInt8](utf8).hasKeyword(in: 0..<utf8.count) }
}
