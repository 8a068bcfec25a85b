import MusterEvidence
import MusterModel
import MusterTracking
import Testing

struct ExactTestNameTests {
    static var trackers: [Tracker] {
        var auth = Tracker("use-tls", "use-tls-2", "retry", "test-use-tls", "try-ipv6", "auth-first", name: "Auth")
        // muster gives out no id that spells like another, but a merge of two locks can bring one.
        let requirement = auth.lock.requirements[0].requirement
        auth.lock.requirements.append(LockedRequirement(id: id("try-ipv-6"), requirement: requirement))
        return [auth, Tracker("auth-first", "log-in", name: "Web")]
    }

    func sort(_ tests: [TestResult], isExact: Bool = true, language: String = "swift") -> (
        tested: [String], doubts: [String]
    ) {
        var evidence = TestEvidence(
            for: Self.trackers.map {
                .init(name: $0.name, ids: $0.knownIDs, hasExactTestNames: isExact, language: language)
            })
        let sorting = evidence.add(tests)
        let tested = Self.trackers.flatMap { tracker in
            var status = tracker.status
            evidence.attach(to: &status)
            return status.requirements.filter { $0.test == .passed }.map { "\(status.name)/\($0.id)" }
        }
        return (tested, sorting.doubts.sorted())
    }

    @Test(arguments: [
        ("", "`use-tls`()", "Auth/use-tls"), ("", "useTLS(port:)", "Auth/use-tls"), ("", "testUseTLS", "Auth/use-tls"),
        ("", "test_use_tls[2]", "Auth/use-tls"), ("", "TestUseTls/2", "Auth/use-tls"), ("", "test_retry", "Auth/retry"),
        ("", "Test_use_tls_2", "Auth/use-tls-2"), ("", "pot::tests::use_tls", "Auth/use-tls"),
        ("", "TestPot/log-in", "Web/log-in"), ("", "log_in::case_1", "Web/log-in"), ("", "log in", "Web/log-in"),
        // The words are there, and the name is another.
        ("", "test_use_tls_early", ""), ("", "on_log_in", ""), ("", "test_all[use-tls]", ""), ("", "log_in_é", ""),
        ("", "covers use-tls", ""), ("", "src/lib.rs - log_in (line 2)", ""), ("", "testlogin", ""),
        // Suites.
        ("M.LogInTests", "works()", "Web/log-in"), ("tests.test_a.TestLogIn", "test_it", "Web/log-in"),
        ("M.`log-in`/Inner", "works()", "Web/log-in"), ("M.LogInTests", "`use-tls`()", "Auth/use-tls"),
        ("M.RetryTests", "works()", ""), ("M.LogInPageTests", "works()", ""), ("", "TestPot/retry", ""),
        // Ids that spell alike.
        ("", "test_try_ipv6", "Auth/try-ipv6"), ("", "test_try_ipv_6", "Auth/try-ipv-6"), ("", "TestTryIpv6", "?"),
        ("", "test_use_tls", "Auth/use-tls"), ("", "test_test_use_tls", "Auth/test-use-tls"),
        ("", "`test-use-tls`()", "Auth/test-use-tls"), ("", "tests::test_use_tls", "Auth/test-use-tls"),
        // The id's own word is not the name of a specification.
        ("", "test_auth_first", "?"), ("TestAuthFirst", "test_it", "?"), ("web", "test_auth_first", "Web/auth-first"),
    ])
    func aNameCountsWhereItIsTheID(container: String, name: String, expected: String) {
        let (tested, doubts) = sort([TestResult(name: name, container: container, outcome: .passed)])
        #expect((tested + doubts.map { _ in "?" }).joined(separator: " ") == expected)
    }

    @Test(arguments: [
        ("test_log_in_early", ["Web/log-in"], 1), ("test_use_tls[1]", ["Auth/use-tls"], 0),
        ("test_try_ipv_6[1]", ["Auth/try-ipv-6"], 0), ("test_try_ipv_6_first", [], 0),
    ])
    func aLooseMatchIsTold(name: String, expected: [String], warnings: Int) {
        let (tested, doubts) = sort([TestResult(name: name, outcome: .passed)], isExact: false)
        #expect(tested == expected && doubts.count == warnings && doubts.allSatisfy { $0.contains("exactTestNames") })
    }

    @Test func aPropertyNamesAnID() {
        var test = TestResult(name: "test_it", outcome: .passed)
        test.references = ["retry", "Web/auth-first", "auth-first", "use_tls", "Web/use-tls"]
        let (tested, doubts) = sort([test])
        #expect(tested == ["Auth/retry", "Web/auth-first"] && doubts.count == 3)
    }

    @Test(arguments: [("python", ["Web/log-in"]), ("none", [])])
    func aSkippedStubDoesNotHideAPass(language: String, expected: [String]) {
        let tests = [
            TestResult(name: "test_log_in", outcome: .skipped),
            TestResult(name: "test_it", container: "TestLogIn", outcome: .passed),
        ]
        #expect(sort(tests, language: language).tested == expected)
    }
}
