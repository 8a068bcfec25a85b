import MusterModel

/// Test results, sorted to the requirements that their names hold.
package struct TestEvidence: Sendable {
    /// What became of one report's tests. Those that hold no id are in neither list.
    package struct Sorting: Sendable {
        package var counted: [TestResult] = []
        /// Tests whose id is in several specifications, and that do not say which they mean. They count for none.
        package var ambiguous: [TestResult] = []
    }

    private let index: TestIndex
    private var results: [TestIndex.Target: [TestResult]] = [:]

    /// - Parameter specifications: Each one's name, and every id that it has given out.
    package init(for specifications: [(name: String, ids: [RequirementID])]) {
        index = TestIndex(specifications)
    }

    package mutating func add(_ tests: [TestResult]) -> Sorting {
        var sorting = Sorting()
        for test in tests {
            guard let targets = index.targets(of: test) else {
                sorting.ambiguous.append(test)
                continue
            }
            if !targets.isEmpty { sorting.counted.append(test) }
            for target in targets {
                var result = test
                result.isStub = test.name == "`\(target.id)`()"
                results[target, default: []].append(result)
            }
        }
        sorting.ambiguous.sort(by: Self.precedes)
        return sorting
    }

    package func attach(to status: inout SpecificationStatus) {
        attach(to: &status.requirements, of: status.name)
        attach(to: &status.retired, of: status.name)
        attach(to: &status.ignored, of: status.name)
    }

    private func attach(to requirements: inout [TrackedRequirement], of specification: String) {
        for position in requirements.indices {
            let ids = [requirements[position].id] + requirements[position].formerIDs
            let found = ids.flatMap { results[TestIndex.Target(specification: specification, id: $0)] ?? [] }
            requirements[position].tests += found.sorted(by: Self.precedes)
        }
    }

    /// Reports list tests in the order that they finished, which differs from run to run.
    private static func precedes(_ one: TestResult, _ other: TestResult) -> Bool {
        (one.container, one.name, one.outcome.rawValue) < (other.container, other.name, other.outcome.rawValue)
    }
}
