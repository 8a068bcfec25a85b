/// Work for a caller whose thread is not muster's own: its stack may be small, and libxml2 keeps settings for each thread.
package enum OwnThread {
    /// Starting and joining the thread order the one write before the one read.
    private final class Outcome<Value, Failure: Error>: @unchecked Sendable {
        var result: Result<Value, Failure>?
    }

    /// Waits for `work`, which runs on the calling thread only where the system has no other to give.
    package static func run<Value: Sendable, Failure>(
        _ work: @escaping @Sendable () throws(Failure) -> Value
    ) throws(Failure) -> Value {
        let outcome = Outcome<Value, Failure>()
        Thread(starting: { outcome.result = Result(catching: work) })?.join()
        return try (outcome.result ?? Result(catching: work)).get()
    }
}
