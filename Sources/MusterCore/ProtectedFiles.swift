import MusterModel
import MusterStorage
import MusterSystem

/// The files that no output may land on: a command's inputs, and the stored files of any project.
package struct ProtectedFiles: Sendable {
    package static var storedNames: [String] { [ConfigurationFile.name, LockFile.name, AnswersFile.name] }

    private struct Entry {
        let identity: FileIdentity
        /// What to call it in a message.
        let description: String
    }

    private var entries: [Entry] = []

    package init() {}

    package mutating func add(_ path: String, in files: FileSystem, as description: String = "this input") {
        if let identity = FileIdentity(path, in: files) {
            entries.append(Entry(identity: identity, description: description))
        }
    }

    /// Adds the file that a command line names, where `-` is the one on standard input.
    package mutating func add(operand: String, in workspace: Workspace) {
        guard operand == "-" else { return add(operand, in: workspace.files) }
        if let identity = FileIdentity(workspace.standardInput) {
            entries.append(Entry(identity: identity, description: "this input"))
        }
    }

    /// A stored file can be a link to a file of another name.
    package mutating func addStoredFiles(ofProjectAt root: FileSystem) {
        for name in Self.storedNames { add(name, in: root, as: "a project's \(name)") }
    }

    /// What a write to `path` would overwrite, or nil where that is none of these.
    package func victim(of path: String, in files: FileSystem) -> String? {
        let destination = files.destination(of: path)
        let names = [Path.name(of: path), Path.name(of: destination)]
        if let name = names.first(where: Self.storedNames.contains) { return "a project's \(name)" }
        return FileIdentity(destination, in: files).flatMap { identity in
            entries.last { $0.identity == identity }?.description
        }
    }
}

extension Workspace {
    /// Stops the command if `-o` names one of `protected`.
    package func checkResult(spares protected: ProtectedFiles) throws(Failure) {
        guard let result, let victim = protected.victim(of: result.path, in: result.files) else { return }
        throw Failure(path: result.path, "the result would overwrite \(victim); give -o another file")
    }
}
