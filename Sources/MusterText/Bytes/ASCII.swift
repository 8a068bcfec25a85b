/// Lets a byte be compared with, and switched over, an ASCII character's literal: `byte == "."`.
@inlinable @inline(__always) package func == (byte: UInt8, character: Unicode.Scalar) -> Bool {
    UInt32(byte) == character.value
}

@inlinable @inline(__always) package func != (byte: UInt8, character: Unicode.Scalar) -> Bool {
    UInt32(byte) != character.value
}

@inlinable @inline(__always) package func ~= (character: Unicode.Scalar, byte: UInt8) -> Bool {
    UInt32(byte) == character.value
}

extension UInt8 {
    @inlinable package static var space: UInt8 { 0x20 }
    @inlinable package static var lineFeed: UInt8 { 0x0A }

    @inlinable package var isUppercaseLetter: Bool { self &- 0x41 < 26 }
    @inlinable package var isLowercaseLetter: Bool { self &- 0x61 < 26 }
    @inlinable package var isLetter: Bool { (self | 0x20) &- 0x61 < 26 }
    @inlinable package var isDigit: Bool { self &- 0x30 < 10 }
    @inlinable package var isLetterOrDigit: Bool { isLetter || isDigit }
    /// A space or any control character.
    @inlinable package var isBlank: Bool { self <= 0x20 }
    /// False for what prose and drawn tables are full of.
    @inlinable var isRareInProse: Bool { isLowercaseLetter ? isOne(of: "jqz") : !isOne(of: " \n.,-+|=") }
    @inlinable package var startsScalar: Bool { self & 0xC0 != 0x80 }
    @inlinable package var lowercasedLetter: UInt8 { isUppercaseLetter ? self | 0x20 : self }

    @inlinable @inline(__always) package func isOne(of characters: StaticString) -> Bool {
        characters.withUTF8Buffer { $0.contains(self) }
    }
}
