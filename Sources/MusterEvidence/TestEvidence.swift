import MusterModel

/// Test results, sorted to the requirements that they are about.
package struct TestEvidence: Sendable {
    package struct Subject: Sendable {
        var name: String
        /// Every id that it has given out.
        var ids: [RequirementID]
        var hasExactTestNames: Bool
        /// That of its stubs.
        var language: String

        package init(name: String, ids: [RequirementID], hasExactTestNames: Bool, language: String = "swift") {
            self.name = name
            self.ids = ids
            self.hasExactTestNames = hasExactTestNames
            self.language = language
        }
    }

    /// What became of one report's tests.
    package struct Sorting: Sendable {
        /// The outcomes of the tests that count for something.
        package var outcomes: Set<TestResult.Outcome> = []
        /// What to warn of: a test that counts on weak grounds, or for nothing though it seems meant to.
        package var doubts: Set<String> = []
    }

    private let subjects: [String: Subject]
    private let index: TestIndex
    /// Nil where every specification has exact names.
    private let looseIndex: LooseTestIndex?
    private let citedTests: CitedTests
    private var results: [TestTarget: [TestResult]] = [:]

    package init(for subjects: [Subject], citedTests: CitedTests = CitedTests()) {
        self.citedTests = citedTests
        let known = subjects.map { ($0.name, $0.ids) }
        self.subjects = Dictionary(subjects.map { ($0.name, $0) }) { first, _ in first }
        index = TestIndex(known)
        looseIndex = subjects.allSatisfy(\.hasExactTestNames) ? nil : LooseTestIndex(known)
    }

    package mutating func add(_ tests: [TestResult]) -> Sorting {
        var sorting = Sorting()
        let cited = citedTests.targets(of: tests, doubts: &sorting.doubts)
        for (number, test) in tests.enumerated() {
            let name = TestName(test)
            let match = index.match(test, named: name)
            let isJustAnID = match.isByOwnName && name.isBare
            var targets = match.targets + (cited[number] ?? []) + referencedTargets(of: test, doubts: &sorting.doubts)
            if targets.isEmpty, !match.rivals.isEmpty {
                sorting.doubts.insert(Self.doubt(about: test, fitting: match.rivals))
            } else if !isJustAnID || subjects.count > 1 {
                let loose = looseTargets(of: test, beside: targets, doubts: &sorting.doubts)
                // Its suite names another specification, which has a shorter id in those words.
                if isJustAnID, !loose.isEmpty { targets.removeFirst(match.targets.count) }
                targets += loose
            }
            if !targets.isEmpty { sorting.outcomes.insert(test.outcome) }
            for (position, target) in targets.enumerated() where !targets[..<position].contains(target) {
                var result = test
                result.isStub = isJustAnID && match.targets == [target] && isStub(test, of: target)
                results[target, default: []].append(result)
            }
        }
        return sorting
    }

    /// For a test that has the id for its name.
    private func isStub(_ test: TestResult, of target: TestTarget) -> Bool {
        guard test.outcome == .skipped, let language = subjects[target.specification]?.language else { return false }
        return language == "swift" ? test.name == "`\(target.id)`()" : language != "none"
    }

    private func referencedTargets(of test: TestResult, doubts: inout Set<String>) -> [TestTarget] {
        test.references.flatMap { reference in
            let targets = index.targets(of: reference, in: test)
            if targets.count == 1 { return targets }
            let problem =
                targets.isEmpty
                ? "is no requirement's id"
                : "several specifications have; write it as \(targets[0].specification)/\(reference)"
            doubts.insert("a test's property names '\(reference)', which \(problem)")
            return []
        }
    }

    private func looseTargets(
        of test: TestResult, beside exact: [TestTarget], doubts: inout Set<String>
    ) -> [TestTarget] {
        guard let looseIndex else { return [] }
        guard let held = looseIndex.targets(of: test) else {
            if exact.isEmpty { doubts.insert(Self.doubt(about: test, fitting: [])) }
            return []
        }
        // An id that spells like the one that the test is named after is not a second one.
        let targets = held.filter { target in
            subjects[target.specification]?.hasExactTestNames == false
                && !exact.contains { [$0.id.squashed, "test" + $0.id.squashed].contains(target.id.squashed) }
        }
        for target in targets {
            doubts.insert(
                "the test \(test.name) counts for \(target.id) only because its name holds those words; "
                    + "\"exactTestNames\": true for \(target.specification) in muster.json ends that")
        }
        return targets
    }

    private static func doubt(about test: TestResult, fitting rivals: [TestTarget]) -> String {
        let ids = Set(rivals.map(\.id.text)).sorted()
        let cause =
            ids.count > 1
            ? "its name fits \(ids.joined(separator: " and ")) alike, so cite the one that it is for"
            : "several specifications have its id, so name one in its suite or module"
        return "the test \(test.name) counts for nothing: \(cause)"
    }

    package func attach(to status: inout SpecificationStatus) {
        attach(to: &status.requirements, of: status.name)
        attach(to: &status.retired, of: status.name)
        attach(to: &status.ignored, of: status.name)
    }

    private func attach(to requirements: inout [TrackedRequirement], of specification: String) {
        for position in requirements.indices {
            let ids = [requirements[position].id] + requirements[position].formerIDs
            let found = ids.flatMap { results[TestTarget(specification: specification, id: $0)] ?? [] }
            requirements[position].tests += found.sorted(by: Self.precedes)
        }
    }

    /// Reports list tests in the order that they finished, which differs from run to run.
    private static func precedes(_ one: TestResult, _ other: TestResult) -> Bool {
        (one.container, one.name, one.outcome.rawValue) < (other.container, other.name, other.outcome.rawValue)
    }
}
