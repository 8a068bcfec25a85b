import MusterModel

/// Says which requirements of which specifications a test is about. One look-up serves all specifications, so its cost
/// does not grow with their number.
struct TestIndex: Sendable {
    struct Target: Hashable, Sendable {
        var specification: String
        var id: RequirementID
    }

    private let anySpecification: TestNameMatcher
    private let specifications: [(name: String, matcher: TestNameMatcher)]
    private let names: NameFinder
    /// For each id that one specification alone has, that one's name.
    private var soleOwners: [RequirementID: String] = [:]

    init(_ known: [(name: String, ids: [RequirementID])]) {
        anySpecification = TestNameMatcher(ids: known.flatMap(\.ids))
        specifications = known.map { ($0.name, TestNameMatcher(ids: $0.ids)) }
        names = NameFinder(known.map(\.name))
        // A test's name cannot tell `ipv6` from `ipv-6`, so those count as one id.
        let targets = known.flatMap { name, ids in ids.map { Target(specification: name, id: $0) } }
        for alike in Dictionary(grouping: targets, by: \.id.squashed).values {
            guard alike.allSatisfy({ $0.specification == alike[0].specification }) else { continue }
            for target in alike { soleOwners[target.id] = target.specification }
        }
    }

    /// Nil where several specifications have the test's id, and it does not say which it means.
    func targets(of test: TestResult) -> [Target]? {
        let ids = anySpecification.ids(heldBy: test.name)
        guard !ids.isEmpty else { return [] }
        if let named = targetsInNamedSpecification(of: test, holding: ids) { return named }
        let targets = ids.compactMap { id in soleOwners[id].map { Target(specification: $0, id: id) } }
        return targets.isEmpty ? nil : targets
    }

    /// The test's ids in the specification that it or its container names. Of several, the longest name counts, so that
    /// `AuthPlusTests` does not mean `Auth`.
    private func targetsInNamedSpecification(of test: TestResult, holding ids: [RequirementID]) -> [Target]? {
        var best: [Target]?
        var bestLength = 0
        for (index, length) in names.found(in: test.container + test.name) where length >= bestLength {
            let (name, matcher) = specifications[index]
            // A longer id of another specification may have hidden one of this.
            let own = ids.allSatisfy(matcher.knows) ? ids : matcher.ids(heldBy: test.name)
            guard !own.isEmpty else { continue }
            best = length == bestLength ? nil : own.map { Target(specification: name, id: $0) }
            bestLength = length
        }
        return best
    }
}

/// Finds names in a text, whatever their case and punctuation. It is a prefix tree, so their number costs no time.
private struct NameFinder: Sendable {
    private var children = HashedTable<Int>()
    /// For each node, the names that end there. The root is node 0.
    private var endings: [[Int]] = [[]]

    init(_ names: [String]) {
        for (index, name) in names.enumerated() {
            var node = 0
            for byte in Self.letters(of: name) {
                node = children[Self.edge(from: node, byte)] ?? addChild(at: Self.edge(from: node, byte))
            }
            endings[node].append(index)
        }
    }

    /// Each name once, longest first.
    func found(in text: String) -> [(index: Int, length: Int)] {
        let letters = Self.letters(of: text)
        var found: [(index: Int, length: Int)] = []
        for start in letters.indices {
            var node = 0
            for end in start..<letters.count {
                guard let child = children[Self.edge(from: node, letters[end])] else { break }
                node = child
                for index in endings[node] where !found.contains(where: { $0.index == index }) {
                    found.append((index, end - start + 1))
                }
            }
        }
        return found.sorted { $0.length > $1.length }
    }

    private mutating func addChild(at edge: UInt64) -> Int {
        let child = endings.count
        endings.append([])
        children[edge, default: child] = child
        return child
    }

    private static func edge(from node: Int, _ byte: UInt8) -> UInt64 { UInt64(node) << 8 | UInt64(byte) }

    private static func letters(of text: String) -> [UInt8] {
        text.utf8.compactMap { $0.isLetterOrDigit ? $0.lowercasedLetter : nil }
    }
}
