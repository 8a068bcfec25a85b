/// A core that has nothing else to do. The stages know no threads, so whoever calls them lends it.
package struct SpareCore: Sendable {
    /// Starts a job and gives the function that waits for it, or nil where it could not be started.
    package typealias Start = @Sendable (@escaping @Sendable () -> Void) -> (() -> Void)?

    fileprivate let start: Start

    package init(start: @escaping Start) {
        self.start = start
    }
}

/// A job that runs on a spare core while the caller goes on. With no such core, it runs when its value is asked for.
package struct Aside<Value: Sendable>: ~Copyable {
    /// The job writes it, and nobody reads it before the job has ended.
    private final class Outcome: @unchecked Sendable {
        var value: Value?
    }

    private let job: @Sendable () -> Value
    private let outcome = Outcome()
    private var wait: (() -> Void)?

    package init(on core: SpareCore?, _ job: @escaping @Sendable () -> Value) {
        self.job = job
        wait = core?.start { [outcome] in outcome.value = job() }
    }

    package mutating func value() -> Value {
        wait.take()?()
        return outcome.value.take() ?? job()
    }

    deinit { wait?() }
}
