internal import MusterCore
internal import MusterModel
internal import MusterSystem
internal import Synchronization

/// One call of the library: a workspace with no standard input, whose warnings are kept and not printed.
final class Call: Sendable {
    private let notices = Mutex<[Notice]>([])

    var warnings: [MusterWarning] { notices.withLock { $0.map(MusterWarning.init) } }

    /// - Parameter directory: What relative paths start from; nil for the process's working directory.
    func workspace(in directory: String? = nil) -> Workspace {
        Workspace(
            files: FileSystem(directory: directory), standardInput: FileDescriptor(-1),
            variables: CurrentProcess.variables
        ) { notice in self.notices.withLock { $0.append(notice) } }
    }
}
