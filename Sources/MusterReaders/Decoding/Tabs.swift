import MusterModel

extension [UInt8] {
    /// The text with spaces up to the next multiple of eight columns for each tab.
    var expandingTabs: [UInt8] {
        guard find("\t", in: indices) != nil else { return self }
        var output: [UInt8] = []
        output.reserveCapacity(count)
        var (position, column) = (0, 0)
        while let tab = find("\t", in: position..<count) {
            output.append(self, position..<tab)
            let lineStart = skipBack(in: position..<tab) { $0 != "\n" }
            column = (lineStart > position ? 0 : column) + self[lineStart..<tab].count(where: \.startsScalar)
            // Far from the margin a tab aligns nothing, and eight bytes for each would only swell the text.
            let width = column < 160 ? 8 - column % 8 : 1
            output += repeatElement(.space, count: width)
            (position, column) = (tab + 1, column + width)
        }
        output.append(self, position..<count)
        return output
    }
}
