import MusterModel

/// Test results, sorted to the requirements that their names hold.
package struct TestEvidence: Sendable {
    /// Tests whose id is in several specifications, and that do not say which they mean. They count for none.
    package private(set) var ambiguous: [TestResult] = []
    private var results: [String: [RequirementID: [TestResult]]] = [:]

    package init(_ tests: [TestResult], for trackers: [Tracker]) {
        let matchers = trackers.map { (name: $0.name, matcher: TestNameMatcher(ids: $0.knownIDs)) }
        // Reports list tests in the order that they finished, which differs from run to run.
        let tests = tests.sorted {
            ($0.container, $0.name, $0.outcome.rawValue) < ($1.container, $1.name, $1.outcome.rawValue)
        }
        for test in tests {
            var matches = matchers.map { (name: $0.name, ids: $0.matcher.ids(heldBy: test.name)) }.filter {
                !$0.ids.isEmpty
            }
            if matches.count > 1 {
                matches = Self.narrowing(matches, for: test)
                if matches.isEmpty { ambiguous.append(test) }
            }
            for (name, ids) in matches {
                for id in ids { results[name, default: [:]][id, default: []].append(test) }
            }
        }
    }

    package var isEmpty: Bool { results.isEmpty }

    package func attach(to status: inout SpecificationStatus) {
        for list in [\SpecificationStatus.requirements, \.retired, \.ignored] {
            for (index, tracked) in status[keyPath: list].enumerated() {
                status[keyPath: list][index].tests += results[status.name]?[tracked.id] ?? []
            }
        }
    }

    /// The specification that the test or its container names, or else the one with the longest match.
    private static func narrowing(
        _ matches: [(name: String, ids: [RequirementID])], for test: TestResult
    ) -> [(name: String, ids: [RequirementID])] {
        let fullName = (test.container + test.name).asciiWords.joined().lowercased()
        let scores = matches.map { name, ids in
            let name = name.asciiWords.joined().lowercased()
            return (fullName.contains(name) ? name.count : 0, ids.map(\.text.utf8.count).max() ?? 0)
        }
        return matches.indices.filter { one in scores.indices.allSatisfy { $0 == one || scores[$0] < scores[one] } }.map
        { matches[$0] }
    }
}
