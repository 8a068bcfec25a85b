import MusterModel
import MusterStorage
import Testing

struct TestReportTests {
    let started = #""kind": "testStarted""#
    let ended = #""kind": "testEnded""#

    func results(_ events: String...) throws -> [TestResult] {
        let id = "M.Suite/`a-b`()/F.swift:3:2"
        let test =
            #"{"kind": "test", "payload": {"kind": "function", "id": "\#(id)", "name": "`a-b`()", "displayName": "a-b"}}"#
        let lines = events.map { #"{"kind": "event", "payload": {"testID": "\#(id)", \#($0)}}"# } + [test]
        return try TestReport(Array(lines.joined(separator: "\n").utf8)).results
    }

    func issue(_ fields: String) -> String { #""kind": "issueRecorded", "issue": {\#(fields)}"# }

    @Test func onlyATestThatEndsCleanlyPasses() throws {
        #expect(try results(started, ended) == [TestResult(name: "`a-b`()", container: "M.Suite", outcome: .passed)])
        #expect(try results(started, issue(#""isFailure": false"#), ended).map(\.outcome) == [.passed])
        #expect(try results(ended, issue(#""isFailure": true"#), started).map(\.outcome) == [.failed])
        #expect(try results(started, issue(#""isKnown": false"#), ended).map(\.outcome) == [.failed])
        #expect(
            try results(started, issue(#""isKnown": true, "isFailure": false"#), ended).map(\.outcome) == [.knownIssue])
        #expect(try results(started, #""kind": "testCancelled""#, ended).map(\.outcome) == [.cancelled])
        #expect(try results(#""kind": "testSkipped""#).map(\.outcome) == [.skipped])
        #expect(try results(started).map(\.outcome) == [.failed])
        #expect(try results().isEmpty)
    }

    @Test func aStreamWithoutTheEndOfItsRunIsCutShort() throws {
        func isCutShort(_ kinds: String...) throws -> Bool {
            let lines = kinds.map { #"{"kind": "event", "payload": {"kind": "\#($0)"}}"# }
            return try TestReport(Array(lines.joined(separator: "\n").utf8)).isCutShort
        }
        #expect(try isCutShort("runStarted"))
        #expect(try !isCutShort("runStarted", "runEnded"))
        #expect(try isCutShort("runStarted", "runEnded", "runStarted"))
    }

    @Test func readsJUnit() throws {
        let xml = """
            <?xml version="1.0"?>
            <testsuites><testsuite name="s">
              <testcase classname="c" name="a &amp; b"/>
              <testcase name="b"><failure>x</failure><skipped/></testcase>
              <testcase name="c"><error/></testcase>
              <testcase name="d"><skipped/></testcase>
              <testcase name="e" status="notrun"/>
              <testcase name="f"><system-out><![CDATA[<failure/>]]></system-out></testcase>
              <error>of the suite</error>
            </testsuite></testsuites>
            """
        let results = try TestReport(Array(xml.utf8)).results
        #expect(results.first == TestResult(name: "a & b", container: "c", outcome: .passed))
        #expect(results.map(\.outcome) == [.passed, .failed, .failed, .skipped, .skipped, .passed])
    }

    @Test(arguments: [
        (" \n", "the file is empty"), ("PASS", "neither"), ("<html/>", "its root is <html>"),
        ("<testsuite>\n<testcase name='a'>", "ill-formed XML"), ("{\"a\": 1}", "not a record"),
        ("{\"kind\": ", "ill-formed JSON"),
    ])
    func refusesWhatIsNoReport(text: String, cause: String) throws {
        let error = try #require(throws: Diagnostic.self) { try TestReport(Array(text.utf8)).results }
        #expect(error.message.contains(cause))
    }
}
