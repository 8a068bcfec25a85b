import MusterModel

/// What a stream of events has said of one test.
struct TestRun {
    /// Counted, since a test can be repeated and a file can hold several runs.
    var starts = 0
    var ends = 0
    var setbacks: Set<TestResult.Outcome> = []

    /// Nil for a test that never ran. One that started and never ended has crashed.
    var outcome: TestResult.Outcome? {
        if starts > ends { return .failed }
        return TestResult.Outcome.allCases.first(where: setbacks.contains) ?? (ends > 0 ? .passed : nil)
    }

    mutating func end(with setback: TestResult.Outcome?) {
        ends += 1
        if let setback { setbacks.insert(setback) }
    }
}
