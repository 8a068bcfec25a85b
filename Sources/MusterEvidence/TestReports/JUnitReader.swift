import MusterCodecs
import MusterModel

/// Reads JUnit XML in the dialects of the common test runners.
final class JUnitReader {
    private var report = TestReport(results: [])
    /// The depth of the `<testcase>` that is open.
    private var caseDepth: Int?

    static func report(in bytes: [UInt8]) throws(Diagnostic) -> TestReport {
        let reader = JUnitReader()
        for document in JoinedXML.documents(in: bytes) {
            let start = bytes.skip(in: document) { $0.isOne(of: " \t\r\n") }
            do {
                try XMLElementParser.parse(bytes[start..<document.upperBound], as: "a test report", visit: reader.read)
            } catch {
                throw .error(line: bytes[..<start].count { $0 == "\n" } + error.line, error.message)
            }
        }
        return reader.report
    }

    /// Answers why the file is refused, or nil.
    private func read(_ element: XMLElementParser.Element) -> String? {
        if let depth = caseDepth, element.depth <= depth { caseDepth = nil }
        switch element.name {
        case "testsuites": break
        case "testsuite": noteBlindSpot(ofSuite: element)
        case _ where element.depth == 0:
            return "this is not JUnit XML: its root is <\(element.name)>, not <testsuites>"
        case "testcase":
            caseDepth = element.depth
            report.results.append(
                TestResult(
                    name: element["name"] ?? "", container: element["classname"] ?? "",
                    outcome: Self.outcome(ofCase: element)))
        default:
            guard caseDepth == element.depth - 1, let setback = Self.setback(shownBy: element),
                let last = report.results.indices.last
            else { break }
            let outcomes = [report.results[last].outcome, setback]
            report.results[last].outcome = TestResult.Outcome.allCases.first(where: outcomes.contains) ?? setback
        }
        return nil
    }

    /// Both of Swift's writers call their suite "TestResults". Only Swift Testing's counts the skipped tests.
    private func noteBlindSpot(ofSuite suite: XMLElementParser.Element) {
        guard suite["name"] == "TestResults" else { return }
        report.blindSpots.insert(suite["skipped"] == nil ? .xcTestSkips : .knownIssues)
    }

    /// GoogleTest and CTest say in an attribute what others say in a child element.
    private static func outcome(ofCase testCase: XMLElementParser.Element) -> TestResult.Outcome {
        let states = [testCase["status"], testCase["result"]].compactMap { $0?.lowercased() }
        if states.contains(where: ["fail", "failed", "failure", "error", "flaky"].contains) { return .failed }
        let skips = ["notrun", "disabled", "skip", "skipped", "suppressed", "pending", "ignored"]
        return states.contains(where: skips.contains) ? .skipped : .passed
    }

    private static func setback(shownBy child: XMLElementParser.Element) -> TestResult.Outcome? {
        switch child.name {
        case "failure", "error": return .failed
        // Surefire and nextest keep the failed attempts of a test that they ran again.
        case "flakyFailure", "flakyError", "rerunFailure", "rerunError": return .failed
        case "skipped":
            let isExpectedFailure = child["type"]?.lowercased().hasSuffix("xfail") == true
            return isExpectedFailure ? .knownIssue : .skipped
        default: return nil
        }
    }
}
