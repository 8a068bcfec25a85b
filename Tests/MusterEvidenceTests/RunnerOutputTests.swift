import MusterEvidence
import MusterModel
import Testing

/// The samples are from Go 1.19 and cargo 1.95, without their times.
struct RunnerOutputTests {
    func read(_ text: String) throws -> (results: [String], report: TestReport) {
        let report = try TestReport(Array(text.utf8))
        return (report.results.map { "\($0.container) \($0.name): \($0.outcome.rawValue)" }, report)
    }

    /// Each event as `action package test`.
    func events(_ events: String...) -> String {
        events.map { event in
            let fields = zip(["Action", "Package", "Test"], event.split(separator: " ")).map { #""\#($0)":"\#($1)""# }
            return "{\(fields.joined(separator: ","))}\n"
        }.joined()
    }

    @Test func readsGo() throws {
        let (results, report) = try read(
            "# k/broken\nb_test.go:3:31: undefined: nope\nFAIL\tk/broken [build failed]\n"
                + events("run k/crash TestB", "fail k/crash", "skip k/none", "start k/main", "fail k/main")
                + events("run k/pot TestA", "run k/pot TestA/x", "skip k/pot TestA/x", "pass k/pot TestA")
                + events("run k/pot TestB", "fail k/pot TestB", "run k/pot TestB", "pass k/pot TestB")
                + events("run k/pot BenchmarkC", "fail k/pot", "build-fail", "start k/new")
                + #"{"Action":"output","Package":"k/new","Output":"FAIL\tk/new [setup failed]\n"}"# + "\n"
                + events("fail k/new"))
        #expect(
            results == [
                "k/crash TestB: failed", "k/pot TestA: passed", "k/pot TestA/x: skipped", "k/pot TestB: failed",
            ])
        #expect(!report.isCutShort)
        #expect(report.gaps.map { $0.prefix(13) } == ["k/broken did ", "k/new did not", "k/main failed"])
    }

    static let cargo = """
           Compiling tea-kettle v0.1.0 (/kettle)
             Running unittests src/lib.rs (target/debug/deps/tea_kettle-0d42e155edf09317)

        running 4 tests
        test pot::tests::boils ... ok
        test tests::rests ... ignored, the kettle ... ok
        test tests::spills ... FAILED
        test tests::refuses - should panic ... ok

        failures:

        ---- tests::spills stdout ----
        test tests::printed ... ok

        running 1 test
        test result: ok. 1 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s
            at src/lib.rs:22:80

        failures:
            tests::spills

        test result: FAILED. 2 passed; 1 failed; 1 ignored; 0 measured; 0 filtered out; finished in 0.09s

        \u{1B}[1m\u{1B}[92m     Running\u{1B}[0m tests\\lid.rs (target\\debug\\deps\\lid-202f9218c2c4d37e.exe)\r
        \r
        running 1 test\r
        test boils ... \u{1B}[32mok\u{1B}(B\u{1B}[m\r
        \r
        test result: \u{1B}[32mok\u{1B}(B\u{1B}[m. 1 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out\r

           Doc-tests tea_kettle

        running 2 tests
        test src/lib.rs - boil (line 11) - compile fail ... ok
        test src/lib.rs - boil (line 5) - compile ... ok

        test result: ok. 2 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.13s
        """

    @Test func readsCargo() throws {
        let (results, report) = try read(Self.cargo)
        #expect(
            results == [
                "tea_kettle pot::tests::boils: passed", "tea_kettle tests::rests: skipped",
                "tea_kettle tests::spills: failed", "tea_kettle tests::refuses: passed", "lid boils: passed",
                "tea_kettle src/lib.rs - boil (line 11): passed", "tea_kettle src/lib.rs - boil (line 5): skipped",
            ])
        #expect(report.results[4].file == "tests/lid.rs" && !report.isCutShort && report.gaps.isEmpty)
    }

    static let summary = "\ntest result: FAILED. 1 passed; 1 failed; 0 ignored; 0 measured; 3 filtered out\n"

    @Test(arguments: [
        // With --nocapture, with --quiet, after a crash, and with standard error put before the rest.
        (
            "running 2 tests\ntest a ... hiok\ntest b ... ok\nFAILED\nfailures:\n    b" + summary,
            "a: passed, b: failed", ""
        ),
        ("running 2 tests\n. 1/2\nb --- FAILED\nfailures:\n    b" + summary, "b: failed", "the names of 1 test"),
        (
            "running 3 tests\ntest a ... x\nok\ntest b ... \nrunning 2 tests\ntest c ... ok\n",
            "a: passed, b: failed, c: passed", "cut"
        ),
        (
            "Running t/deps/x-1\nRunning t/deps/y-2\n\nrunning 1 test\ntest a ... ok\n\nrunning 0 tests", "a: passed",
            "cut"
        ),
        (#"{"Action":"run","Test":"TestA"}"# + "\n" + #"{"Action":"pa"#, "TestA: failed", "cut"),
        (#"{"Action":"run","Test":"TestA"}"# + "\n" + #"{"Action":"pass","Test":"TestA"}"#, "TestA: passed", "cut"),
    ])
    func anUntidyRunGivesNoFalsePass(text: String, expected: String, problem: String) throws {
        let (results, report) = try read(text)
        #expect(results.joined(separator: ",") == " " + expected)
        #expect(report.isCutShort == (problem == "cut"))
        #expect(report.gaps.map { $0.contains(problem) } == (["", "cut"].contains(problem) ? [] : [true]))
    }

    @Test(arguments: [
        "error[E0425]: cannot find value\nerror: could not compile `pot` (lib test) due to 1 previous error\n",
        "FAIL\tk/pot [build failed]\n",
    ])
    func aRunThatDidNotBuildIsRefused(text: String) throws {
        let error = try #require(throws: Diagnostic.self) { try read(text).results }
        #expect(error.message.hasPrefix("no test ran") && error.message.contains("pot"))
    }

    @Test func aPropertyBelongsToItsTestOrItsSuite() throws {
        let xml = """
            <testsuites><testsuite name="outer"><testsuite name="inner">
              <testcase name="a"><properties><property name="muster" value="a-b, N/c-d"/></properties></testcase>
              <testcase name="b"><properties><property name="blocked-by" value="a-b"/></properties></testcase>
              <properties><property name="Requirement-ID" value="e-f"/></properties>
            </testsuite><testcase name="c"/></testsuite></testsuites>
            """
        let results = try read(xml).report.results
        #expect(results.map(\.references) == [["a-b", "N/c-d", "e-f"], ["e-f"], []])
        #expect(results.map(\.suiteLabels) == [["outer", "inner"], ["outer", "inner"], ["outer"]])
    }
}
