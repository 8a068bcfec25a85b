#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// A failed system call.
package struct SystemError: Error, Hashable, Sendable, CustomStringConvertible {
    package var code: Int32

    package static var last: SystemError { SystemError(code: errno) }
    package static var brokenPipe: SystemError { SystemError(code: EPIPE) }
    package static var notFound: SystemError { SystemError(code: ENOENT) }
    package static var tooLarge: SystemError { SystemError(code: EFBIG) }
    package static var timedOut: SystemError { SystemError(code: ETIMEDOUT) }
    package static var isFolder: SystemError { SystemError(code: EISDIR) }

    /// The system's own words, in lower case as in every diagnostic.
    package var description: String { String(cString: strerror(code)).lowercased() }

    /// Makes a call that answers -1 on failure, again if a signal interrupts it.
    @discardableResult
    package static func check<Value: BinaryInteger>(_ call: () -> Value) throws(SystemError) -> Value {
        while true {
            let result = call()
            if result != -1 { return result }
            if errno != EINTR { throw last }
        }
    }
}
