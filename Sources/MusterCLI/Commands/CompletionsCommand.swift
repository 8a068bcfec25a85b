import MusterModel

enum CompletionsCommand: Command {
    static var name: String { "completions" }

    static var syntax: Syntax {
        Syntax(
            summary: "Print a shell's completion script",
            operands: [Operand("SHELL", .choice(["bash", "zsh"]), help: "bash or zsh")],
            options: [.output],
            examples: [#"eval "$(muster completions bash)""#, "muster completions zsh -o ~/.zfunc/_muster"])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        let script = arguments.operands == ["bash"] ? Completions.bash : Completions.zsh
        try environment.emit(to: arguments.value(.output)) { _ in Array(script(Muster.commands).utf8) }
        return .done
    }
}
