import MusterCore
import MusterModel

enum CorrectCommand: Command {
    static var name: String { "correct" }

    private static var role: Option { .role(help: "who must comply; give it once for each", isRepeatable: true) }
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
    private static var rename: Option {
        .value("--rename", "NEW_ID", help: "give it another id, with its answer and its unwritten stub")
    }
    private static var reset: Option { .flag("--reset", help: "undo --role and --ignore") }

    static var syntax: Syntax {
        Syntax(
            summary: "Correct what muster found: a role, an id, a false or missing requirement, or a match",
            discussion: "Corrections belong to the id, so they outlive updates.",
            operands: [.requirementID()],
            options: [role, ignore, add, section, level, link, unlink, rename, reset],
            examples: [
                "muster correct use-exact-match --role server",
                "muster correct server-be-documented --ignore \"a duty of registrants, not of software\"",
                "muster correct server-log-failures --add \"Failures are logged.\" --section 8.2 --role server",
                "muster correct server-allow-any-port --link server-accept-ephemeral-ports",
            ])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        let actions = [ignore, add, link, unlink, rename, reset].filter(arguments.has)
        guard actions.count <= 1 else { throw .usage("\(actions[0].name) and \(actions[1].name) do not go together") }
        guard !actions.isEmpty || arguments.has(role) else {
            throw .usage("give one of --role, --ignore, --add, --link, --unlink, --rename and --reset")
        }
        if !arguments.has(add), let option = [section, level].first(where: arguments.has) {
            throw .usage("\(option.name) needs --add")
        }
        if let option = [ignore, add].first(where: { arguments.value($0)?.allSatisfy(\.isWhitespace) == true }) {
            throw .usage("\(option.name) needs some text")
        }

        let correction = try correction(arguments)
        var project = try Project.open(in: environment.workspace, toWrite: true)
        let (id, results) = try project.correct(arguments.operands[0], correction, owners: arguments.roles)
        try environment.print(Printable.line("\(id): \(results.joined(separator: "; "))") + "\n")
        return .done
    }

    private static func correction(_ arguments: Arguments) throws(Failure) -> Project.Correction? {
        if let target = arguments.value(link) { return .link(to: target) }
        if let reason = arguments.value(ignore) { return .ignore(reason: reason) }
        if let id = arguments.value(rename) { return .rename(to: id) }
        if arguments.has(unlink) { return .unlink }
        if arguments.has(reset) { return .reset }
        guard let sentence = arguments.value(add) else { return nil }
        guard let section = arguments.value(section) else { throw .usage("--add needs --section N") }
        let level: Level = arguments.choice(level) ?? .must
        let keyword = Keyword(rawValue: level.rawValue.uppercased()) ?? .must
        return .add(Answer.Addition(section: section, keyword: keyword, sentence: sentence))
    }
}
