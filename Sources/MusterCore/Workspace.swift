import MusterModel
import MusterSystem

/// What a use case may touch outside, and where its warnings go. MusterCore itself prints nothing.
package struct Workspace: Sendable {
    /// The version of muster.
    package static var release: String { "0.2.0" }

    package var files: FileSystem
    package let standardInput: FileDescriptor
    /// A function, because most use cases never look.
    package let variables: @Sendable () -> [String: String]
    /// The files that were given to be read.
    package var inputs: ProtectedFiles = ProtectedFiles()
    /// The file that the caller will write its result to, and where that path starts.
    package var result: (path: String, files: FileSystem)?
    private let collect: @Sendable (Notice) -> Void

    package init(
        files: FileSystem, standardInput: FileDescriptor, variables: @escaping @Sendable () -> [String: String],
        collect: @escaping @Sendable (Notice) -> Void
    ) {
        self.files = files
        self.standardInput = standardInput
        self.variables = variables
        self.collect = collect
    }

    package func report(_ failure: Failure) {
        collect(Notice(severity: .error, location: failure.location, message: failure.message))
    }

    package func report(_ diagnostic: Diagnostic, in path: String) {
        collect(
            Notice(
                severity: diagnostic.severity, location: "\(diagnostic.path ?? path):\(diagnostic.line)",
                message: diagnostic.message))
    }

    package func warn(_ message: String) {
        collect(Notice(severity: .warning, location: nil, message: message))
    }
}

/// Something that a use case has to tell, and that does not stop it.
package struct Notice: Hashable, Sendable {
    package var severity: Diagnostic.Severity
    /// `path:line`, or nil where it is about no file.
    package var location: String?
    package var message: String
}
