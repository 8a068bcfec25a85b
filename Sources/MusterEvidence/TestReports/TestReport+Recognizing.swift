import MusterModel

extension TestReport {
    private static let outputSuffixes: Set<String> = ["txt", "text", "log", "out", "output", "json", "jsonl", "ndjson"]
    /// What cargo, Go, pytest and Swift print in a run, or in place of one.
    private static let outputMarks: [StaticString] = [
        "test result: ", "could not compile `", "--- FAIL: ", "--- PASS: ", "[build failed]", "test session starts",
        "short test summary", "Test Suite '", "Test run started",
    ]

    /// Whether a file is what a test runner wrote, even if it is cut short or in a form that has no reader here. Such a
    /// file quotes lines of code, with their citations.
    package static func isRunnerOutput(_ bytes: [UInt8], at path: String) -> Bool {
        let start = bytes.skip(in: bytes.indices) { $0.isBlank || $0 >= 0x80 }
        if bytes[orZero: start] == "<", bytes.has("<testsuite", in: (start..<bytes.count).prefix(1000)) { return true }
        // Code can hold such output as a string.
        let suffix = path.split(separator: "/").last?.split(separator: ".").dropFirst().last
        guard suffix.map({ outputSuffixes.contains($0.lowercased()) }) ?? !bytes.has(prefix: "#!", in: bytes.indices)
        else { return false }
        return outputMarks.contains { bytes.has($0, in: bytes.indices) } || (try? TestReport(bytes)) != nil
    }
}
