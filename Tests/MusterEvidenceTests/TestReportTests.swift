import MusterEvidence
import MusterModel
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
        #expect(
            try results(started, ended) == [
                TestResult(name: "`a-b`()", container: "M.Suite", outcome: .passed, language: .swift)
            ])
        #expect(try results(started, issue(#""isFailure": false"#), ended).map(\.outcome) == [.passed])
        #expect(try results(ended, issue(#""isFailure": true"#), started).map(\.outcome) == [.failed])
        #expect(try results(started, issue(#""isKnown": false"#), ended).map(\.outcome) == [.failed])
        #expect(
            try results(started, issue(#""isKnown": true, "isFailure": false"#), ended).map(\.outcome) == [.knownIssue])
        #expect(try results(started, #""kind": "testCancelled""#, ended).map(\.outcome) == [.cancelled])
        #expect(try results(#""kind": "testSkipped""#).map(\.outcome) == [.skipped])
        #expect(try results(started).map(\.outcome) == [.failed])
        #expect(try results(started, ended, started).map(\.outcome) == [.failed])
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
        #expect(try isCutShort("runStarted", "runStarted", "runEnded"))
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
        #expect(results.first?.name == "a & b" && results.first?.container == "c")
        #expect(results.map(\.outcome) == [.passed, .failed, .failed, .skipped, .skipped, .passed])
    }

    @Test(arguments: [
        (" \n", "the file is empty"), ("PASS", "neither"), ("<html/>", "its root is <html>"),
        ("<testsuite>\n<testcase name='a'>", "ill-formed XML"), ("{\"a\": 1}", "not a record"),
        ("{\"kind\": ", "ill-formed JSON"), ("<testsuite/><html/>", "its root is <html>"),
        ("<!DOCTYPE testsuite [<!ENTITY a 'b'>]><testsuite name='&a;'/>", "cannot declare entities"),
        (String(repeating: "<testsuite>", count: 201), "nested more than 200"), ("<testsuite/>x", "ill-formed XML"),
    ])
    func refusesWhatIsNoReport(text: String, cause: String) throws {
        let error = try #require(throws: Diagnostic.self) { try TestReport(Array(text.utf8)).results }
        #expect(error.message.contains(cause))
    }

    @Test func recordsOfUnknownKindsAreIgnored() throws {
        let stream = """
            {"kind": "remark", "payload": "anything"}
            {"kind": "event", "payload": {"kind": "runStarted"}}
            {"kind": "event", "payload": {"kind": "weatherChanged"}}
            {"kind": "pause"}
            {"kind": "event", "payload": {"kind": "runEnded"}}
            """
        let report = try TestReport(Array(stream.utf8))
        #expect(report.results.isEmpty && !report.isCutShort)
    }

    @Test(arguments: [
        ("<skipped type='pytest.xfail'/>", TestResult.Outcome.knownIssue), ("<skipped type='pytest.skip'/>", .skipped),
        ("<flakyFailure/>", .failed), ("<flakyError/>", .failed), ("<rerunFailure/>", .failed),
        ("<rerunError/>", .failed), ("<skipped/><failure/>", .failed), ("<properties><error/></properties>", .passed),
    ])
    func expectedFailuresAndRerunsAreNoPasses(content: String, outcome: TestResult.Outcome) throws {
        let xml = "<testsuite><testcase name='a'>\(content)</testcase></testsuite>"
        #expect(try TestReport(Array(xml.utf8)).results.map(\.outcome) == [outcome])
    }

    @Test(arguments: [("<system-out>", "</system-out>"), ("<a><![CDATA[", "]]></a>"), ("<a message='", "'/>")])
    func aTestsOutputCanBeLarge(opening: String, closing: String) throws {
        let output = opening + String(repeating: "x", count: 10_100_000) + closing
        let xml = "<testsuite><testcase name='a'>\(output)</testcase><testcase name='b'/></testsuite>"
        #expect(try TestReport(Array(xml.utf8)).results.map(\.name) == ["a", "b"])
    }

    @Test func aFileCanHoldSeveralReports() throws {
        let xml = """
            <?xml version="1.0"?>
            <testsuite><testcase name="a/>"><![CDATA[</testcase></testsuite><x>]]></testcase></testsuite>
            <!-- <next> -->
            \u{FEFF}<?xml version="1.0"?><testsuites/><testsuite><testcase name="b"/></testsuite>

            """
        #expect(try TestReport(Array(xml.utf8)).results.map(\.name) == ["a/>", "b"])
        let error = #expect(throws: Diagnostic.self) { try TestReport(Array((xml + "<testsuite>\n</a>").utf8)) }
        #expect(error?.line == 6)
    }
}
