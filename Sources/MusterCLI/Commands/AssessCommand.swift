import MusterCore
import MusterModel

enum AssessCommand: Command {
    static var name: String { "assess" }

    private static var note: Option {
        .value("--note", "TEXT", help: "the reason, or how it is met (default: keep the note; \"\" clears it)")
    }

    private static var keep: Option {
        .flag("--keep", help: "in place of ANSWER: the earlier answer holds for the new wording")
    }

    private static var section: Option {
        .value("--section", "N", help: "in place of ID: every requirement of this section and its subsections")
    }
    private static var specificationName: Option {
        .value("--name", "Name", help: "with --section: which of the project's specifications")
    }
    private static var owner: Option { .value("--owner", "TEXT", help: "who looks after it") }
    private static var evidence: Option {
        .value("--evidence", "TEXT", help: "where the proof is: a link, a file, a ticket")
    }
    private static var until: Option {
        .value("--until", "YYYY-MM-DD", help: "the last day on which 'status --fail-on open' lets this gap pass")
    }

    static var syntax: Syntax {
        Syntax(
            summary: "Record how far the implementation meets a requirement",
            discussion:
                "The answer holds until the requirement changes. Assessing it again makes a stale answer current.\n"
                + "Several ids get the same answer; if one of them is wrong, none does.",
            operands: [
                .requirementID(count: .oneOrMore, replacedBy: section.name),
                Operand(
                    "ANSWER", .suggestion(Assessment.allCases.map(\.rawValue)), replacedBy: keep.name,
                    help: "supported, partial, unsupported or not-applicable; or Yes, No or N/A, in any case"),
            ],
            options: [
                note, keep, .role(help: "give it an answer of its own"), owner, evidence, until, section,
                specificationName,
            ],
            examples: [
                "muster assess server-allow-any-port supported --note \"see RedirectURI.matches\"",
                "muster assess server-support-pkce server-record-client-type supported",
                "muster assess server-support-pkce --keep",
                "muster assess server-support-pkce partial --owner Kim --until 2027-03-31 --note \"plain only\"",
                "muster assess --section 7.2 n/a --note \"no claimed addresses\"",
            ])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        let assessment = try arguments.has(keep) ? nil : Self.assessment(arguments.operands.last ?? "")
        var references = Array(arguments.operands.dropLast(arguments.has(keep) ? 0 : 1))
        if arguments.has(keep), let word = references.first(where: { Assessment(words: $0) != nil }) {
            throw .usage("give '\(word)' or --keep, not both")
        }
        guard arguments.has(section) || !arguments.has(specificationName) else {
            throw .usage("--name needs --section; for an id, write Name/ID")
        }
        let details = try details(arguments)
        var project = try Project.open(in: environment.workspace, toWrite: true)
        if let section = arguments.value(section) {
            references = try project.references(
                inSection: section, of: arguments.values(specificationName), role: arguments.role)
        }
        let recorded = try project.assess(references, as: assessment, note: arguments.value(note), details: details)
        let lines = recorded.map {
            "\($0.id): \($0.assessment.rawValue) (\($0.openCount) still open in \($0.specification))\n"
        }
        try environment.print(lines.joined())
        return .done
    }

    private static func details(_ arguments: Arguments) throws(Failure) -> AnswerDetails {
        var details = AnswerDetails(
            role: arguments.role, owner: arguments.value(owner), evidence: arguments.value(evidence))
        guard let text = arguments.value(until) else { return details }
        guard text.isEmpty || Day(text) != nil else { throw .usage("--until takes a day as YYYY-MM-DD, not '\(text)'") }
        details.until = .some(Day(text))
        return details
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
    static func requirementID(count: Count = .one, replacedBy: String? = nil) -> Operand {
        Operand(
            "ID", count: count, replacedBy: replacedBy,
            help: "a requirement's id, or Name/ID where several specifications have it")
    }
}
