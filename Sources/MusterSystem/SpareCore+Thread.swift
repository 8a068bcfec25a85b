import MusterText

extension SpareCore {
    /// Once is enough, since each of these threads takes over the heap of the one before.
    private static let heapIsAdvised: Void = Heap.useHugePages()

    /// A new thread for each job. Asking whether the machine has a second core would take longer than a thread wastes
    /// where it has none.
    package static var thread: SpareCore {
        SpareCore { job in
            Thread {
                heapIsAdvised
                job()
            }?.join
        }
    }
}
