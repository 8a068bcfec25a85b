import MusterModel

/// A requirement that a test is about.
struct TestTarget: Hashable, Sendable {
    var specification: String
    var id: RequirementID
}

/// Says which requirements a test is named after. One look-up serves all specifications, so its cost does not grow
/// with their number.
struct TestIndex: Sendable {
    struct Match {
        var targets: [TestTarget] = []
        /// The targets come from the test's own name or label, and not from a suite's.
        var isByOwnName = false
        /// Those that a name fits equally well. It counts for none of them.
        var rivals: [TestTarget] = []
    }

    /// By their ids' letters and digits, which is all that `camelCase` keeps.
    private var targets: [[UInt8]: [TestTarget]] = [:]
    private let specifications: [String]
    private let names: NameFinder

    init(_ known: [(name: String, ids: [RequirementID])]) {
        specifications = known.map(\.name)
        names = NameFinder(specifications)
        for (name, ids) in known {
            for id in ids {
                targets[Self.letters(of: id.text.utf8), default: []].append(TestTarget(specification: name, id: id))
            }
        }
    }

    /// A test that has an id for its own name is about that, whatever its suite is called.
    func match(_ test: TestResult, named name: TestName) -> Match {
        var match = Match()
        let suites = name.containers + name.modules + test.suiteLabels.map { ArraySlice($0.utf8) }
        func add(_ candidates: [TestTarget], spelledBy part: TestName.Part) {
            guard candidates.count > 1 else { return match.targets += candidates }
            let chosen = choose(among: candidates, within: suites.filter { $0 != part })
            if chosen.count == 1 { match.targets += chosen } else { match.rivals += chosen }
        }
        // pytest, Go and XCTest run only what starts with "test", so there the word is no part of an id.
        let needsPrefix = test.language != .swift && test.language != .rust && name.modules.isEmpty
        add(candidates(for: name.function, prefersPrefix: needsPrefix), spelledBy: name.function)
        if let label = name.label { add(candidates(for: label, prefersPrefix: false), spelledBy: label) }
        for subtest in name.subtests { add(candidates(forGroup: subtest), spelledBy: subtest) }
        match.isByOwnName = !match.targets.isEmpty
        guard !match.isByOwnName, match.rivals.isEmpty else { return match }
        // A Go package is no suite.
        for suite in suites where test.language != .go { add(candidates(forGroup: suite), spelledBy: suite) }
        return match
    }

    /// What `ID` or `Name/ID` can mean in a property of `test`.
    func targets(of reference: String, in test: TestResult) -> [TestTarget] {
        let parts = reference.split(separator: "/", maxSplits: 1)
        guard let id = parts.last else { return [] }
        let candidates = (targets[Self.letters(of: id.utf8)] ?? []).filter {
            $0.id.text == id && (parts.count == 1 || $0.specification == parts[0])
        }
        return choose(among: candidates, within: ([test.container] + test.suiteLabels).map { ArraySlice($0.utf8) })
    }

    /// Of several, those of the specification that a suite or a module names. The longest name counts, so that
    /// `AuthPlusTests` does not mean `Auth`.
    private func choose(among candidates: [TestTarget], within suites: [TestName.Part]) -> [TestTarget] {
        guard candidates.count > 1 else { return candidates }
        var (chosen, longest): ([TestTarget], Int) = ([], 0)
        for (index, length) in names.found(in: String(decoding: suites.joined(), as: UTF8.self)) where length >= longest
        {
            let own = candidates.filter { $0.specification == specifications[index] }
            if !own.isEmpty { (chosen, longest) = (chosen + own, length) }
        }
        return chosen.isEmpty ? candidates : chosen
    }

    // MARK: Spellings

    private func candidates(for name: TestName.Part, prefersPrefix: Bool) -> [TestTarget] {
        let hasPrefix = name.prefix(4).lazy.map(\.lowercasedLetter).elementsEqual("test".utf8)
        // In `testify` the word goes on.
        guard hasPrefix, name.dropFirst(4).first?.isLowercaseLetter == false else { return candidates(spelled: name) }
        let isPrefixFirst = prefersPrefix && !name.contains(UInt8(ascii: "-"))
        let found = candidates(spelled: isPrefixFirst ? name.dropFirst(4) : name)
        return found.isEmpty ? candidates(spelled: isPrefixFirst ? name : name.dropFirst(4)) : found
    }

    /// For a suite or a subtest. Those are called `Retry` or `empty` with no thought of an id, so one word is too few.
    private func candidates(forGroup name: TestName.Part) -> [TestTarget] {
        var found = candidates(for: name, prefersPrefix: true)
        for ending in Self.suiteEndings where found.isEmpty && name.suffix(ending.count).elementsEqual(ending) {
            found = candidates(spelled: name.dropLast(ending.count))
        }
        return found.filter { $0.id.text.utf8.contains(UInt8(ascii: "-")) }
    }

    private static let suiteEndings: [[UInt8]] = ["Tests", "Test", "TestCase", "Suite", "_tests", "_test"].map {
        Array($0.utf8)
    }

    /// Where ids spell alike, as `use-ipv6` and `use-ipv-6` do, a name's own hyphens or underscores decide.
    private func candidates(spelled name: TestName.Part) -> [TestTarget] {
        // A letter outside ASCII is in no id, and must not be dropped as punctuation is.
        guard let alike = targets[Self.letters(of: name)], name.allSatisfy({ $0 < 0x80 }) else { return [] }
        guard alike.contains(where: { $0.id != alike[0].id }) else { return alike }
        let words = name.lazy.map(\.lowercasedLetter).split { !$0.isLetterOrDigit }
        let isCamelCase = words.count == 1 && name.contains(where: \.isUppercaseLetter)
        let exact = alike.filter { $0.id.text.utf8.elementsEqual(words.joined(separator: "-".utf8)) }
        return exact.isEmpty || isCamelCase ? alike : exact
    }

    private static func letters(of name: some Collection<UInt8>) -> [UInt8] {
        var letters: [UInt8] = []
        letters.reserveCapacity(name.count)
        for byte in name where byte.isLetterOrDigit { letters.append(byte.lowercasedLetter) }
        return letters
    }
}
