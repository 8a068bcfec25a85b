import Testing

struct TestResultsTests {
    /// What `status` prints to standard error for one test of the rule on echoing.
    func warnings(suite: String, content: String) throws -> String {
        let sandbox = try Sandbox.project(answered: false)
        let test = "<testcase name='\(try sandbox.id("echo"))'>\(content)</testcase>"
        try sandbox.write("<testsuites><testsuite \(suite)>\(test)</testsuite></testsuites>", to: "results.xml")
        return try sandbox.succeed("status", "--tests", "results.xml").errors
    }

    @Test func aPassThatMayBeNoneDrawsAWarning() throws {
        #expect(try warnings(suite: "name='TestResults'", content: "").contains("skipped XCTest"))
        #expect(try warnings(suite: "name='TestResults' skipped='0'", content: "").contains("known issue"))
        #expect(try warnings(suite: "name='TestResults'", content: "<failure/>").isEmpty)
        #expect(try warnings(suite: "name='pytest'", content: "").isEmpty)
    }

    @Test func aPassOnTheSecondAttemptIsAFailure() throws {
        let sandbox = try Sandbox.project(answered: false)
        let test = "<testcase name='\(try sandbox.id("echo"))'"
        try sandbox.write("<testsuite>\(test)><failure/></testcase>\(test)/></testsuite>", to: "results.xml")
        #expect(try sandbox.status("--tests", "results.xml").about("echo").test == "failed")
    }

    @Test func anXCTestThatTheEventStreamLacksDrawsAWarning() throws {
        let sandbox = try Sandbox.project(answered: false)
        let name = "test_" + (try sandbox.id("echo")).split(separator: "-").joined(separator: "_")
        try sandbox.write("import XCTest\nclass Old: XCTestCase { func \(name)() {} }", to: "Tests/EchoTests/Old.swift")
        try sandbox.write(#"{"kind": "event", "payload": {"kind": "runEnded"}}"#, to: "results.jsonl")
        try sandbox.write("<testsuite><testcase name='\(name)'/></testsuite>", to: "results.xml")
        #expect(try sandbox.succeed("status", "--tests", "results.jsonl").errors.contains("holds no XCTest"))
        let both = try sandbox.succeed("status", "--tests", "results.jsonl", "--tests", "results.xml")
        #expect(!both.errors.contains("holds no XCTest"))
    }
}
