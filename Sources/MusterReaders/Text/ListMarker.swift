import MusterModel

/// The bullet or number that opens a list item: "o", "*", "-", "•", "1.", "(a)", "iv)", "[ ]".
struct ListMarker {
    /// Where the item's text starts.
    let content: Int
    let isCheckBox: Bool

    @inline(__always) init?(_ source: [UInt8], _ line: Range<Int>) {
        // Most lines open with two letters that no Roman numeral has.
        let second = source[orZero: line.lowerBound + 1]
        if second.isLetter && source[line.lowerBound] != "(" {
            guard second.isOne(of: "ivx"), source[line.lowerBound].isOne(of: "ivx") else { return nil }
        }
        guard let end = Self.markerEnd(source, line), end < line.upperBound, source[end] == " " else { return nil }
        let text = source.trimmed(end..<line.upperBound)
        let boxEnd = Self.checkBoxEnd(source, text)
        isCheckBox = boxEnd != nil || source[line.lowerBound] == "["
        content = source.trimmed((boxEnd ?? end)..<line.upperBound).lowerBound
    }

    /// The end of a leading "[ ]" or "[x]".
    static func checkBoxEnd(_ source: [UInt8], _ text: Range<Int>) -> Int? {
        let start = text.lowerBound
        return text.count > 4 && source[start] == "[" && source[start + 1].isOne(of: " xX") && source[start + 2] == "]"
            && source[start + 3] == " " ? start + 3 : nil
    }

    private static func markerEnd(_ source: [UInt8], _ line: Range<Int>) -> Int? {
        let start = line.lowerBound
        guard line.count > 2 else { return nil }
        if source[start].isOne(of: "o*-+") && source[start + 1] == " " { return start + 1 }
        if source.has(prefix: "•", in: line) || source.has(prefix: "◦", in: line) { return start + 3 }
        if source.has(prefix: "[ ]", in: line) { return start + 3 }
        let labelStart = source[start] == "(" ? start + 1 : start
        let label = labelStart..<source.skip(in: labelStart..<line.upperBound) { $0.isLetterOrDigit }
        guard (1...4).contains(label.count), source[orZero: label.upperBound].isOne(of: labelStart > start ? ")" : ".)")
        else { return nil }
        let isLabel =
            label.count == 1 || label.count <= 3 && source[label].allSatisfy(\.isDigit)
            || source[label].allSatisfy { $0.isOne(of: "ivx") }
        return isLabel ? label.upperBound + 1 : nil
    }
}
