import MusterModel
import MusterTracking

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
        let targets = try project.findAll(arguments.operands.dropLast())
        var results: [String: ArraySlice<Tracker.Assessed>] = [:]
        for (name, members) in Dictionary(grouping: targets, by: \.name).sorted(by: { $0.key < $1.key }) {
            var tracker = try project.tracker(for: project.entry(named: name))
            let ids = members.map(\.id)
            if let id = ids.first(where: { tracker.answers[$0]?.ignoreReason != nil }) {
                throw Failure("'\(id)' is ignored; 'muster correct \(id) --reset' brings it back")
            }
            results[name] = tracker.assess(ids, as: assessment, note: arguments.value(note))[...]
            project.store(tracker)
        }
        var (output, warnings) = ("", [String]())
        for (name, id) in targets {
            guard let result = results[name]?.popFirst() else { continue }
            if !arguments.has(note), let kept = result.before.note, let was = result.before.assessment,
                was != assessment
            {
                warnings.append("\(id) keeps the note that it had as \(was.rawValue), \"\(kept)\"; --note replaces it")
            }
            if assessment == .notApplicable, result.after.note == nil, result.after.requirement.level != .may {
                warnings.append("\(id) has no reason for not applying; give one with --note")
            }
            output += "\(id): \(assessment.rawValue) (\(result.openCount) still open in \(name))\n"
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
