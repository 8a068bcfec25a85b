/// A counter on standard error, for a person who is watching a long run.
struct Progress {
    private let environment: Environment
    private let total: Int
    private let isWanted: Bool
    private var isShown = false

    /// Results on the same terminal show progress by themselves, and a counter would cut into them.
    init(total: Int, resultsGoToTerminal: Bool, in environment: Environment) {
        self.environment = environment
        self.total = total
        isWanted = total >= 50 && !resultsGoToTerminal && environment.standardError.isTerminal
    }

    mutating func show(done: Int) {
        guard isWanted, done % 25 == 0 else { return }
        environment.writeToStandardError(Array("\rread \(done) of \(total) documents".utf8))
        isShown = true
    }

    mutating func clear() {
        if isShown { environment.writeToStandardError(Array("\r\u{1B}[K".utf8)) }
        isShown = false
    }
}
