import MusterCore
import MusterModel
import MusterSystem

enum ReviewCommand: Command {
    static var name: String { "review" }

    private static var specificationName: Option { .value("--name", "Name", help: "only this specification") }
    private static var all: Option { .flag("--all", help: "go on to what was unanswered before any update") }

    static var syntax: Syntax {
        Syntax(
            summary: "Walk through the stale answers and the new requirements, a key for each",
            discussion: """
                Each answer is saved at once, so you can quit at any time and go on later. A group is the stale answers whose
                requirements had the same edit, or the new requirements of one section.
                """,
            options: [specificationName, .role(help: "only its requirements, with its own answers"), all],
            examples: ["muster review"])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        let (name, includesOlder) = (arguments.value(specificationName), arguments.has(all))
        let waiting = try Project.open(in: environment.workspace, toWrite: false)
            .recordsToReview(in: name, role: arguments.role, includesOlder: includesOlder)
        guard !waiting.isEmpty else {
            let hint = includesOlder ? "" : "; --all goes through what has never had an answer"
            try environment.print("Nothing is stale or new\(hint).\n")
            return .done
        }
        guard environment.workspace.standardInput.isTerminal else {
            throw Failure(
                "review needs a terminal; in a script, use 'muster assess ID... --keep' or give another answer")
        }
        var review = Review(waiting, role: arguments.role, in: environment)
        try review.run()
        return .done
    }
}
