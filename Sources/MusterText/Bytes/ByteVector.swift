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
