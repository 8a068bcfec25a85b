import MusterCore
import MusterModel
import MusterReports

enum ShowCommand: Command {
    static var name: String { "show" }

    private static var cite: Option { .flag("--cite", help: "only print a comment that cites it, to paste into code") }

    static var syntax: Syntax {
        Syntax(
            summary: "Show one requirement with its context, its answer, its evidence and its history",
            operands: [.requirementID()],
            options: [.format(.text, .json), .role(help: "show its own answer"), cite, .testResults, .output],
            examples: ["muster show server-accept-any-port --tests results.jsonl"])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        let record = try Project.open(in: environment.workspace, toWrite: false)
            .record(of: arguments.operands[0], role: arguments.role, testReports: arguments.values(.testResults))
        if arguments.has(cite) {
            guard arguments.format != .json else { throw .usage("--cite prints a comment, so it has no --format json") }
            guard !record.isRetired else { throw Failure("'\(record.tracked.id)' is retired, so it cannot be cited") }
            try environment.emit(arguments, record.citation)
        } else if arguments.format == .json {
            try environment.emit(arguments, record.json)
        } else {
            try environment.emit(to: arguments.value(.output), record.text)
        }
        return .done
    }
}
