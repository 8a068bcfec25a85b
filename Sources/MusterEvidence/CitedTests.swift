import MusterModel

/// Finds the results of the tests that cite requirements.
package struct CitedTests: Sendable {
    private struct Candidate {
        var file: Int
        var test: DeclaredTest
        var targets: Set<TestTarget>
    }

    /// That a result can be a candidate's.
    private struct Claim {
        var candidate: Int
        var fit: Int
    }

    private let files: [TestFile]
    /// The tests with citations, and those that could be taken for one of them.
    private var candidates: [Candidate] = []
    private var candidatesByName: [TestName.Part: [Int]] = [:]

    /// - Parameters:
    ///   - files: All that are known, whether they cite anything or not.
    ///   - citations: By the name of their specification.
    package init(files: [TestFile] = [], citations: [String: [CodeCitation]] = [:]) {
        self.files = files
        var cited: [String: [(citation: CodeCitation, specification: String)]] = [:]
        for (name, citations) in citations {
            for citation in citations where citation.kind == .test && citation.state == .requirement {
                cited[citation.path, default: []].append((citation, name))
            }
        }
        var starts: [Int] = []
        for (index, file) in files.enumerated() {
            let first = candidates.count
            starts.append(first)
            candidates += file.tests.map { Candidate(file: index, test: $0, targets: []) }
            for (citation, name) in cited[file.path] ?? [] {
                for position in file.tests.positions(citedAt: citation.line) {
                    candidates[first + position].targets.formUnion(
                        citation.ids.map { TestTarget(specification: name, id: $0) })
                }
            }
        }
        for inherited in Inheritance(files).inheritedTests {
            var heir = candidates[starts[inherited.heir.file] + inherited.heir.test]
            (heir.test.kind, heir.test.names) = (.test, heir.test.names + [inherited.name])
            heir.targets = Set(inherited.sources.flatMap { candidates[starts[$0.file] + $0.test].targets })
            candidates.append(heir)
        }
        candidates.removeAll { [.part, .subclass, .commentedOut].contains($0.test.kind) }
        let names = Set(candidates.filter { !$0.targets.isEmpty }.map(\.test.names.last))
        candidates.removeAll { !names.contains($0.test.names.last) }
        for (index, candidate) in candidates.enumerated() {
            candidatesByName[ArraySlice((candidate.test.names.last ?? "").utf8), default: []].append(index)
        }
    }

    /// What the results of one report count for, by their positions.
    func targets(of results: [TestResult], doubts: inout Set<String>) -> [Int: Set<TestTarget>] {
        guard !candidates.isEmpty else { return [:] }
        let claims = results.map(claims)
        var bestFits = [Int](repeating: 0, count: candidates.count)
        for claim in claims.joined() { bestFits[claim.candidate] = max(bestFits[claim.candidate], claim.fit) }
        var resultsOfNamesakes: [[Int]: [Int]] = [:]
        for (position, claims) in claims.enumerated() where !claims.isEmpty {
            // A test that has a result which fits it better has no claim to this one.
            let standing = claims.filter { $0.fit == bestFits[$0.candidate] }
            for rivals in Dictionary(grouping: standing, by: { candidates[$0.candidate].test.level }).values {
                let best = rivals.map(\.fit).max()
                resultsOfNamesakes[rivals.filter { $0.fit == best }.map(\.candidate), default: []].append(position)
            }
        }
        var targets: [Int: Set<TestTarget>] = [:]
        for (namesakes, positions) in resultsOfNamesakes {
            let (sure, unsure) = split(namesakes.map { candidates[$0] }, positions.map { results[$0] }, doubts: &doubts)
            for position in positions {
                targets[position, default: []].formUnion(results[position].outcome == .passed ? sure : unsure)
            }
        }
        return targets
    }

    /// What a pass counts for, and what any other result counts for, among tests that a report cannot tell apart.
    private func split(
        _ namesakes: [Candidate], _ results: [TestResult], doubts: inout Set<String>
    ) -> (ofPass: Set<TestTarget>, ofOthers: Set<TestTarget>) {
        let all = namesakes.reduce(into: Set<TestTarget>()) { $0.formUnion($1.targets) }
        let shared = namesakes.reduce(all) { $0.intersection($1.targets) }
        guard let cited = namesakes.first(where: { !$0.targets.isEmpty }) else { return ([], []) }
        let mostOfOneName = Dictionary(grouping: results, by: \.name).values.map(\.count).max() ?? 0
        // Without its standard error, cargo's output has no containers.
        let places = results.allSatisfy(\.container.isEmpty) ? mostOfOneName : Set(results.map(\.container)).count
        let isInSeveralPlaces = namesakes.count == 1 && cited.test.kind != .suite && places > 1
        guard shared != all || isInSeveralPlaces else { return (all, all) }
        // Unless each of them ran, a pass may be another's.
        let haveAllRun = mostOfOneName >= namesakes.count
        let other = namesakes.first { $0.file != cited.file }
        let rival = other.map { "that in \(files[$0.file].path)" } ?? "another of that name"
        let name = cited.test.names.last ?? ""
        doubts.insert(
            "this report cannot tell \(name) in \(files[cited.file].path) from \(rival), "
                + (haveAllRun ? "so the worst result counts" : "so a pass counts for none of them"))
        return (haveAllRun ? all : shared, all)
    }

    private func claims(on result: TestResult) -> [Claim] {
        let name = TestName(result)
        let subtests = name.subtests.map { $0.prefix { $0 != "#" } }
        let parts = name.containers + name.modules + [name.function] + name.subtests + subtests
        return Set(parts.flatMap { candidatesByName[$0] ?? [] }).sorted().compactMap { index in
            let candidate = candidates[index]
            return files[candidate.file].fit(of: result, named: name, to: candidate.test).map {
                Claim(candidate: index, fit: $0)
            }
        }
    }
}

extension DeclaredTest {
    /// Equal for two that compete for a result. A suite and a test in it both get the result.
    fileprivate var level: String { (kind == .suite ? "suite " : "test ") + (names.last ?? "") }
}
