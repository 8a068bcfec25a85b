import MusterCore
import MusterModel
import MusterSystem

/// The command-line tool.
package enum Muster {
    static var commands: [any Command.Type] { Job.all.flatMap(\.commands) }

    /// Runs the process's own command line, and exits.
    package static func main() -> Never {
        Heap.prepare()
        CurrentProcess.turnWriteSignalsIntoErrors()
        CurrentProcess.exit(run(Array(CommandLine.arguments.dropFirst()), in: .process).rawValue)
    }

    /// Runs `words`, the command line without the program's name.
    package static func run(_ words: [String], in environment: Environment) -> ExitStatus {
        do throws(Failure) {
            switch words.first {
            case nil:
                environment.writeToStandardError(Array(Help.overview(of: Job.all).utf8))
                return .failed
            case "--version":
                try environment.print("muster \(Workspace.release)\n")
            case "help", "--help", "-h":
                if let name = words.dropFirst().first, !["help", "--help", "-h"].contains(name) {
                    try environment.print(Help.page(for: command(named: name)))
                } else {
                    try environment.print(Help.overview(of: Job.all))
                }
            case let name?:
                return try run(command(named: name), words.dropFirst(), in: environment)
            }
            return .done
        } catch {
            environment.workspace.report(error)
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
        var environment = environment
        let options = command.syntax.options.filter { $0.value?.kind == .file && $0.name != Option.output.name }
        var inputs = ProtectedFiles()
        for input in arguments.operands + options.flatMap(arguments.values) {
            inputs.add(operand: input, in: environment.workspace)
        }
        if let output = arguments.value(.output), output != "-" {
            environment.workspace.result = (output, environment.files)
            if let root = Project.root(from: environment.files) { inputs.addStoredFiles(ofProjectAt: root) }
            try environment.workspace.checkResult(spares: Project.protecting(inputs, around: environment.workspace))
        }
        environment.workspace.inputs = inputs
        let status = try command.run(arguments, in: environment)
        if let warning = warningOfOtherFormat(arguments, command.syntax) { environment.workspace.warn(warning) }
        return status
    }

    /// An extension does not choose the format, though people expect it to.
    private static func warningOfOtherFormat(_ arguments: Arguments, _ syntax: Syntax) -> String? {
        guard arguments.format == nil, let path = arguments.value(.output), let named = Format(ofFile: path),
            case .choice(let formats)? = syntax.options.first(where: { $0.name == Option.format().name })?.value?.kind,
            let usual = formats.first, formats.dropFirst().contains(named.rawValue)
        else { return nil }
        return "\(path) is written as \(usual), whatever its extension; for \(named), add --format \(named)"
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
