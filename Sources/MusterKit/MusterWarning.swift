internal import MusterCore

/// Something that did not stop the reading, but may make its result incomplete.
public struct MusterWarning: Codable, Hashable, Sendable, CustomStringConvertible {
    /// The file that it is about, if there is one.
    public let path: String?
    /// The line in that file, from 1. A cause that concerns the whole file has line 1.
    public let line: Int?
    /// The cause, for people to read. Its wording may change.
    public let message: String

    /// As the command line has it: `path:line: warning: message`.
    public var description: String { Place(path: path, line: line).prefix + "warning: " + message }

    init(_ notice: Notice) {
        let place = Place(notice.location)
        (path, line, message) = (place.path, place.line, notice.message)
    }
}
