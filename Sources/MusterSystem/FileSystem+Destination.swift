import MusterText

#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

extension FileSystem {
    /// The absolute path that a write to `path` would reach, through links, `.` and `..`, whether or not it exists yet.
    package func destination(of path: String) -> String {
        var linksLeft = 40
        return destination(of: path, linksLeft: &linksLeft)
    }

    /// What a write to `path` would replace, also where the path leads through a folder that is yet to be made.
    package func contents(of path: String) throws(Failure) -> [UInt8]? {
        if let bytes = try readIfPresent(path) { return bytes }
        return try readIfPresent(destination(of: path))
    }

    /// A symbolic link with nothing at its other end.
    package func isDanglingLink(_ path: String) -> Bool { isSymbolicLink(path) && kind(of: path) == nil }

    private func destination(of path: String, linksLeft: inout Int) -> String {
        if let real = realPath(of: path) { return real }
        let path = Path.normalized(path)
        guard Path.folder(of: path) != path else { return path }
        let (folder, name) = (destination(of: Path.folder(of: path), linksLeft: &linksLeft), Path.name(of: path))
        if name == ".." { return Path.folder(of: folder) }
        let place = Path.join(folder, name)
        guard linksLeft > 0, let target = target(ofLink: place) else { return place }
        linksLeft -= 1
        return destination(of: Path.join(folder, target), linksLeft: &linksLeft)
    }

    private func target(ofLink path: String) -> String? {
        var buffer = [CChar](repeating: 0, count: Int(PATH_MAX))
        let count = readlink(resolve(path), &buffer, Int(PATH_MAX))
        return count > 0 ? String(decoding: buffer[..<count].map(UInt8.init(bitPattern:)), as: UTF8.self) : nil
    }
}

/// What tells a regular file from every other, under any of its names.
package struct FileIdentity: Hashable, Sendable {
    private let device: dev_t
    private let inode: ino_t

    package init?(_ path: String, in files: FileSystem) {
        self.init(files.status(of: path))
    }

    package init?(_ descriptor: FileDescriptor) {
        var status = stat()
        self.init(fstat(descriptor.rawValue, &status) == 0 ? status : nil)
    }

    private init?(_ status: stat?) {
        guard let status, status.st_mode & S_IFMT == S_IFREG else { return nil }
        (device, inode) = (status.st_dev, status.st_ino)
    }
}
