import MusterModel

extension [UInt8] {
    /// Whether a keyword stands in `range`, in capitals. A guess that would take text out of the prose asks this first.
    func hasKeyword(in range: Range<Int>) -> Bool {
        var position = range.lowerBound
        while let start = firstIndex(
            in: position..<range.upperBound, matching: { here, next in (here &- 0x41) .< 26 .& (next &- 0x41) .< 26 })
        {
            if Keyword(opening: start..<range.upperBound, of: self) != nil { return true }
            position = skip(in: start..<range.upperBound) { $0.isLetterOrDigit }
        }
        return false
    }
}
