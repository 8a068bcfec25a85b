import MusterEvidence
import MusterModel
import MusterTracking
import Testing

struct TestMatchingTests {
    @Test(arguments: [
        ("`allow-any-port`()", ["allow-any-port"]),
        ("`allow-any-port-2`()", ["allow-any-port-2"]),
        ("allow-any-port 2 hosts", ["allow-any-port"]),
        ("test_allow_any_port", ["allow-any-port"]),
        ("test_allow_any_port_2", ["allow-any-port-2"]),
        ("test_allow_any_port[2]", ["allow-any-port"]),
        ("TestAllowAnyPort/2", ["allow-any-port"]),
        ("testTryIPv6OnLinux", ["try-ipv6"]),
        ("test_requirement[try-ipv6]", ["try-ipv6"]),
        ("covers try-ipv6 and allow-any-port", ["try-ipv6", "allow-any-port"]),
        ("test_retry", ["retry"]),
        ("test_retry_budget", []),
        ("test_disallow_any_port", []),
        ("test_allow_any_portal", []),
    ])
    func aNameHoldsAnIDInAnySpelling(name: String, ids: [String]) {
        let matcher = TestNameMatcher(ids: ["allow-any-port", "allow-any-port-2", "try-ipv6", "retry"].map(id))
        #expect(matcher.ids(heldBy: name).map(\.text) == ids)
    }

    @Test(arguments: [("`use-tls`()", TrackedRequirement.TestVerdict.passed), ("test_use_tls_on_ipv6", .skipped)])
    func onlyTheDisabledStubDoesNotCountAgainstAPass(skipped: String, verdict: TrackedRequirement.TestVerdict) throws {
        func test(after results: [TestResult]) -> TrackedRequirement.TestVerdict? {
            var status = Tracker("use-tls").status
            var evidence = TestEvidence(for: [.init(name: status.name, ids: [id("use-tls")], hasExactTestNames: false)])
            _ = evidence.add(results)
            evidence.attach(to: &status)
            return status.requirements[0].test
        }
        let disabled = TestResult(name: skipped, outcome: .skipped)
        #expect(test(after: [disabled]) == .skipped)
        #expect(test(after: [disabled, TestResult(name: "test_use_tls", outcome: .passed)]) == verdict)
    }

    @Test func anIDOfTwoSpecificationsCountsOnlyForTheOneThatIsNamed() {
        let trackers = [Tracker("use-tls", name: "Auth"), Tracker("use-tls", name: "AuthPlus")]
        let tests = [("AuthPlusTests", TestResult.Outcome.passed), ("AuthTests", .failed), ("OtherTests", .skipped)]
            .map { TestResult(name: "`use-tls`()", container: $0, outcome: $1) }
        var evidence = TestEvidence(
            for: trackers.map { .init(name: $0.name, ids: $0.knownIDs, hasExactTestNames: false) })
        let sorting = evidence.add(tests)
        var statuses = trackers.map(\.status)
        for index in statuses.indices { evidence.attach(to: &statuses[index]) }
        #expect(statuses.map { $0.requirements[0].test } == [.failed, .passed])
        #expect(sorting.doubts.map { $0.contains("several specifications") } == [true])
    }

    @Test(arguments: [
        ("Tests", "test_use_tls_early", ["Web/use-tls-early"]), ("AuthTests", "test_use_tls_early", ["Auth/use-tls"]),
        ("WebTests", "test_use_tls", ["Auth/use-tls"]), ("Tests", "test_log_in", []),
        ("tests.test_web", "test_log_in", ["Web/log-in"]), ("Tests", "test_auth_log_in", ["Auth/log-in"]),
        ("Tests", "use-tls, use-tls-early", ["Auth/use-tls", "Web/use-tls-early"]),
    ])
    func aTestFindsItsSpecification(container: String, name: String, requirements: [String]) {
        let trackers = [Tracker("use-tls", "log-in", name: "Auth"), Tracker("use-tls-early", "log-in", name: "Web")]
        var evidence = TestEvidence(
            for: trackers.map { .init(name: $0.name, ids: $0.knownIDs, hasExactTestNames: false) })
        let sorting = evidence.add([TestResult(name: name, container: container, outcome: .passed)])
        let tested = trackers.flatMap { tracker in
            var status = tracker.status
            evidence.attach(to: &status)
            return status.requirements.filter { $0.test == .passed }.map { "\(status.name)/\($0.id)" }
        }
        #expect(tested == requirements)
        #expect(sorting.doubts.contains { $0.contains("counts for nothing") } == requirements.isEmpty)
    }
}
