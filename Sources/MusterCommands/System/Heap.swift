internal import CMalloc
import Glibc

/// Settings for the allocator. Page faults are a large part of a short run, and of a long one that frees and takes
/// again a document's worth of memory thousands of times.
enum Heap {
    private static let step: Int = 16 << 20

    /// Every call is advice: where the system declines, muster is only slower.
    static func prepare() {
        mallopt(M_MMAP_THRESHOLD, Int32(step))
        mallopt(M_TRIM_THRESHOLD, Int32(2 * step))
        mallopt(M_TOP_PAD, Int32(step))
        // This block makes the heap grow by a step, which huge pages can then back.
        guard let block = malloc(1 << 20) else { return }
        let hugePage = 2 << 20
        let start = (Int(bitPattern: block) + hugePage - 1) / hugePage * hugePage
        madvise(UnsafeMutableRawPointer(bitPattern: start), step - hugePage, MADV_HUGEPAGE)
        free(block)
    }
}
