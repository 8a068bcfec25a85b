import MusterCodecs
import MusterModel

/// Reads what `swift test --event-stream-output-path` writes: a JSON record a line, in no fixed order.
enum EventStream {
    private struct Run {
        var name: String?
        /// Counted, since a test can be repeated and a file can hold several runs.
        var starts = 0
        var ends = 0
        var setbacks: Set<TestResult.Outcome> = []

        /// Nil for a test that never ran. One that started and never ended has crashed.
        var outcome: TestResult.Outcome? {
            if starts > ends { return .failed }
            return TestResult.Outcome.allCases.first(where: setbacks.contains) ?? (ends > 0 ? .passed : nil)
        }
    }

    static func report(in bytes: [UInt8]) throws(Diagnostic) -> TestReport {
        var whole = Run()
        var runs: [String: Run] = [:]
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
                guard kind == "function" else { continue }
                let name = try payload.required("name").string()
                // A display name can hold the id too. For a raw identifier it only repeats the name.
                let label = try payload["displayName"]?.string()
                let isNew = label.map { !name.hasPrefix("`\($0)`") } ?? false
                runs[try payload.required("id").string(), default: Run()].name =
                    isNew ? "\(name): \(label ?? "")" : name
            } else if kind == "runStarted" {
                whole.starts += 1
            } else if kind == "runEnded" {
                whole.ends += 1
            } else if let id = try payload["testID"]?.string() {
                try apply(kind, payload, to: &runs[id, default: Run()])
            }
        }
        let results = runs.compactMap { id, run -> TestResult? in
            guard let name = run.name, let outcome = run.outcome else { return nil }
            return TestResult(name: name, container: container(in: id), outcome: outcome)
        }
        return TestReport(results: results, isCutShort: whole.outcome != .passed, blindSpots: [.xcTests])
    }

    private static func apply(_ kind: String, _ event: JSONValue, to run: inout Run) throws(Diagnostic) {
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
    private static func container(in id: String) -> String {
        let function = id.prefix { $0 != "(" && $0 != "`" }
        return String(function[..<(function.lastIndex { $0 == "/" || $0 == "." } ?? function.endIndex)])
    }
}
