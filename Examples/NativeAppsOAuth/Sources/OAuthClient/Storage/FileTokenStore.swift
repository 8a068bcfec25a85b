import Foundation
import OAuthCore

/// Keeps each entry in a file that only its owner can read. That stops other users, but not the user's other programs.
package struct FileTokenStore: TokenStore {
    private let folder: String

    package init(folder: String) throws {
        let files = FileManager.default
        try files.createDirectory(
            atPath: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        // A folder that was already there can be anyone's.
        var status = stat()
        guard stat(folder, &status) == 0, status.st_uid == geteuid(), status.st_mode & 0o077 == 0 else {
            throw Failure("\(folder) must belong to you, and be closed to everyone else (chmod 700)")
        }
        self.folder = folder
    }

    package func read(_ key: String) throws -> Data? {
        do {
            return try Data(contentsOf: URL(filePath: path(for: key)))
        } catch CocoaError.fileReadNoSuchFile {
            return nil
        }
    }

    package func write(_ data: Data?, for key: String) throws {
        let path = path(for: key)
        guard let data else {
            guard unlink(path) == 0 || errno == ENOENT else { throw failure(at: path) }
            return
        }
        // The file is private from its first moment, and a crash cannot leave half of one in the entry's place.
        let draft = "\(path).\(Secret.random())"
        let descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw failure(at: path) }
        defer {
            close(descriptor)
            unlink(draft)
        }
        try FileHandle(fileDescriptor: descriptor).write(contentsOf: data)
        guard fsync(descriptor) == 0, rename(draft, path) == 0 else { throw failure(at: path) }
    }

    private func path(for key: String) -> String {
        "\(folder)/\(Secret.digest(key)).json"
    }

    private func failure(at path: String) -> Failure {
        Failure("cannot write \(path): \(String(cString: strerror(errno)))")
    }
}
