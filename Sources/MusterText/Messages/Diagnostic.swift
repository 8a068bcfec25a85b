/// A message about an input. Errors are thrown; warnings travel beside the result.
package struct Diagnostic: Error, Hashable, Sendable {
    package enum Severity: String, Sendable {
        case warning, error
    }

    package var severity: Severity
    /// The line in the input, from 1. A cause that concerns the whole file has line 1.
    package var line: Int
    /// The cause, in lower case, and what to do about it.
    package var message: String
    /// The path of the file, where the input is a folder and this is about one of its files.
    package var path: String?

    package static func warning(line: Int, _ message: String) -> Diagnostic {
        Diagnostic(severity: .warning, line: line, message: message)
    }

    package static func error(line: Int, _ message: String) -> Diagnostic {
        Diagnostic(severity: .error, line: line, message: message)
    }
}
