import MusterModel

/// Reads what `cargo test` prints. Each binary's tests are on standard output, and its name is on standard error.
struct CargoOutput {
    /// A program of tests, from a line such as `Running unittests src/lib.rs (target/debug/deps/kettle-0d42e155)`.
    private struct Binary {
        var name: String
        var rootFile: String?
    }

    /// One binary's part of the output.
    private struct Run {
        var binary: Binary?
        var announced: Int
        /// No outcome where the test's own output took its place, or where the test crashed.
        var tests: [(name: String, outcome: TestResult.Outcome?)] = []
        /// The results are over, and what the tests printed follows. That can say anything.
        var isQuoting = false
        /// The names under the last `failures:`.
        var failures: [String]?
        var hasEnded = false
    }

    private var runs: [Run] = []
    private var current: Run?
    private var nextBinary: Binary?
    private var buildFailure: (line: Int, text: String)?

    /// Nil where this is not cargo's output.
    static func report(in bytes: [UInt8], lines: [Range<Int>]) throws(Diagnostic) -> TestReport? {
        var reader = CargoOutput()
        var followsBlankLine = true
        for (index, range) in lines.enumerated() {
            let line = withoutColour(bytes[range])
            reader.read(line, number: index + 1, followsBlankLine: followsBlankLine)
            followsBlankLine = line.allSatisfy(\.isBlank)
        }
        reader.closeRun()
        if reader.runs.isEmpty, let failure = reader.buildFailure {
            throw .error(line: failure.line, "no test ran, since cargo \(failure.text)")
        }
        return reader.runs.isEmpty ? nil : reader.report
    }

    private mutating func read(_ line: [UInt8], number: Int, followsBlankLine: Bool) {
        let words = line.split(whereSeparator: \.isBlank).map { String(decoding: $0, as: UTF8.self) }
        if words.starts(with: ["test", "result:"]) { return readSummary(words) }
        if words == ["failures:"] || words == ["successes:"] {
            current?.isQuoting = true
            current?.failures = words == ["failures:"] ? [] : nil
        } else if current?.isQuoting == true {
            if line.starts(with: "    ".utf8) { current?.failures?.append(words.joined(separator: " ")) }
        } else if let binary = Self.binary(namedBy: words) {
            nextBinary = binary
        } else if words.count == 3, words[0] == "running", let count = Int(words[1]), words[2].hasPrefix("test") {
            // Amid another run it means that the binary crashed, unless a test printed it.
            guard current == nil || followsBlankLine || current?.tests.last?.outcome == nil else { return }
            closeRun()
            current = Run(binary: nextBinary.take(), announced: count)
        } else if words.first == "test", let dots = words.firstIndex(of: "..."), dots > 1 {
            current?.tests.append(Self.test(named: words[1..<dots], result: words[(dots + 1)...]))
        } else if let last = current?.tests.indices.last, current?.tests[last].outcome == nil {
            current?.tests[last].outcome = words == ["ok"] ? .passed : words == ["FAILED"] ? .failed : nil
        } else if words.starts(with: ["error:", "could", "not", "compile"]), buildFailure == nil {
            buildFailure = (number, words.dropFirst().prefix(4).joined(separator: " "))
        }
    }

    /// `test result: ok. 3 passed; 0 failed; 1 ignored; 0 measured; …`. One with other totals is a test's own output.
    private mutating func readSummary(_ words: [String]) {
        let counts = words.compactMap { Int32($0) }.prefix(4)
        guard counts.reduce(0, { $0 + Int($1) }) == current?.announced else { return }
        current?.hasEnded = true
        closeRun()
    }

    private mutating func closeRun() {
        if let run = current.take() { runs.append(run) }
    }

    private var report: TestReport {
        var report = TestReport(results: [], isCutShort: runs.contains { !$0.hasEnded })
        // Where the two outputs were joined afterwards, the names of the binaries are not beside their tests.
        let knowsBinaries = runs.allSatisfy { $0.binary != nil }
        var unnamed = 0
        for run in runs {
            let failures = Set(run.hasEnded ? run.failures ?? [] : [])
            let unlisted = failures.subtracting(run.tests.map(\.name)).sorted()
            let binary = knowsBinaries ? run.binary : nil
            for (name, shown) in run.tests + unlisted.map({ ($0, .failed) }) {
                let outcome = failures.contains(name) ? .failed : shown ?? (run.hasEnded ? .passed : .failed)
                var result = TestResult(name: name, container: binary?.name ?? "", outcome: outcome, language: .rust)
                result.file = binary?.rootFile
                report.results.append(result)
            }
            if run.hasEnded { unnamed += max(0, run.announced - run.tests.count - unlisted.count) }
        }
        if unnamed > 0 {
            report.gaps.append(
                "cargo left out the names of \(counted(unnamed, "test")); run it without --quiet and --nocapture")
        }
        if let buildFailure { report.gaps.append("cargo \(buildFailure.text), so its tests have no result") }
        return report
    }

    // MARK: Lines

    private static func test(
        named words: ArraySlice<String>, result: ArraySlice<String>
    ) -> (name: String, outcome: TestResult.Outcome?) {
        let modes: [ArraySlice<String>] = [["-", "should", "panic"], ["-", "compile", "fail"], ["-", "compile"]]
        let mode = modes.first { words.suffix($0.count) == $0 } ?? []
        let name = words.dropLast(mode.count).joined(separator: " ")
        // A `no_run` example is compiled and no more.
        if result == ["ok"] { return (name, mode == ["-", "compile"] ? .skipped : .passed) }
        if result == ["ignored"] || result.first == "ignored," { return (name, .skipped) }
        return (name, result.first == "FAILED" ? .failed : nil)
    }

    private static func binary(namedBy words: [String]) -> Binary? {
        if words.count == 2, words[0] == "Doc-tests" { return Binary(name: words[1]) }
        guard words.first == "Running" else { return nil }
        let paths = words.map { $0.split { $0 == "/" || $0 == "\\" } }
        guard let program = paths.last(where: { ["deps", "examples"].contains($0.dropLast().last) })?.last,
            let hash = program.lastIndex(of: "-")
        else { return nil }
        let rootFile = paths.first { $0.last?.hasSuffix(".rs") == true }?.joined(separator: "/")
        return Binary(name: String(program[..<hash]), rootFile: rootFile)
    }

    /// Without `ESC [ 32 m`, and without the `ESC ( B` with which some terminals end a colour.
    private static func withoutColour(_ line: ArraySlice<UInt8>) -> [UInt8] {
        let parts = line.split(separator: 0x1B, omittingEmptySubsequences: false)
        return Array(parts[0]) + parts.dropFirst().flatMap { $0.drop { !$0.isLetter }.dropFirst() }
    }
}
