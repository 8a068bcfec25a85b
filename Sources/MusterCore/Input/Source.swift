import MusterModel
import MusterSystem

/// What a SPEC argument names, as bytes.
package enum Source: Sendable {
    case file([UInt8])
    case folder(Folder)

    /// The files of a folder that may be part of its specification.
    package struct Folder: Sendable {
        /// The folder as the argument names it, without its glob: `spec`, `v1:spec` or `v1:`.
        var location: String
        /// In reading order, by their paths from the folder.
        var files: [(path: String, bytes: [UInt8])] = []

        /// How a message names one of the files.
        func path(of file: String) -> String { location.hasSuffix(":") ? location + file : Path.join(location, file) }
    }

    /// What a lock keeps the hash of. For a folder, that is each file's path and bytes.
    var bytes: [UInt8] {
        switch self {
        case .file(let bytes): bytes
        case .folder(let folder): folder.files.flatMap { Array($0.path.utf8) + [0] + $0.bytes + [0] }
        }
    }
}
