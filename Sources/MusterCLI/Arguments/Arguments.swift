import MusterModel

/// A command line that fits its command's syntax.
struct Arguments: Sendable {
    private(set) var operands: [String] = []
    /// `--help` was given, so the rest is not checked.
    private(set) var wantsHelp = false
    private var given: [(name: String, value: String)] = []

    func has(_ option: Option) -> Bool { value(option) != nil }

    func value(_ option: Option) -> String? { given.first { $0.name == option.name }?.value }

    func values(_ option: Option) -> [String] { given.filter { $0.name == option.name }.map(\.value) }

    func choice<Choice: RawRepresentable<String>>(_ option: Option) -> Choice? { value(option).flatMap(Choice.init) }

    init(parsing words: ArraySlice<String>, as syntax: Syntax) throws(Failure) {
        var words = words
        while let word = words.popFirst() {
            if word == "--" {
                operands += words
                break
            } else if word == "--help" || word == "-h" {
                wantsHelp = true
                return
            } else if word.utf8.first == UInt8(ascii: "-"), word != "-" {
                try takeOption(word, from: &words, among: syntax.options)
            } else {
                operands.append(word)
            }
        }
        try checkOperands(syntax.operands.filter { operand in !given.contains { $0.name == operand.replacedBy } })
    }

    private mutating func takeOption(
        _ word: String, from words: inout ArraySlice<String>, among options: [Option]
    ) throws(Failure) {
        let parts = word.utf8.split(separator: UInt8(ascii: "="), maxSplits: 1, omittingEmptySubsequences: false)
            .map { String(decoding: $0, as: UTF8.self) }
        let (name, attached) = (parts[0], parts.dropFirst().first)
        guard let option = options.first(where: { $0.name == name || $0.shortName == name }) else {
            throw .usage(
                "unknown option '\(name)'" + Suggestion.hint(for: name, among: options.map(\.name) + ["--help"]))
        }
        guard let (placeholder, kind) = option.value else {
            guard attached == nil else { throw .usage("\(name) takes no value") }
            return given.append((option.name, ""))
        }
        let next = words.first
        let isNextAnOption = options.contains { $0.name == next } || next == "--help"
        guard let value = attached ?? (isNextAnOption ? nil : words.popFirst()), !value.isEmpty || kind == .text else {
            throw .usage("\(name) needs a value: \(placeholder)")
        }
        guard option.isRepeatable || !has(option) else { throw .usage("\(option.name) is given more than once") }
        try Self.check(value, is: kind, for: option.name)
        given.append((option.name, value))
    }

    private func checkOperands(_ expected: [Operand]) throws(Failure) {
        if let missing = expected.dropFirst(operands.count).first, !missing.count.mayBeAbsent {
            throw .usage("missing \(missing.name): \(missing.help)")
        }
        // An operand that repeats takes all that the others leave.
        let share = max(operands.count - expected.count, 0) + 1
        let expected = expected.flatMap { repeatElement($0, count: $0.count.repeats ? share : 1) }
        if let extra = operands.dropFirst(expected.count).first {
            throw .usage("unexpected argument '\(extra)'")
        }
        for (value, operand) in zip(operands, expected) { try Self.check(value, is: operand.kind, for: operand.name) }
    }

    private static func check(_ value: String, is kind: ValueKind, for name: String) throws(Failure) {
        guard case .choice(let choices) = kind, !choices.contains(value) else { return }
        let list = choices.joined(separator: ", ")
        throw .usage("\(name) takes one of \(list), not '\(value)'" + Suggestion.hint(for: value, among: choices))
    }
}
