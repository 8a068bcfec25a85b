import MusterModel

enum AssessCommand: Command {
    static var name: String { "assess" }

    private static var note: Option {
        .value("--note", "TEXT", help: "the evidence or the reason (default: keep the note; \"\" clears it)")
    }

    static var syntax: Syntax {
        Syntax(
            summary: "Record how far the implementation meets a requirement",
            discussion:
                "The answer holds until the requirement changes. Assessing it again makes a stale answer current.",
            operands: [
                .requirementID,
                Operand(
                    "ANSWER", .choice(Assessment.allCases.map(\.rawValue)),
                    help: "supported, partial, unsupported or not-applicable"),
            ],
            options: [note],
            examples: ["muster assess server-allow-any-port supported --note \"see RedirectURI.matches\""])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        guard let assessment = Assessment(rawValue: arguments.operands[1]) else { throw .usage("unknown ANSWER") }
        var project = try Project.open(in: environment, toWrite: true)
        var (tracker, id) = try project.find(arguments.operands[0])
        guard tracker.answers[id]?.ignoreReason == nil else {
            throw Failure("'\(id)' is ignored; 'muster correct \(id) --reset' brings it back")
        }
        tracker.assess(id, as: assessment, note: arguments.value(note))
        project.store(tracker)
        try project.save()
        let open = tracker.status.requirements.count(where: \.isOpen)
        try environment.print("\(id): \(assessment.rawValue) (\(open) still open in \(tracker.name))\n")
        return .done
    }
}

extension Operand {
    static var requirementID: Operand {
        Operand("ID", help: "a requirement's id, or Name/ID where several specifications have it")
    }
}
