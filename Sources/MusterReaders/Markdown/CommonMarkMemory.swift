internal import CCMark
import CStandard

/// Memory for one parse. cmark takes some 25,000 small pieces for a long draft, and a quarter of its time went into
/// `malloc` and `free`. Here a small piece is cut from a large block, and all blocks are freed together.
struct CommonMarkMemory {
    private var blocks: [UnsafeMutableRawPointer] = []
    private var room = UnsafeMutableRawBufferPointer(start: nil, count: 0)
    /// A short text takes a short block.
    private var blockSize = 4 << 10

    /// Room for a node or a line. A larger piece is `malloc`'s own, so that memory which cmark frees early is not held.
    private static var largestCut: Int { 256 }
    private static var largestBlock: Int { 256 << 10 }
    /// Each piece has its size before it, in as many bytes as keep a pointer aligned.
    private static var header: Int { MemoryLayout<Int>.size }

    /// What cmark makes with the allocator is valid only during `body`, and on this thread.
    static func with<Failure>(_ body: (UnsafeMutablePointer<cmark_mem>) throws(Failure) -> Void) throws(Failure) {
        let memory = UnsafeMutablePointer<CommonMarkMemory>.allocate(capacity: 1)
        memory.initialize(to: CommonMarkMemory())
        let outer = swapCurrent(for: memory)
        defer {
            _ = swapCurrent(for: outer)
            for block in memory.move().blocks { free(block) }
            memory.deallocate()
        }
        var allocator = allocator
        try withUnsafeMutablePointer(to: &allocator, body)
    }

    // Each file that these were inlined into would get a variable of its own.
    @inline(never) private static func swapCurrent(for new: UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer? {
        defer { muster_cmark_context().pointee = new }
        return muster_cmark_context().pointee
    }

    @inline(never) private static func take(_ size: Int) -> UnsafeMutableRawPointer {
        let current = muster_cmark_context().pointee?.assumingMemoryBound(to: CommonMarkMemory.self)
        let start =
            if size <= largestCut, let current { current.pointee.cut(header + size) } else {
                required(malloc(header + size))
            }
        start.storeBytes(of: size, as: Int.self)
        return start + header
    }

    private static var allocator: cmark_mem {
        cmark_mem(
            calloc: { count, size in memset(Self.take(count * size), 0, count * size) },
            realloc: { piece, size in Self.resize(piece, to: size) },
            free: { piece in Self.release(piece) })
    }

    private static func size(of piece: UnsafeMutableRawPointer) -> Int { (piece - header).load(as: Int.self) }

    private static func resize(_ piece: UnsafeMutableRawPointer?, to size: Int) -> UnsafeMutableRawPointer {
        let new = take(size)
        if let piece { new.copyMemory(from: piece, byteCount: min(size, self.size(of: piece))) }
        release(piece)
        return new
    }

    private static func release(_ piece: UnsafeMutableRawPointer?) {
        if let piece, size(of: piece) > largestCut { free(piece - header) }
    }

    private mutating func cut(_ size: Int) -> UnsafeMutableRawPointer {
        let size = (size + Self.header - 1) & -Self.header
        if let start = room.baseAddress, room.count >= size {
            room = UnsafeMutableRawBufferPointer(start: start + size, count: room.count - size)
            return start
        }
        let block = Self.required(malloc(blockSize))
        blocks.append(block)
        room = UnsafeMutableRawBufferPointer(start: block + size, count: blockSize - size)
        blockSize = min(2 * blockSize, Self.largestBlock)
        return block
    }

    /// With no memory left, cmark's own allocator ends the process too, as Swift's does.
    private static func required(_ memory: UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer {
        guard let memory else { abort() }
        return memory
    }
}
