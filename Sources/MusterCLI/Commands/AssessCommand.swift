import MusterKit
import MusterModel

enum AssessCommand: Command {
    static var name: String { "assess" }

    private static var note: Option {
        .value("--note", "TEXT", help: "the evidence or the reason (default: keep the note; \"\" clears it)")
    }

    private static var keep: Option {
        .flag("--keep", help: "in place of ANSWER: the earlier answer holds for the new wording")
    }

    static var syntax: Syntax {
        Syntax(
            summary: "Record how far the implementation meets a requirement",
            discussion:
                "The answer holds until the requirement changes. Assessing it again makes a stale answer current.\n"
                + "Several ids get the same answer; if one of them is wrong, none does.",
            operands: [
                .requirementID(count: .oneOrMore),
                Operand(
                    "ANSWER", .suggestion(Assessment.allCases.map(\.rawValue)), replacedBy: keep.name,
                    help: "supported, partial, unsupported or not-applicable; or Yes, No or N/A, in any case"),
            ],
            options: [note, keep],
            examples: [
                "muster assess server-allow-any-port supported --note \"see RedirectURI.matches\"",
                "muster assess server-support-pkce server-record-client-type supported",
                "muster assess server-support-pkce --keep",
            ])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        let assessment = try arguments.has(keep) ? nil : Self.assessment(arguments.operands.last ?? "")
        let references = arguments.operands.dropLast(arguments.has(keep) ? 0 : 1)
        if arguments.has(keep), let word = references.first(where: { Assessment(rawValue: $0) != nil }) {
            throw .usage("give '\(word)' or --keep, not both")
        }
        var project = try Project.open(in: environment.workspace, toWrite: true)
        let recorded = try project.assess(Array(references), as: assessment, note: arguments.value(note))
        let lines = recorded.map {
            "\($0.id): \($0.assessment.rawValue) (\($0.openCount) still open in \($0.specification))\n"
        }
        try environment.print(lines.joined())
        return .done
    }

    private static func assessment(_ words: String) throws(Failure) -> Assessment {
        if let assessment = Assessment(words: words) { return assessment }
        let choices = Assessment.allCases.map(\.rawValue)
        throw .usage(
            "ANSWER takes one of \(choices.joined(separator: ", ")), yes, no, n/a, not '\(words)'"
                + Suggestion.hint(for: words, among: choices))
    }
}

extension Operand {
    static func requirementID(count: Count = .one) -> Operand {
        Operand("ID", count: count, help: "a requirement's id, or Name/ID where several specifications have it")
    }
}
