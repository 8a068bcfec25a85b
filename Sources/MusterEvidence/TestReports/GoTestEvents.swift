import MusterCodecs
import MusterModel

/// Reads what `go test -json` writes: an event a line, between which the compiler's messages can stand.
struct GoTestEvents {
    private struct Test: Hashable {
        var package: String
        var name: String
    }

    private var runs: [Test: TestRun] = [:]
    /// Those that have begun and not ended.
    private var openPackages: Set<String> = []
    private var failedPackages: Set<String> = []
    private var unbuiltPackages: Set<String> = []

    static func isFormat(of bytes: [UInt8], lines: [Range<Int>]) -> Bool {
        guard let event = lines.first(where: { bytes.has(prefix: "{", in: $0) }) else {
            return lines.contains { unbuiltPackage(in: bytes[$0]) != nil }
        }
        return bytes.has("\"Action\"", in: event)
    }

    static func report(in bytes: [UInt8], lines: [Range<Int>]) throws(Diagnostic) -> TestReport {
        var reader = GoTestEvents()
        var endsInAnEvent = false
        for (index, line) in lines.enumerated() {
            if !bytes.has(prefix: "{", in: line) {
                if let package = unbuiltPackage(in: bytes[line]) { reader.unbuiltPackages.insert(package) }
            } else if line.upperBound == bytes.count, (try? JSONParser.parse(bytes[line])) == nil {
                endsInAnEvent = true
            } else {
                try reader.read(JSONParser.parse(bytes[line], firstLine: index + 1))
            }
        }
        var report = TestReport(results: reader.results, isCutShort: endsInAnEvent || !reader.openPackages.isEmpty)
        if report.results.isEmpty, let package = reader.unbuiltPackages.min() {
            throw .error(line: 1, "no test ran, since \(package) did not build")
        }
        let explained = reader.unbuiltPackages.union(report.results.filter { $0.outcome == .failed }.map(\.container))
        report.gaps =
            reader.unbuiltPackages.sorted().map { "\($0) did not build, so its tests have no result" }
            + reader.failedPackages.subtracting(explained).sorted().map { "\($0) failed outside any of its tests" }
        return report
    }

    private mutating func read(_ event: JSONValue) throws(Diagnostic) {
        let action = try event.required("Action").string()
        guard !action.hasPrefix("build-") else { return }
        let package = try event["Package"]?.string() ?? ""
        guard let name = try event["Test"]?.string() else { return try read(action, event, of: package) }
        openPackages.insert(package)
        // A benchmark is started like a test, but one that succeeds is never ended.
        guard !name.hasPrefix("Benchmark") else { return }
        let test = Test(package: package, name: name)
        switch action {
        case "run": runs[test, default: TestRun()].starts += 1
        case "pass": runs[test, default: TestRun()].end(with: nil)
        case "fail": runs[test, default: TestRun()].end(with: .failed)
        case "skip": runs[test, default: TestRun()].end(with: .skipped)
        default: break
        }
    }

    private mutating func read(_ action: String, _ event: JSONValue, of package: String) throws(Diagnostic) {
        if action == "start" { openPackages.insert(package) }
        if ["pass", "fail", "skip"].contains(action) { openPackages.remove(package) }
        if action == "fail" { failedPackages.insert(package) }
        if let output = try event["Output"]?.string(), Self.unbuiltPackage(in: ArraySlice(output.utf8)) != nil {
            unbuiltPackages.insert(package)
        }
    }

    private var results: [TestResult] {
        runs.sorted { ($0.key.package, $0.key.name) < ($1.key.package, $1.key.name) }.compactMap { test, run in
            run.outcome.map { TestResult(name: test.name, container: test.package, outcome: $0, language: .go) }
        }
    }

    /// The package in `FAIL example.com/pot [build failed]`.
    private static func unbuiltPackage(in line: ArraySlice<UInt8>) -> String? {
        guard line.starts(with: "FAIL".utf8) else { return nil }
        let words = line.split(whereSeparator: \.isBlank).map { String(decoding: $0, as: UTF8.self) }
        return words.count == 4 && words[3] == "failed]" ? words[1] : nil
    }
}
