import MusterCore
import MusterModel
import MusterReports
import MusterSystem

/// Everything outside that a command can touch. Tests make their own, to run commands in their own process.
package struct Environment: Sendable {
    var workspace: Workspace
    let standardOutput: FileDescriptor
    let standardError: FileDescriptor

    var files: FileSystem { workspace.files }

    /// - Parameter directory: What relative paths start from; nil for the process's working directory.
    package init(
        directory: String?, standardInput: Int32, standardOutput: Int32, standardError: Int32,
        variables: @escaping @Sendable () -> [String: String]
    ) {
        let errors = FileDescriptor(standardError)
        self.standardOutput = FileDescriptor(standardOutput)
        self.standardError = errors
        workspace = Workspace(
            files: FileSystem(directory: directory), standardInput: FileDescriptor(standardInput), variables: variables
        ) { Self.write($0, to: errors, isColored: Self.display(of: errors, variables).isColored) }
    }

    static var process: Environment {
        Environment(
            directory: nil, standardInput: 0, standardOutput: 1, standardError: 2, variables: CurrentProcess.variables)
    }

    /// Colour and wrapping are for terminals only.
    func display(of stream: FileDescriptor) -> Display { Self.display(of: stream, workspace.variables) }

    private static func display(of stream: FileDescriptor, _ variables: () -> [String: String]) -> Display {
        guard stream.isTerminal else { return .plain }
        let variables = variables()
        let isColored = variables["NO_COLOR", default: ""].isEmpty && variables["TERM"] != "dumb"
        return Display(isColored: isColored, width: min(max(stream.terminalWidth ?? 100, 40), 120))
    }

    // MARK: Results

    /// Gives `body` the file that `path` names, or else standard output. A file appears whole or not at all.
    func withOutput<Value>(
        to path: String?, _ body: (inout Output) throws(Failure) -> Value
    ) throws(Failure) -> Value {
        guard let path, path != "-" else {
            var output = Output(standardOutput, name: nil, display: display(of: standardOutput))
            return try body(&output)
        }
        let file = try files.beginReplacing(path)
        var output = Output(file.descriptor, name: path, display: .plain)
        do {
            let value = try body(&output)
            try file.commit()
            return value
        } catch {
            file.discard()
            throw error
        }
    }

    /// Writes a result that is made in one piece.
    func emit(to path: String?, _ render: (Display) throws(Failure) -> [UInt8]) throws(Failure) {
        try withOutput(to: path) { output throws(Failure) in try output.write(render(output.display)) }
    }

    /// Writes muster's own words, such as its help, to standard output.
    func print(_ text: String) throws(Failure) {
        try emit(to: nil) { _ in Array(text.utf8) }
    }

    // MARK: Diagnostics

    /// A line on standard error that is about no place in a file.
    func note(_ text: String) {
        writeToStandardError(Array((Printable.line(text) + "\n").utf8))
    }

    func writeToStandardError(_ bytes: [UInt8]) {
        // There is nowhere left to report that this failed.
        try? standardError.write(bytes)
    }

    private static func write(_ notice: Notice, to stream: FileDescriptor, isColored: Bool) {
        // Unwrapped, for the editors that read these lines.
        var text = TerminalText(Display(isColored: isColored, width: nil))
        let severity = TextRun(notice.severity.rawValue + ":", notice.severity == .error ? .red : .yellow)
        text.line(TextRun((notice.location ?? "muster") + ":", .bold), " ", severity, " \(notice.message)")
        try? stream.write(text.bytes)
    }
}
