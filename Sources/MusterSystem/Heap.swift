#if os(Linux) && !PLAIN_POSIX
    internal import CMalloc
    import Glibc
    internal import Synchronization

    /// Settings for the allocator. Page faults are a large part of a short run, and of a long one that frees and takes
    /// again a document's worth of memory thousands of times. Every call is advice: where the system declines, muster is
    /// only slower.
    package enum Heap {
        private static let step: Int = 16 << 20
        private static let hugePage: Int = 2 << 20

        /// Written once, before there is a second thread.
        nonisolated(unsafe) private static var isPrepared: Bool = false
        private static let preparedHelpers: Atomic<Int> = Atomic(0)

        /// For muster's own process only: the heap of a program that uses the library is not muster's to tune.
        package static func prepare() {
            isPrepared = true
            mallopt(M_MMAP_THRESHOLD, Int32(step))
            mallopt(M_TRIM_THRESHOLD, Int32(2 * step))
            mallopt(M_TOP_PAD, Int32(step))
            // Merging the fast bins, after a parser frees its whole tree, costs more than they save.
            mallopt(M_MXFAST, 0)
            useHugePages()
        }

        /// For a helper thread, with its number among those that start together. It inherits the heap of an earlier one
        /// where it can, and that heap has its huge pages already.
        static func prepare(helper number: Int) {
            if isPrepared, preparedHelpers.max(number + 1, ordering: .relaxed).oldValue <= number { useHugePages() }
        }

        /// For a large result of a command that is about to end: the system takes back a heap faster than muster can
        /// free its pieces.
        package static func keepUntilExit<Value>(_ value: Value) {
            if isPrepared { _ = Unmanaged.passRetained(Kept(value)) }
        }

        private final class Kept<Value> {
            private let value: Value

            init(_ value: Value) {
                self.value = value
            }
        }

        /// Has the calling thread's next allocations backed by huge pages.
        private static func useHugePages() {
            // This block makes the thread's heap grow, and is so long that malloc's note at its end touches no page that
            // comes early. Cut back to the first boundary, it stays as padding.
            guard let block = malloc(step - hugePage) else { return }
            let start = (Int(bitPattern: block) + hugePage) / hugePage * hugePage
            madvise(UnsafeMutableRawPointer(bitPattern: start), step - hugePage, MADV_HUGEPAGE)
            _ = realloc(block, start - Int(bitPattern: block))
        }
    }
#else
    /// POSIX has no settings for the allocator.
    package enum Heap {
        package static func prepare() {}
        static func prepare(helper number: Int) {}
        package static func keepUntilExit<Value>(_ value: Value) {}
    }
#endif
