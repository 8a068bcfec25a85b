/// A growing run of bytes. JSON is written in very many tiny pieces, for which `Array.append` does too much work.
struct ByteSink: Sendable {
    /// Only the first `count` bytes are written; the rest is room.
    private var storage: [UInt8] = []
    private var count = 0

    init(capacity: Int) {
        grow(to: capacity)
    }

    /// The bytes without a copy of them, which leaves the sink empty.
    mutating func take() -> [UInt8] {
        var taken: [UInt8] = []
        swap(&taken, &storage)
        taken.removeLast(taken.count - count)
        count = 0
        return taken
    }

    mutating func removeAll() { count = 0 }

    @inline(__always) mutating func append(_ byte: UInt8) {
        if count == storage.count { grow(to: count + 1) }
        storage[count] = byte
        count += 1
    }

    mutating func append(_ byte: UInt8, count repeats: Int) {
        let end = count + repeats
        if end > storage.count { grow(to: end) }
        let start = count
        storage.withUnsafeMutableBufferPointer { $0[start..<end].update(repeating: byte) }
        count = end
    }

    /// Appends `piece` between two marks, such as quotes, with one check for room.
    @inline(__always) mutating func append(
        _ piece: UnsafeBufferPointer<UInt8>, after opening: StaticString = "", before closing: StaticString = ""
    ) {
        let (start, middle) = (count + opening.utf8CodeUnitCount, piece.count)
        let end = start + middle + closing.utf8CodeUnitCount
        if end > storage.count { grow(to: end) }
        let count = count
        storage.withUnsafeMutableBufferPointer { room in
            guard let base = room.baseAddress else { return }
            (base + count).initialize(from: opening.utf8Start, count: opening.utf8CodeUnitCount)
            if let source = piece.baseAddress { (base + start).initialize(from: source, count: middle) }
            (base + start + middle).initialize(from: closing.utf8Start, count: closing.utf8CodeUnitCount)
        }
        self.count = end
    }

    mutating func append(contentsOf bytes: [UInt8]) { bytes.withUnsafeBufferPointer { append($0) } }

    @inline(never) private mutating func grow(to needed: Int) {
        let size = max(needed, 2 * storage.count)
        let written = storage[..<count]
        // The room is not filled first, so that pages which are never written cost nothing.
        storage = [UInt8](unsafeUninitializedCapacity: size) { room, initialized in
            _ = room.initialize(fromContentsOf: written)
            initialized = size
        }
    }
}
