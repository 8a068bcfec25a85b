import MusterModel

extension [UInt8] {
    /// The text with spaces up to the next multiple of eight columns for each tab.
    var expandingTabs: [UInt8] {
        guard find("\t", in: indices) != nil else { return self }
        var output: [UInt8] = []
        output.reserveCapacity(count)
        var column = 0
        for byte in self {
            // Far from the margin a tab aligns nothing, and eight bytes for each would only swell the text.
            let width = byte == "\t" && column < 160 ? 8 - column % 8 : 1
            for _ in 0..<width { output.append(byte == "\t" ? .space : byte) }
            column = byte == "\n" ? 0 : column + (byte.startsScalar ? width : 0)
        }
        return output
    }
}
