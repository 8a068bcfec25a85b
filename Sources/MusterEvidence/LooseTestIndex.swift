import MusterModel

/// The rule of release 0.1.0: a test is about each id whose words stand anywhere in its name.
struct LooseTestIndex: Sendable {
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
        let targets = known.flatMap { name, ids in ids.map { TestTarget(specification: name, id: $0) } }
        for alike in Dictionary(grouping: targets, by: \.id.squashed).values {
            guard alike.allSatisfy({ $0.specification == alike[0].specification }) else { continue }
            for target in alike { soleOwners[target.id] = target.specification }
        }
    }

    /// Nil where several specifications have the test's id, and it does not say which it means.
    func targets(of test: TestResult) -> [TestTarget]? {
        let ids = anySpecification.ids(heldBy: test.name)
        guard !ids.isEmpty else { return [] }
        if let named = targetsInNamedSpecification(of: test, holding: ids) { return named }
        let targets = ids.compactMap { id in soleOwners[id].map { TestTarget(specification: $0, id: id) } }
        return targets.isEmpty ? nil : targets
    }

    /// The test's ids in the specification that it or its container names. Of several, the longest name counts, so that
    /// `AuthPlusTests` does not mean `Auth`.
    private func targetsInNamedSpecification(of test: TestResult, holding ids: [RequirementID]) -> [TestTarget]? {
        var best: [TestTarget]?
        var bestLength = 0
        for (index, length) in names.found(in: test.container + test.name) where length >= bestLength {
            let (name, matcher) = specifications[index]
            // A longer id of another specification may have hidden one of this.
            let own = ids.allSatisfy(matcher.knows) ? ids : matcher.ids(heldBy: test.name)
            guard !own.isEmpty else { continue }
            best = length == bestLength ? nil : own.map { TestTarget(specification: name, id: $0) }
            bestLength = length
        }
        return best
    }
}
