import MusterText

#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// The files that a command reads and writes, by paths relative to one folder.
package struct FileSystem: Sendable {
    package enum Kind: Sendable {
        case file, folder
        /// A device, a pipe or a socket.
        case special
    }

    /// Nil for the process's working directory.
    package let directory: String?

    package init(directory: String?) {
        self.directory = directory
    }

    /// The path to hand to the system.
    package func resolve(_ path: String) -> String {
        directory.map { Path.join($0, path) } ?? path
    }

    /// What is at `path`, through symbolic links; nil where nothing is.
    package func kind(of path: String) -> Kind? {
        status(of: path).map { status in
            switch status.st_mode & S_IFMT {
            case S_IFREG: .file
            case S_IFDIR: .folder
            default: .special
            }
        }
    }

    package func isSymbolicLink(_ path: String) -> Bool {
        var status = stat()
        return lstat(resolve(path), &status) == 0 && status.st_mode & S_IFMT == S_IFLNK
    }

    /// The absolute path without links, `.` or `..`; nil where nothing is there.
    package func realPath(of path: String) -> String? {
        guard let real = realpath(resolve(path), nil) else { return nil }
        defer { free(real) }
        return String(cString: real)
    }

    package func read(_ path: String, limit: Int) throws(SystemError) -> [UInt8] {
        let file = try FileDescriptor(opening: resolve(path), O_RDONLY)
        defer { file.close() }
        return try file.readAll(limit: limit)
    }

    /// A file's bytes, or nil where there is no such file.
    package func readIfPresent(_ path: String) throws(Failure) -> [UInt8]? {
        do {
            return try read(path, limit: 1 << 30)
        } catch {
            guard error == .notFound else { throw Failure(path: path, "cannot read the file: \(error)") }
            return nil
        }
    }

    /// The names in a folder, in byte order.
    package func names(in folder: String) throws(Failure) -> [String] {
        guard let stream = opendir(resolve(folder)) else {
            throw Failure(path: folder, "cannot read the folder: \(SystemError.last)")
        }
        defer { closedir(stream) }
        var names: [String] = []
        while let entry = readdir(stream) {
            // An entry is only as long as its name, so the whole `d_name` array must not be copied.
            guard let field = entry.pointer(to: \.d_name) else { continue }
            let name = String(cString: UnsafeRawPointer(field).assumingMemoryBound(to: CChar.self))
            if name != ".", name != ".." { names.append(name) }
        }
        return names.sorted { $0.utf8.lexicographicallyPrecedes($1.utf8) }
    }

    package func createFolder(_ path: String) throws(Failure) {
        guard kind(of: path) != .folder else { return }
        let parent = Path.folder(of: path)
        if parent != path { try createFolder(parent) }
        guard mkdir(resolve(path), 0o777) != 0 else { return }
        let error = SystemError.last
        guard kind(of: path) == .folder else { throw Failure("cannot create the folder \(path): \(error)") }
    }

    package func remove(_ path: String) throws(Failure) {
        guard unlink(resolve(path)) == 0 || errno == ENOENT else {
            throw Failure("cannot remove \(path): \(SystemError.last)")
        }
    }

    /// Writes a file that appears whole or not at all.
    package func write(_ bytes: [UInt8], to path: String) throws(Failure) {
        let file = try beginReplacing(path)
        do {
            try file.write(bytes)
            try file.commit()
        } catch {
            file.discard()
            throw error
        }
    }

    package func beginReplacing(_ path: String) throws(Failure) -> PendingFile {
        do {
            return try PendingFile(replacing: path, in: self)
        } catch {
            throw Failure("cannot write \(path): \(error)")
        }
    }

    package func status(of path: String) -> stat? {
        var status = stat()
        return stat(resolve(path), &status) == 0 ? status : nil
    }
}
