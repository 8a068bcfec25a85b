#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

extension FileDescriptor {
    /// A file in `folder` that holds `bytes`. It has no name, so it is gone once it is closed.
    static func temporary(holding bytes: [UInt8], in folder: String) throws(SystemError) -> FileDescriptor {
        var path = Array((folder + "/muster-XXXXXX").utf8CString)
        let file = FileDescriptor(try SystemError.check { mkstemp(&path) })
        unlink(path)
        _ = fcntl(file.rawValue, F_SETFD, FD_CLOEXEC)
        do {
            try file.write(bytes)
        } catch {
            file.close()
            throw error
        }
        lseek(file.rawValue, 0, SEEK_SET)
        return file
    }
}
