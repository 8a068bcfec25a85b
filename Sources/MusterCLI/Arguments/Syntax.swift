/// What a command accepts. The parser, the help and the shell completions all read this.
struct Syntax: Sendable {
    /// One line, without a full stop.
    var summary: String
    /// Further paragraphs for `--help`, already wrapped.
    var discussion: String = ""
    var operands: [Operand] = []
    var options: [Option] = []
    /// Whole command lines.
    var examples: [String]
}

/// What may stand in a place on the command line.
enum ValueKind: Hashable, Sendable {
    case text, file, folder
    case choice([String])
    /// Any text, for which a shell offers these words.
    case suggestion([String])
}

/// A positional argument.
struct Operand: Sendable {
    enum Count: Sendable {
        case one, optional, oneOrMore, any

        var mayBeAbsent: Bool { self == .optional || self == .any }
        var repeats: Bool { self == .oneOrMore || self == .any }
    }

    var name: String
    var kind: ValueKind
    var count: Count
    /// The name of an option that stands in its place.
    var replacedBy: String?
    var help: String

    init(_ name: String, _ kind: ValueKind = .text, count: Count = .one, replacedBy: String? = nil, help: String) {
        self.name = name
        self.kind = kind
        self.count = count
        self.replacedBy = replacedBy
        self.help = help
    }
}

/// A flag, or an option that takes a value.
struct Option: Sendable {
    /// With its two hyphens.
    var name: String
    var shortName: String?
    /// Nil for a flag.
    var value: (placeholder: String, kind: ValueKind)?
    var isRepeatable: Bool = false
    var help: String

    static func flag(_ name: String, help: String) -> Option {
        Option(name: name, help: help)
    }

    static func value(
        _ name: String, _ placeholder: String, _ kind: ValueKind = .text, isRepeatable: Bool = false, help: String
    ) -> Option {
        Option(name: name, value: (placeholder, kind), isRepeatable: isRepeatable, help: help)
    }

    static func choice<Choice: RawRepresentable<String>>(
        _ name: String, _ choices: [Choice], isRepeatable: Bool = false, help: String
    ) -> Option {
        let words = choices.map(\.rawValue)
        // `joined` would have the runtime search its tables, on every run.
        let placeholder = words.dropFirst().reduce(words.first ?? "") { $0 + "|" + $1 }
        return Option(
            name: name, value: (placeholder, .choice(words)), isRepeatable: isRepeatable, help: help)
    }
}
