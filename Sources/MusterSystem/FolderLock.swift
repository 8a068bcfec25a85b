import MusterText

#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// Makes commands on one project take turns. The system lets go of it when the process ends, however it ends.
package final class FolderLock {
    private let descriptor: FileDescriptor

    /// Waits for its turn. Any number of holders that are not exclusive share one.
    package init(_ folder: String, isExclusive: Bool) throws(Failure) {
        do {
            let descriptor = try FileDescriptor(opening: folder, O_RDONLY)
            self.descriptor = descriptor
            try SystemError.check { flock(descriptor.rawValue, isExclusive ? LOCK_EX : LOCK_SH) }
        } catch {
            throw Failure("cannot lock the project's folder against other commands: \(error)")
        }
    }

    deinit {
        descriptor.close()
    }
}
