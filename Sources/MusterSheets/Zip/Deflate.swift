internal import CZlib

/// The compression of RFC 1951, without the header that zlib would put around it.
enum Deflate {
    private static var streamSize: Int32 { Int32(MemoryLayout<z_stream>.size) }
    private static var memoryLevel: Int32 { 8 }

    /// Nil where zlib has no memory.
    static func compress(_ bytes: [UInt8]) -> [UInt8]? {
        withStream { stream in
            let started = deflateInit2_(
                stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, -MAX_WBITS, memoryLevel, Z_DEFAULT_STRATEGY, ZLIB_VERSION,
                streamSize)
            guard started == Z_OK else { return nil }
            defer { deflateEnd(stream) }
            return run(deflate, stream, on: bytes[...], capacity: Int(deflateBound(stream, uLong(bytes.count))))
        }
    }

    /// Nil where the data is damaged, or expands to more than `size` bytes.
    static func expand(_ bytes: ArraySlice<UInt8>, to size: Int) -> [UInt8]? {
        withStream { stream in
            guard inflateInit2_(stream, -MAX_WBITS, ZLIB_VERSION, streamSize) == Z_OK else { return nil }
            defer { inflateEnd(stream) }
            return run(inflate, stream, on: bytes, capacity: max(size, 1))
        }
    }

    static func checksum(of bytes: [UInt8]) -> Int {
        Int(crc32(0, bytes, uInt(clamping: bytes.count)))
    }

    /// zlib keeps the stream's address, so it must not move between calls.
    private static func withStream(_ body: (z_streamp) -> [UInt8]?) -> [UInt8]? {
        var stream = z_stream()
        return withUnsafeMutablePointer(to: &stream, body)
    }

    private static func run(
        _ step: (z_streamp?, Int32) -> Int32, _ stream: z_streamp, on input: ArraySlice<UInt8>, capacity: Int
    ) -> [UInt8]? {
        var output = [UInt8](repeating: 0, count: capacity)
        let status = input.withUnsafeBufferPointer { source in
            output.withUnsafeMutableBufferPointer { target in
                stream.pointee.next_in = source.baseAddress
                stream.pointee.avail_in = uInt(clamping: source.count)
                stream.pointee.next_out = target.baseAddress
                stream.pointee.avail_out = uInt(clamping: target.count)
                return step(stream, Z_FINISH)
            }
        }
        output.removeLast(Int(stream.pointee.avail_out))
        return status == Z_STREAM_END ? output : nil
    }
}
