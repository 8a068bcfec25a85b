import MusterModel
import MusterStorage

/// The command-line tool.
package enum Muster {
    package static var version: String { "0.1.0" }

    /// In the order that the help shows them.
    static var commands: [any Command.Type] {
        [
            ExtractCommand.self, ChecklistCommand.self, GenerateCommand.self, DiffCommand.self, HistoryCommand.self,
            FetchCommand.self, InitCommand.self,
            AssessCommand.self, UpdateCommand.self, CorrectCommand.self, StatusCommand.self, TypesCommand.self,
            TemplatesCommand.self, CompletionsCommand.self,
        ]
    }

    /// Runs the process's own command line, and exits.
    package static func main() -> Never {
        Heap.prepare()
        CurrentProcess.turnWriteSignalsIntoErrors()
        CurrentProcess.exit(run(Array(CommandLine.arguments.dropFirst()), in: .process))
    }

    /// Runs `words`, the command line without the program's name.
    package static func run(_ words: [String], in environment: Environment) -> ExitStatus {
        do throws(Failure) {
            switch words.first {
            case nil:
                environment.writeToStandardError(Array(Help.overview(of: commands).utf8))
                return .failed
            case "--version":
                try environment.print("muster \(version)\n")
            case "help", "--help", "-h":
                if let name = words.dropFirst().first, !["help", "--help", "-h"].contains(name) {
                    try environment.print(Help.page(for: command(named: name)))
                } else {
                    try environment.print(Help.overview(of: commands))
                }
            case let name?:
                return try run(command(named: name), words.dropFirst(), in: environment)
            }
            return .done
        } catch {
            environment.report(error)
            if error.isUsage { environment.note(usageHint(for: words.first)) }
            return .failed
        }
    }

    private static func run(
        _ command: any Command.Type, _ words: ArraySlice<String>, in environment: Environment
    ) throws(Failure) -> ExitStatus {
        let arguments = try Arguments(parsing: words, as: command.syntax)
        if arguments.wantsHelp {
            try environment.print(Help.page(for: command))
            return .done
        }
        if let output = arguments.value(.output) {
            let options = command.syntax.options.filter { $0.value?.kind == .file && $0.name != Option.output.name }
            try check(output, spares: arguments.operands + options.flatMap(arguments.values), in: environment.files)
        }
        return try command.run(arguments, in: environment)
    }

    private static func check(_ output: String, spares inputs: [String], in files: FileSystem) throws(Failure) {
        if inputs.contains(where: { files.isSameFile($0, output) }) {
            throw Failure(path: output, "the result would overwrite this input; give -o another file")
        }
        let stored = [ConfigurationFile.name, LockFile.name, AnswersFile.name]
        if let name = files.realPath(of: output).map(Path.name), stored.contains(name) {
            throw Failure(path: output, "the result would overwrite a project's \(name); give -o another file")
        }
    }

    private static func command(named name: String) throws(Failure) -> any Command.Type {
        if let command = commands.first(where: { $0.name == name }) { return command }
        let known = commands.map { $0.name } + ["help", "--help", "--version"]
        let noun = name.hasPrefix("-") ? "option" : "command"
        throw .usage("unknown \(noun) '\(name)'" + Suggestion.hint(for: name, among: known))
    }

    private static func usageHint(for name: String?) -> String {
        guard let command = commands.first(where: { $0.name == name }) else {
            return "'muster --help' lists the commands."
        }
        return "\(Help.usage(of: command)); 'muster \(command.name) --help' says more."
    }
}
