import MusterModel

extension String {
    /// With one space between words, and none around them.
    var withSingleSpaces: String {
        let bytes = Array(utf8)
        guard bytes.first == .space || bytes.last == .space || bytes.has("  ", in: bytes.indices) else { return self }
        return String(decoding: Array(bytes.split(separator: .space).joined(separator: [.space])), as: UTF8.self)
    }

    /// Broken at spaces, so that the lines joined by one space are the text again.
    func wrapped(width: Int) -> [String] {
        guard utf8.count > width else { return [self] }
        let bytes = Array(utf8)
        var lines: [String] = []
        var start = 0
        var end = bytes.find(" ", in: bytes.indices) ?? bytes.count
        while end < bytes.count {
            let wordEnd = bytes.find(" ", in: end + 1..<bytes.count) ?? bytes.count
            if wordEnd > end + 1, wordEnd - start > width {
                lines.append(bytes.string(start..<end))
                start = end + 1
            }
            end = wordEnd
        }
        return lines + [bytes.string(start..<end)]
    }
}
