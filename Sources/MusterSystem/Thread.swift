#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// A running thread. Whoever started it joins it.
struct Thread {
    private final class Body {
        let run: @Sendable () -> Void

        init(_ run: @escaping @Sendable () -> Void) {
            self.run = run
        }
    }

    /// What a main thread has. macOS gives any other a sixteenth of it, too little for a deeply nested document.
    private static var stackSize: Int { 8 << 20 }

    private let id: pthread_t

    /// Nil where the system has no thread to give, which only makes the work slower.
    init?(starting run: @escaping @Sendable () -> Void) {
        var attributes = pthread_attr_t()
        pthread_attr_init(&attributes)
        defer { pthread_attr_destroy(&attributes) }
        pthread_attr_setstacksize(&attributes, Self.stackSize)
        #if canImport(Darwin)
            var id: pthread_t?
        #else
            var id = pthread_t()
        #endif
        let body = Unmanaged.passRetained(Body(run))
        let status = pthread_create(
            &id, &attributes,
            { (context: UnsafeMutableRawPointer?) in
                if let context { Unmanaged<Body>.fromOpaque(context).takeRetainedValue().run() }
                return nil
            }, body.toOpaque())
        guard status == 0, let started = id as pthread_t? else {
            body.release()
            return nil
        }
        self.id = started
    }

    func join() {
        pthread_join(id, nil)
    }
}
