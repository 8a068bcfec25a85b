import MusterModel
import MusterReaders
import MusterSystem

// For the library, where a path is only ever a path: never standard input, a git revision or a glob.
extension Source {
    package init(file path: String, in workspace: Workspace) throws(Failure) {
        do {
            self = .file(try workspace.files.read(path, limit: ReadingLimits.fileSize))
        } catch {
            throw Failure(path: path, InputReader.cause(of: error, limit: ReadingLimits.fileSize))
        }
    }

    package init(folder path: String, matching glob: String?, in workspace: Workspace) throws(Failure) {
        guard workspace.files.kind(of: path) == .folder else { throw Failure(path: path, "no such folder") }
        let reader = FolderReader(workspace: workspace, limit: ReadingLimits.fileSize)
        self = .folder(try reader.readFromDisk(path, matching: glob))
    }

    /// A folder whose files were read before.
    package init(folder path: String, files: [(path: String, bytes: [UInt8])]) {
        self = .folder(Folder(location: path, files: files))
    }

    /// Only a folder's files have paths.
    package var files: [(path: String?, bytes: [UInt8])] {
        switch self {
        case .file(let bytes): [(nil, bytes)]
        case .folder(let folder): folder.files.map { ($0.path, $0.bytes) }
        }
    }
}
