/// The file and the line that an error or a warning is about.
struct Place {
    var path: String?
    var line: Int?

    /// What a message starts with.
    var prefix: String { path.map { "\($0):\(line ?? 1): " } ?? "" }
}

extension Place {
    /// - Parameter location: `path:line`, where the path can hold colons of its own.
    init(_ location: String?) {
        guard let location, let colon = location.utf8.lastIndex(of: UInt8(ascii: ":")) else {
            self.init(path: location)
            return
        }
        self.init(path: String(location[..<colon]), line: Int(location[colon...].dropFirst()))
    }
}
