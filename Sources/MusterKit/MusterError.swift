internal import MusterModel

/// Why something could not be read.
public struct MusterError: Error, Codable, Hashable, Sendable, CustomStringConvertible {
    /// A kind of error, for a program to act on.
    public struct Code: OpenEnumeration {
        /// A file or a folder is missing, cannot be opened, or is past a limit of size.
        public static let unreadableFile: Code = Code(rawValue: "unreadable-file")
        /// The content is no document that muster reads, or is damaged.
        public static let invalidDocument: Code = Code(rawValue: "invalid-document")
        /// An option or an argument makes no sense, such as a party that the document does not have.
        public static let invalidArgument: Code = Code(rawValue: "invalid-argument")
        /// There is no `muster.json` in the folder or above it.
        public static let noProject: Code = Code(rawValue: "no-project")
        /// One of a project's files is damaged, or is from a later release.
        public static let invalidProject: Code = Code(rawValue: "invalid-project")
        /// A file of test results is in no format that muster reads.
        public static let invalidTestResults: Code = Code(rawValue: "invalid-test-results")

        /// The word.
        public let rawValue: String

        /// Makes the value for a word, known or not.
        public init(rawValue: String) {
            self.rawValue = rawValue
        }
    }

    /// What kind of error it is.
    public let code: Code
    /// The file at fault, if there is one.
    public let path: String?
    /// The line in that file, from 1. A cause that concerns the whole file has line 1.
    public let line: Int?
    /// The cause, for people to read. Its wording may change.
    public let message: String

    /// As the command line has it: `path:line: error: message`.
    public var description: String { Place(path: path, line: line).prefix + "error: " + message }

    init(_ code: Code, _ failure: Failure) {
        let place = Place(failure.location)
        (self.code, path, line, message) = (code, place.path, place.line, failure.message)
    }

    /// Runs `step`, and gives its failure a code.
    static func coded<Value>(_ code: Code, _ step: () throws(Failure) -> Value) throws(MusterError) -> Value {
        do {
            return try step()
        } catch {
            throw MusterError(code, error)
        }
    }
}
