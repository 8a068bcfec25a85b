import Glibc

/// A failed system call.
struct SystemError: Error, Hashable, Sendable, CustomStringConvertible {
    var code: Int32

    static var last: SystemError { SystemError(code: errno) }
    static var brokenPipe: SystemError { SystemError(code: EPIPE) }
    static var notFound: SystemError { SystemError(code: ENOENT) }
    static var tooLarge: SystemError { SystemError(code: EFBIG) }
    static var isFolder: SystemError { SystemError(code: EISDIR) }

    /// The system's own words, in lower case as in every diagnostic.
    var description: String { String(cString: strerror(code)).lowercased() }

    /// Makes a call that answers -1 on failure, again if a signal interrupts it.
    @discardableResult
    static func check<Value: BinaryInteger>(_ call: () -> Value) throws(SystemError) -> Value {
        while true {
            let result = call()
            if result != -1 { return result }
            if errno != EINTR { throw last }
        }
    }
}
