import MusterCodecs
import MusterModel

/// Reads what `swift test --event-stream-output-path` writes: a JSON record a line, in no fixed order.
enum EventStream {
    static func report(in bytes: [UInt8]) throws(Diagnostic) -> TestReport {
        var whole = TestRun()
        var runs: [String: TestRun] = [:]
        var tests: [String: TestResult] = [:]
        var suiteLabels: [String: String] = [:]
        for (index, line) in bytes.split(separator: .lineFeed, omittingEmptySubsequences: false).enumerated() {
            guard line.contains(where: { !$0.isBlank }) else { continue }
            let record = try JSONParser.parse(line, firstLine: index + 1)
            guard let recordKind = try record["kind"]?.string() else {
                throw record.error("this is not a record of Swift Testing's event stream")
            }
            // A later version may add kinds of records.
            guard recordKind == "test" || recordKind == "event" else { continue }
            let payload = try record.required("payload")
            let kind = try payload.required("kind").string()
            if recordKind == "test" {
                let (id, label) = (try payload.required("id").string(), try payload["displayName"]?.string())
                if kind == "suite" { suiteLabels[id] = label }
                if kind == "function" { tests[id] = try test(payload, id: id, label: label) }
            } else if kind == "runStarted" {
                whole.starts += 1
            } else if kind == "runEnded" {
                whole.ends += 1
            } else if let id = try payload["testID"]?.string() {
                try apply(kind, payload, to: &runs[id, default: TestRun()])
            }
        }
        let results = tests.compactMap { id, test -> TestResult? in
            guard let outcome = runs[id]?.outcome else { return nil }
            var test = test
            test.outcome = outcome
            test.suiteLabels = id.indices.filter { id[$0] == "/" }.compactMap { suiteLabels[String(id[..<$0])] }
            return test
        }
        return TestReport(results: results, isCutShort: whole.outcome != .passed, blindSpots: [.xcTests])
    }

    /// Without its outcome, which is not known yet.
    private static func test(_ record: JSONValue, id: String, label: String?) throws(Diagnostic) -> TestResult {
        var name = try record.required("name").string()
        // A display name can be the id too. For a raw identifier it only repeats the name.
        if let label, !name.hasPrefix("`\(label)`") { name += ": \(label)" }
        var test = TestResult(name: name, container: container(in: id, of: name), outcome: .skipped, language: .swift)
        let location = record["sourceLocation"]
        test.file = try (location?["filePath"] ?? location?["_filePath"])?.string()
        return test
    }

    private static func apply(_ kind: String, _ event: JSONValue, to run: inout TestRun) throws(Diagnostic) {
        switch kind {
        case "testStarted": run.starts += 1
        case "testEnded":
            run.ends += 1
            // Version 0 of the stream has no event for a cancelled test, only this symbol.
            let symbols = try event.list("messages") { message throws(Diagnostic) in try message["symbol"]?.string() }
            if symbols.first == "skip" { run.setbacks.insert(.cancelled) }
            if symbols.first == "passWithKnownIssue" { run.setbacks.insert(.knownIssue) }
        case "testSkipped": run.setbacks.insert(.skipped)
        case "testCancelled", "testCaseCancelled": run.setbacks.insert(.cancelled)
        case "issueRecorded":
            let issue = try event.required("issue")
            if try issue["isKnown"]?.bool() == true {
                run.setbacks.insert(.knownIssue)
            } else if try issue["isFailure"]?.bool() != false,
                try (issue["severity"] ?? issue["_severity"])?.string() != "warning"
            {
                run.setbacks.insert(.failed)
            }
        default: break
        }
    }

    /// The module and the suites in an id such as `Module.Suite/name()/File.swift:3:2`.
    private static func container(in id: String, of name: String) -> String {
        let function = Array(name.utf8.prefix { $0 != "(" } + "(".utf8)
        let bytes = Array(id.utf8)
        let end = bytes.indices.first { bytes[$0].isOne(of: "./") && bytes[($0 + 1)...].starts(with: function) }
        return bytes.string(0..<(end ?? bytes.skip(in: bytes.indices) { !$0.isOne(of: "./") }))
    }
}
