#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// One of a child's standard streams, and what came through it. No other child may inherit its ends.
final class Channel {
    let readingEnd: FileDescriptor
    let writingEnd: FileDescriptor
    var bytes: [UInt8] = []
    private var isWritingEndOpen = true

    /// - Parameter asPipe: For output that the child opens by name, which a socket does not allow.
    init(asPipe: Bool = false) throws(SystemError) {
        #if os(Linux) && !PLAIN_POSIX
            let ends = asPipe ? try Self.makePipe() : try Self.makeSocketPair()
        #else
            let ends = try Self.makePipe()
        #endif
        (readingEnd, writingEnd) = (FileDescriptor(ends[0]), FileDescriptor(ends[1]))
    }

    func closeWritingEnd() {
        if isWritingEndOpen { writingEnd.close() }
        isWritingEndOpen = false
    }

    deinit {
        closeWritingEnd()
        readingEnd.close()
    }

    /// A child that another thread starts between the two calls holds the pipe open until it ends.
    private static func makePipe() throws(SystemError) -> [Int32] {
        var ends: [Int32] = [0, 0]
        try SystemError.check { pipe(&ends) }
        for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
        return ends
    }

    #if os(Linux) && !PLAIN_POSIX
        /// Needs only one call, as `pipe2` would, which Glibc's Swift module lacks.
        private static func makeSocketPair() throws(SystemError) -> [Int32] {
            var ends: [Int32] = [0, 0]
            try SystemError.check { socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends) }
            return ends
        }
    #endif
}
