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
        var tracked = try #require(Tracker("use-tls")["use-tls"])
        tracked.tests = [TestResult(name: skipped, outcome: .skipped)]
        #expect(tracked.test == .skipped)
        tracked.tests.append(TestResult(name: "test_use_tls", outcome: .passed))
        #expect(tracked.test == verdict)
    }

    @Test func anIDOfTwoSpecificationsCountsOnlyForTheOneThatIsNamed() {
        let trackers = [Tracker("use-tls", name: "Auth"), Tracker("use-tls", name: "AuthPlus")]
        let tests = [("AuthPlusTests", TestResult.Outcome.passed), ("AuthTests", .failed), ("OtherTests", .skipped)]
            .map { TestResult(name: "`use-tls`()", container: $0, outcome: $1) }
        let evidence = TestEvidence(tests, for: trackers)
        var statuses = trackers.map(\.status)
        for index in statuses.indices { evidence.attach(to: &statuses[index]) }
        #expect(statuses.map { $0.requirements[0].test } == [.failed, .passed])
        #expect(evidence.ambiguous.map(\.container) == ["OtherTests"])
    }
}
