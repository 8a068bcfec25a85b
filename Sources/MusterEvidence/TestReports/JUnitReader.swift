import MusterCodecs
import MusterModel

/// Reads JUnit XML in the dialects of the common test runners.
final class JUnitReader {
    private struct Suite {
        var depth: Int
        /// Its own name, after those of the suites around it.
        var names: [String]
        var firstResult: Int
        var references: [String]
    }

    /// The properties whose values are ids, in lower case and without punctuation.
    private static let referringProperties: Set<String> = ["muster", "requirement", "requirements", "requirementid"]

    /// Those that are open, outermost first.
    private var suites: [Suite] = []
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
        while let suite = suites.last, element.depth <= suite.depth { suites.removeLast() }
        switch element.name {
        case "testsuites": break
        case "testsuite":
            noteBlindSpot(ofSuite: element)
            suites.append(
                Suite(
                    depth: element.depth, names: (suites.last?.names ?? []) + [element["name"] ?? ""],
                    firstResult: report.results.count, references: suites.last?.references ?? []))
        case _ where element.depth == 0:
            return "this is not JUnit XML: its root is <\(element.name)>, not <testsuites>"
        case "testcase":
            caseDepth = element.depth
            var test = TestResult(
                name: element["name"] ?? "", container: element["classname"] ?? "",
                outcome: Self.outcome(ofCase: element))
            if let suite = suites.last { (test.suiteLabels, test.references) = (suite.names, suite.references) }
            report.results.append(test)
        case "property": read(property: element)
        default:
            guard caseDepth == element.depth - 1, let setback = Self.setback(shownBy: element),
                let last = report.results.indices.last
            else { break }
            let outcomes = [report.results[last].outcome, setback]
            report.results[last].outcome = TestResult.Outcome.allCases.first(where: outcomes.contains) ?? setback
        }
        return nil
    }

    /// A suite's property holds for all of its tests, wherever it stands among them.
    private func read(property: XMLElementParser.Element) {
        guard let name = property["name"], Self.referringProperties.contains(name.lowercased().filter(\.isLetter))
        else { return }
        let references = (property["value"] ?? "").split { $0 == "," || $0.isWhitespace }.map(String.init)
        if caseDepth != nil {
            report.results[report.results.count - 1].references += references
        } else if let suite = suites.indices.last {
            suites[suite].references += references
            for index in suites[suite].firstResult..<report.results.count {
                report.results[index].references += references
            }
        }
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
