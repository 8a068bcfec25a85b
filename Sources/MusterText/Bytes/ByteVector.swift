// The standard library compares a vector with a scalar lane by lane. These spread the scalar first, which gives one
// vector instruction, and they outrank the generic operators wherever this module is imported.

@inlinable @inline(__always) package func .== (bytes: SIMD16<UInt8>, byte: UInt8) -> SIMDMask<SIMD16<Int8>> {
    bytes .== SIMD16<UInt8>(repeating: byte)
}

/// `bytes .== "."`
@inlinable @inline(__always) package func .== (
    bytes: SIMD16<UInt8>, character: Unicode.Scalar
) -> SIMDMask<SIMD16<Int8>> {
    bytes .== SIMD16<UInt8>(repeating: UInt8(truncatingIfNeeded: character.value))
}

@inlinable @inline(__always) package func .!= (bytes: SIMD16<UInt8>, byte: UInt8) -> SIMDMask<SIMD16<Int8>> {
    bytes .!= SIMD16<UInt8>(repeating: byte)
}

@inlinable @inline(__always) package func .< (bytes: SIMD16<UInt8>, byte: UInt8) -> SIMDMask<SIMD16<Int8>> {
    bytes .< SIMD16<UInt8>(repeating: byte)
}

@inlinable @inline(__always) package func .>= (bytes: SIMD16<UInt8>, byte: UInt8) -> SIMDMask<SIMD16<Int8>> {
    bytes .>= SIMD16<UInt8>(repeating: byte)
}

@inlinable @inline(__always) package func &- (bytes: SIMD16<UInt8>, byte: UInt8) -> SIMD16<UInt8> {
    bytes &- SIMD16<UInt8>(repeating: byte)
}

@inlinable @inline(__always) package func & (bytes: SIMD16<UInt8>, byte: UInt8) -> SIMD16<UInt8> {
    bytes & SIMD16<UInt8>(repeating: byte)
}

extension SIMDMask<SIMD16<Int8>> {
    /// The first lane that is true.
    @inlinable @inline(__always) package var firstLane: Int? {
        let halves = unsafeBitCast(self, to: SIMD2<UInt64>.self)
        guard halves.x | halves.y != 0 else { return nil }
        return (halves.x != 0 ? halves.x.trailingZeroBitCount : 64 &+ halves.y.trailingZeroBitCount) &>> 3
    }
}

extension UnsafeRawBufferPointer {
    /// The caller makes sure that sixteen bytes are there.
    @inlinable @inline(__always) package func vector(at offset: Int) -> SIMD16<UInt8> {
        loadUnaligned(fromByteOffset: offset, as: SIMD16<UInt8>.self)
    }
}
