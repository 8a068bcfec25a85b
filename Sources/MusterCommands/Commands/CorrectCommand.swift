import MusterDiff
import MusterModel
import MusterRendering
import MusterTracking

enum CorrectCommand: Command {
    static var name: String { "correct" }

    private static var role: Option {
        var option = Option.role(help: "who must comply; give it once for each role")
        option.isRepeatable = true
        return option
    }
    private static var ignore: Option { .value("--ignore", "REASON", help: "it is no requirement") }
    private static var add: Option {
        .value("--add", "SENTENCE", help: "add a requirement that has no keyword, under a new ID")
    }
    private static var section: Option { .value("--section", "N", help: "with --add: its section") }
    private static var level: Option {
        .choice("--level", Level.allCases, help: "with --add: its level (default: must)")
    }
    private static var link: Option {
        .value("--link", "NEW_ID", help: "ID lives on as the requirement that now has NEW_ID")
    }
    private static var unlink: Option {
        .flag("--unlink", help: "the match is wrong: retire ID, and give its requirement a new id")
    }
    private static var reset: Option { .flag("--reset", help: "undo --role and --ignore") }

    static var syntax: Syntax {
        Syntax(
            summary: "Correct what muster found: a role, a false or missing requirement, or a match",
            discussion: "Corrections belong to the id, so they outlive updates.",
            operands: [.requirementID()],
            options: [role, ignore, add, section, level, link, unlink, reset],
            examples: [
                "muster correct use-exact-match --role server",
                "muster correct server-be-documented --ignore \"a duty of registrants, not of software\"",
                "muster correct server-log-failures --add \"Failures are logged.\" --section 8.2 --role server",
                "muster correct server-allow-any-port --link server-accept-ephemeral-ports",
            ])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        let actions = [ignore, add, link, unlink, reset].filter(arguments.has)
        guard actions.count <= 1 else { throw .usage("\(actions[0].name) and \(actions[1].name) do not go together") }
        guard !actions.isEmpty || arguments.has(role) else {
            throw .usage("give one of --role, --ignore, --add, --link, --unlink and --reset")
        }
        if !arguments.has(add), let option = [section, level].first(where: arguments.has) {
            throw .usage("\(option.name) needs --add")
        }
        if let option = [ignore, add].first(where: { arguments.value($0)?.allSatisfy(\.isWhitespace) == true }) {
            throw .usage("\(option.name) needs some text")
        }

        var project = try Project.open(in: environment, toWrite: true)
        let reference = arguments.operands[0]
        var (tracker, id) =
            arguments.has(add)
            ? try project.place(reference) : try project.find(reference, includesRetired: arguments.has(link))
        var results: [String] = []
        var answer = tracker.answers[id] ?? Answer()
        if let target = arguments.value(link) {
            let (_, new) = try project.find(target.contains("/" as Character) ? target : "\(tracker.name)/\(target)")
            guard tracker.link(id, to: new, judge: Differ.judge) else {
                throw Failure("--link needs two different requirements that muster found in \(tracker.name)")
            }
            let isStale = tracker.status.requirements.contains { $0.id == id && $0.isStale }
            results.append("takes over from \(new), which is retired" + (isStale ? "; its answer is stale" : ""))
        } else if arguments.has(unlink) {
            guard let fresh = tracker.unlink(id) else {
                throw Failure("'\(id)' was added by the project, so it has no match to undo")
            }
            results.append("retired; the requirement that had it is now \(fresh)")
        } else if let sentence = arguments.value(add) {
            guard let section = arguments.value(section) else { throw .usage("--add needs --section N") }
            let level: Level = arguments.choice(level) ?? .must
            let keyword = Keyword(rawValue: level.rawValue.uppercased()) ?? .must
            answer.addition = Answer.Addition(section: section, keyword: keyword, sentence: sentence)
            results.append("added to \(Heading(number: section, title: "").place) as a \(keyword.rawValue)")
        } else if let reason = arguments.value(ignore) {
            answer.ignoreReason = reason
            results.append("ignored")
        } else if arguments.has(reset) {
            (answer.roles, answer.ignoreReason) = (nil, nil)
            results.append("corrections undone")
        }
        if arguments.has(role) {
            let roles = arguments.values(role).compactMap(Role.init)
            answer.roles = Roles(members: roles)
            results.append("a duty of \(Roles(members: roles).label)")
        }
        tracker.answers[id] = answer
        project.store(tracker)
        try project.save()
        try environment.print(Printable.line("\(id): \(results.joined(separator: "; "))") + "\n")
        return .done
    }
}
