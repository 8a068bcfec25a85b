#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// The running process.
package enum CurrentProcess {
    package static var id: Int32 { getpid() }

    package static var secondsSince1970: Int { time(nil) }

    @Sendable package static func variables() -> [String: String] {
        var variables: [String: String] = [:]
        var cursor = environ
        while let entry = cursor.pointee {
            let parts = String(cString: entry).split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
            if parts.count == 2 { variables[String(parts[0])] = String(parts[1]) }
            cursor += 1
        }
        return variables
    }

    /// A closed pipe and a file size limit would otherwise kill the process before it can clean up.
    package static func turnWriteSignalsIntoErrors() {
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
    }

    package static func exit(_ status: Int32) -> Never {
        systemExit(status)
    }
}

/// Inside the type, its method of the same name hides this call.
private func systemExit(_ status: Int32) -> Never { exit(status) }
