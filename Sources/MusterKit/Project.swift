internal import MusterCore
internal import MusterModel
internal import MusterSystem

/// A folder with a `muster.json`, in which a team keeps its answers to one or more specifications.
///
/// The value only says where the project is. It holds nothing open, and each ``status(testResults:for:)`` reads the
/// files as they are then, after waiting for any command that is changing them.
public struct Project: Codable, Hashable, Sendable {
    /// Where a project stands, as `muster status` finds it.
    public struct Status: Codable, Hashable, Sendable {
        /// Each of the project's specifications.
        public let specifications: [TrackedSpecification]
        /// What needs a look, such as a document that has changed since the project read it. A relative path starts at
        /// the project's folder.
        public let warnings: [MusterWarning]

        private enum CodingKeys: String, CodingKey {
            case specifications = "specs"
            case warnings
        }

        /// The specification that the project calls `name`; nil where it has none.
        public subscript(name: String) -> TrackedSpecification? { specifications.first { $0.name == name } }
    }

    /// The absolute path of the folder that holds `muster.json`.
    public let path: String

    /// Finds the project in a folder, or in the nearest one above it.
    ///
    /// - Parameter path: Any folder or file of the project. In a test, `#filePath` will do.
    public init(containing path: String) throws(MusterError) {
        let files = FileSystem(directory: nil)
        guard let kind = files.kind(of: path) else {
            throw MusterError(.unreadableFile, Failure(path: path, "no such file or folder"))
        }
        self.path = try Self.root(from: kind == .folder ? path : Path.folder(of: path))
    }

    /// Reads the answers, searches the code for citations, and sets test results beside them. It writes nothing.
    ///
    /// - Parameters:
    ///   - testResults: The paths of files with test results, as for `--tests`.
    ///   - audience: A role's word, or a party's id or name, for only its requirements and its own answers.
    public func status(testResults: [String] = [], for audience: String? = nil) throws(MusterError) -> Status {
        let reports = try testResults.map(Self.absolutePath)
        // A project further up must not stand in for one that is gone.
        guard try Self.root(from: path) == FileSystem(directory: nil).realPath(of: path) else {
            throw Self.noProject(in: path)
        }
        return try OwnThread.run { () throws(MusterError) in try readStatus(reports: reports, for: audience) }
    }

    private func readStatus(reports: [String], for audience: String?) throws(MusterError) -> Status {
        let call = Call()
        let project = try MusterError.coded(.invalidProject) { () throws(Failure) in
            try MusterCore.Project.open(in: call.workspace(in: path), toWrite: false)
        }
        do {
            let standing = try project.status(testReports: reports, role: audience)
            return Status(
                specifications: standing.specifications.map(TrackedSpecification.init), warnings: call.warnings)
        } catch {
            if let file = Place(error.location).path, reports.contains(file) {
                throw MusterError(.invalidTestResults, error)
            }
            let blamesAudience = audience != nil && (try? project.status()) != nil
            throw MusterError(blamesAudience ? .invalidArgument : .invalidProject, error)
        }
    }

    private static func root(from folder: String) throws(MusterError) -> String {
        guard let root = MusterCore.Project.root(from: FileSystem(directory: folder))?.directory else {
            throw noProject(in: folder)
        }
        return root
    }

    private static func noProject(in folder: String) -> MusterError {
        MusterError(.noProject, Failure("no project at \(folder); 'muster init SPEC --name Name' starts one"))
    }

    /// A project reads from its own folder, and would take a path that leads nowhere for a git revision.
    private static func absolutePath(ofFile path: String) throws(MusterError) -> String {
        let files = FileSystem(directory: nil)
        guard let kind = files.kind(of: path), kind != .folder else {
            throw MusterError(.unreadableFile, Failure(path: path, "no such file"))
        }
        return Path.join(files.realPath(of: ".") ?? ".", path)
    }
}
