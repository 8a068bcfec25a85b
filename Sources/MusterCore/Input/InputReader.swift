import MusterModel
import MusterSystem

/// Gets the bytes that a SPEC argument names: a file, standard input, or a file in a git revision.
package struct InputReader: Sendable {
    package let workspace: Workspace
    /// The most bytes that an input may have.
    package let limit: Int

    package init(workspace: Workspace, limit: Int) {
        self.workspace = workspace
        self.limit = limit
    }

    /// Refuses a command line that names standard input twice, which would read it once and then find it empty.
    package static func checkStandardInputIsNamedOnce(in operands: [String]) throws(Failure) {
        guard operands.count(where: { $0 == "-" }) <= 1 else { throw .usage("standard input can be read only once") }
    }

    package func read(_ operand: String) throws(Failure) -> [UInt8] {
        do {
            if operand == "-" { return try workspace.standardInput.readAll(limit: limit) }
            return try workspace.files.read(operand, limit: limit)
        } catch {
            if error == .notFound, operand.hasPrefix("http://") || operand.hasPrefix("https://") {
                throw Failure(path: operand, "muster opens no URL; download the document, or use 'muster fetch'")
            }
            if error == .notFound, workspace.files.hasUndecodableName(operand) {
                throw Failure(path: operand, "the name is not UTF-8, so muster cannot open it; rename it")
            }
            // A file whose name holds a colon comes first.
            if error == .notFound, let object = GitObject(operand) {
                return try object.read(limit: limit, in: workspace)
            }
            throw Failure(path: operand, Self.cause(of: error, limit: limit))
        }
    }

    package static func cause(of error: SystemError, limit: Int) -> String {
        switch error {
        case .notFound: "no such file"
        case .isFolder: "this is a folder; name a file in it"
        case .tooLarge: "the file is larger than the limit of \(limit >> 20) MiB"
        default: "cannot read the file: \(error)"
        }
    }
}
