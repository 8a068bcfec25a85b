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
                "The answer holds until the requirement changes. Assessing it again makes a stale answer current.\n"
                + "Several ids get the same answer; if one of them is wrong, none does.",
            operands: [
                .requirementID(count: .oneOrMore),
                Operand(
                    "ANSWER", .choice(Assessment.allCases.map(\.rawValue)),
                    help: "supported, partial, unsupported or not-applicable"),
            ],
            options: [note],
            examples: [
                "muster assess server-allow-any-port supported --note \"see RedirectURI.matches\"",
                "muster assess server-support-pkce server-record-client-type supported",
            ])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        guard let assessment = arguments.operands.last.flatMap(Assessment.init) else { throw .usage("unknown ANSWER") }
        var project = try Project.open(in: environment, toWrite: true)
        var (output, warnings) = ("", [String]())
        for reference in arguments.operands.dropLast() {
            var (tracker, id) = try project.find(reference)
            guard tracker.answers[id]?.ignoreReason == nil else {
                throw Failure("'\(id)' is ignored; 'muster correct \(id) --reset' brings it back")
            }
            let earlier = tracker.tracked(id)
            tracker.assess(id, as: assessment, note: arguments.value(note))
            project.store(tracker)
            if !arguments.has(note), let kept = earlier?.note, let was = earlier?.assessment, was != assessment {
                warnings.append("\(id) keeps the note that it had as \(was.rawValue), \"\(kept)\"; --note replaces it")
            }
            if assessment == .notApplicable, tracker.answers[id]?.note == nil, earlier?.requirement.level != .may {
                warnings.append("\(id) has no reason for not applying; give one with --note")
            }
            let open = tracker.status.requirements.count(where: \.isOpen)
            output += "\(id): \(assessment.rawValue) (\(open) still open in \(tracker.name))\n"
        }
        try project.save()
        for warning in warnings { environment.warn(warning) }
        try environment.print(output)
        return .done
    }
}

extension Operand {
    static func requirementID(count: Count = .one) -> Operand {
        Operand("ID", count: count, help: "a requirement's id, or Name/ID where several specifications have it")
    }
}
