import MusterText

#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// Runs numbered jobs on several threads and hands the results to the calling thread in order. Workers stay only a few
/// jobs ahead of it, which bounds the memory that waiting results take.
package final class OrderedWork<Value: Sendable>: @unchecked Sendable {
    private let count: Int
    private let job: @Sendable (Int) -> Value
    private let mutex = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
    private let changed = UnsafeMutablePointer<pthread_cond_t>.allocate(capacity: 1)
    // The mutex guards the rest.
    private var finished: [Value?]
    private var started = 0
    private var delivered = 0
    private var isCancelled = false

    /// - Parameters:
    ///   - lead: How many jobs each thread may be ahead.
    ///   - deliver: Returns whether to go on.
    package static func run<Failure>(
        count: Int, threads: Int, lead: Int = 8, job: @escaping @Sendable (Int) -> Value,
        deliver: (Int, Value) throws(Failure) -> Bool
    ) throws(Failure) {
        let work = OrderedWork(count: count, window: lead * max(1, threads), job: job)
        // The calling thread works too, whenever the next result is not ready.
        let helpers = (0..<max(0, min(threads, count) - 1)).compactMap { number in
            Thread(starting: { work.help(as: number) })
        }
        defer {
            work.locked { work.isCancelled = true }
            for helper in helpers { helper.join() }
        }
        for index in 0..<count {
            guard try deliver(index, work.takeNextResult()) else { return }
        }
    }

    private init(count: Int, window: Int, job: @escaping @Sendable (Int) -> Value) {
        self.count = count
        self.job = job
        finished = Array(repeating: nil, count: window)
        pthread_mutex_init(mutex, nil)
        pthread_cond_init(changed, nil)
    }

    deinit {
        pthread_mutex_destroy(mutex)
        pthread_cond_destroy(changed)
        mutex.deallocate()
        changed.deallocate()
    }

    private func takeNextResult() -> Value {
        locked {
            while true {
                if let value = finished[delivered % finished.count].take() {
                    delivered += 1
                    return value
                }
                runJobOrWait()
            }
        }
    }

    private func help(as number: Int) {
        Heap.prepare(helper: number)
        locked { while started < count, !isCancelled { runJobOrWait() } }
    }

    /// Called with the mutex held, which it gives up while it works or waits.
    private func runJobOrWait() {
        guard started < min(count, delivered + finished.count) else {
            pthread_cond_wait(changed, mutex)
            return
        }
        let index = started
        started += 1
        pthread_mutex_unlock(mutex)
        let value = job(index)
        pthread_mutex_lock(mutex)
        finished[index % finished.count] = value
        pthread_cond_broadcast(changed)
    }

    private func locked<Outcome>(_ body: () -> Outcome) -> Outcome {
        pthread_mutex_lock(mutex)
        defer {
            pthread_cond_broadcast(changed)
            pthread_mutex_unlock(mutex)
        }
        return body()
    }
}
