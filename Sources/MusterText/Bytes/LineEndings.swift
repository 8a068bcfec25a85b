// With `core.autocrlf`, git checks the same file out with LF on one machine and with CRLF on another.
extension [UInt8] {
    private static var carriageReturn: UInt8 { UInt8(ascii: "\r") }

    package var withLineFeeds: [UInt8] {
        guard find("\r", in: indices) != nil else { return self }
        return indices.filter { self[$0] != Self.carriageReturn || self[orZero: $0 + 1] != .lineFeed }.map { self[$0] }
    }

    package var withCarriageReturns: [UInt8] {
        let lines = withLineFeeds.split(separator: .lineFeed, omittingEmptySubsequences: false)
        return Array(lines.joined(separator: [Self.carriageReturn, .lineFeed]))
    }

    /// With CRLF if the first line of `model` ends so.
    package func endingLines(like model: [UInt8]?) -> [UInt8] {
        guard let model, let end = model.firstIndex(of: .lineFeed), model[..<end].last == Self.carriageReturn else {
            return self
        }
        return withCarriageReturns
    }

    package func isSameText(as other: [UInt8]) -> Bool { self == other || withLineFeeds == other.withLineFeeds }
}
