import MusterText

#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// A file's next contents, written beside it and renamed into its place, so that no reader ever sees half of them.
package final class PendingFile {
    package let descriptor: FileDescriptor
    private let name: String
    private let destination: String
    /// Nil for a device or a pipe, which is written directly.
    private let temporary: String?
    private var isOpen = true

    package init(replacing path: String, in files: FileSystem) throws(SystemError) {
        name = path
        // A name for an open stream leads to a file that the shell holds, and that a rename would take from under it.
        let isStream = ["/dev/std", "/dev/fd/", "/proc/self/fd/"].contains(where: path.hasPrefix)
        switch isStream ? .special : files.kind(of: path) {
        case .folder:
            throw .isFolder
        case .special:
            destination = files.resolve(path)
            temporary = nil
            descriptor = try FileDescriptor(opening: destination, O_WRONLY | O_APPEND)
        case .file, nil:
            // A symbolic link stays one, and a file keeps its permissions.
            destination = files.destination(of: path)
            let unique = String(UInt64.random(in: 0 ... .max), radix: 36)
            let temporary = Path.join(
                Path.folder(of: destination), "\(Self.temporaryPrefix)\(CurrentProcess.id)-\(unique)")
            self.temporary = temporary
            descriptor = try FileDescriptor(opening: temporary, O_WRONLY | O_CREAT | O_EXCL)
            if let mode = files.status(of: path)?.st_mode { fchmod(descriptor.rawValue, mode & 0o777) }
        }
    }

    private static var temporaryPrefix: String { ".muster-new-" }

    /// Removes the unfinished files of processes that were killed.
    package static func removeAbandoned(in folder: String, of files: FileSystem) throws(Failure) {
        for name in try files.names(in: folder) where name.hasPrefix(temporaryPrefix) {
            guard let owner = pid_t(name.dropFirst(temporaryPrefix.count).prefix(while: \.isNumber)) else { continue }
            // Signal 0 only asks whether the process exists.
            if kill(owner, 0) != 0, errno == ESRCH { try files.remove(Path.join(folder, name)) }
        }
    }

    package func write(_ bytes: [UInt8]) throws(Failure) {
        try naming { () throws(SystemError) in try descriptor.write(bytes) }
    }

    /// Ends the writing. With `isDurable`, waits until the bytes are on the disk, where they survive a power cut.
    package func finish(isDurable: Bool) throws(Failure) {
        guard isOpen else { return }
        try naming { () throws(SystemError) in
            if isDurable, temporary != nil { try SystemError.check { fsync(descriptor.rawValue) } }
            isOpen = false
            guard close(descriptor.rawValue) == 0 else { throw .last }
        }
    }

    package func commit() throws(Failure) {
        try finish(isDurable: false)
        guard let temporary else { return }
        try naming { () throws(SystemError) in try SystemError.check { rename(temporary, destination) } }
    }

    package func discard() {
        if isOpen { descriptor.close() }
        isOpen = false
        if let temporary { unlink(temporary) }
    }

    private func naming(_ step: () throws(SystemError) -> Void) throws(Failure) {
        do {
            try step()
        } catch {
            throw Failure("cannot write \(name): \(error)")
        }
    }
}
