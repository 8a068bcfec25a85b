/// Why a command stops with exit status 2.
package struct Failure: Error, Hashable, Sendable {
    /// `path:line`, or nil where no file is at fault.
    package private(set) var location: String?
    package private(set) var message: String
    /// The command line is at fault, so the usage is worth showing.
    package private(set) var isUsage: Bool = false

    package init(_ message: String) {
        self.message = message
    }

    package init(path: String, line: Int = 1, _ message: String) {
        location = "\(path):\(line)"
        self.message = message
    }

    package init(path: String, _ diagnostic: Diagnostic) {
        self.init(path: diagnostic.path ?? path, line: diagnostic.line, diagnostic.message)
    }

    package static func usage(_ message: String) -> Failure {
        var failure = Failure(message)
        failure.isUsage = true
        return failure
    }

    /// Runs a stage of the engine, and says which file its error is about.
    package static func locating<Value>(_ path: String, _ stage: () throws(Diagnostic) -> Value) throws(Failure)
        -> Value
    {
        do {
            return try stage()
        } catch {
            throw Failure(path: path, error)
        }
    }
}
