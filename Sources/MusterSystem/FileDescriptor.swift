#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// An open file, pipe or terminal. Whoever opened it closes it.
package struct FileDescriptor: Hashable, Sendable {
    package let rawValue: Int32

    package init(_ rawValue: Int32) {
        self.rawValue = rawValue
    }

    package init(opening path: String, _ flags: Int32) throws(SystemError) {
        rawValue = try SystemError.check { open(path, flags | O_CLOEXEC, 0o666) }
    }

    package var isTerminal: Bool { isatty(rawValue) == 1 }

    package var terminalWidth: Int? {
        var size = winsize()
        return ioctl(rawValue, UInt(TIOCGWINSZ), &size) == 0 && size.ws_col > 0 ? Int(size.ws_col) : nil
    }

    package func close() {
        _ = systemClose(rawValue)
    }

    /// Reads to the end. Throws `tooLarge` past `limit` bytes, and for a regular file before reading any.
    package func readAll(limit: Int) throws(SystemError) -> [UInt8] {
        var status = stat()
        try SystemError.check { fstat(rawValue, &status) }
        let size = status.st_mode & S_IFMT == S_IFREG ? Int(status.st_size) : 0
        guard size <= limit else { throw .tooLarge }
        var bytes = size > 0 ? try read(upTo: size) : []
        while true {
            let more = try read(upTo: 1 << 16)
            if more.isEmpty { return bytes }
            guard more.count <= limit - bytes.count else { throw .tooLarge }
            bytes += more
        }
    }

    /// One read. Empty at the end.
    package func read(upTo capacity: Int) throws(SystemError) -> [UInt8] {
        var failure: SystemError?
        let bytes = [UInt8](unsafeUninitializedCapacity: capacity) { buffer, count in
            do throws(SystemError) {
                count = try whenReady(for: POLLIN) { [buffer] in systemRead(rawValue, buffer.baseAddress, capacity) }
            } catch {
                failure = error
            }
        }
        if let failure { throw failure }
        return bytes
    }

    package func write(_ bytes: [UInt8]) throws(SystemError) {
        var rest = bytes[...]
        while !rest.isEmpty {
            let count = try whenReady(for: POLLOUT) {
                rest.withUnsafeBytes { systemWrite(rawValue, $0.baseAddress, $0.count) }
            }
            rest = rest.dropFirst(count)
        }
    }

    /// A parent process may hand over a pipe that does not block.
    private func whenReady(for event: Int32, _ call: () -> Int) throws(SystemError) -> Int {
        while true {
            do {
                return try SystemError.check(call)
            } catch {
                guard error.code == EAGAIN else { throw error }
                var request = pollfd(fd: rawValue, events: Int16(event), revents: 0)
                try SystemError.check { poll(&request, 1, -1) }
            }
        }
    }
}

// Inside the type, its methods of the same names hide these calls.
private func systemClose(_ file: Int32) -> Int32 { close(file) }
private func systemRead(_ file: Int32, _ start: UnsafeMutableRawPointer?, _ count: Int) -> Int {
    read(file, start, count)
}
private func systemWrite(_ file: Int32, _ start: UnsafeRawPointer?, _ count: Int) -> Int { write(file, start, count) }
