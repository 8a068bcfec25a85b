import MusterCore
import MusterModel
import MusterReports

enum ShowCommand: Command {
    static var name: String { "show" }

    static var syntax: Syntax {
        Syntax(
            summary: "Show one requirement with its context, its answer, its evidence and its history",
            operands: [.requirementID()],
            options: [.format(.text, .json), .testResults, .output],
            examples: ["muster show server-accept-any-port --tests results.jsonl"])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        let record = try Project.open(in: environment.workspace, toWrite: false)
            .record(of: arguments.operands[0], testReports: arguments.values(.testResults))
        if arguments.format == .json {
            try environment.emit(arguments, record.json)
        } else {
            try environment.emit(to: arguments.value(.output), record.text)
        }
        return .done
    }
}
