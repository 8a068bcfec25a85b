/// A word, whatever its case, as a 64-bit FNV-1a hash: rules compare words without making strings.
@usableFromInline
package struct Word: Hashable, Sendable, ExpressibleByStringLiteral {
    @usableFromInline package var hash: UInt64 = 0xCBF2_9CE4_8422_2325

    @inlinable package init() {}

    @inlinable @inline(__always) package init(stringLiteral text: StaticString) {
        self = text.withUTF8Buffer { Word($0) }
    }

    @inlinable @inline(__always) package init(_ bytes: some Sequence<UInt8>) {
        for byte in bytes { add(byte) }
    }

    @inlinable @inline(__always) package init(_ text: [UInt8], _ range: Range<Int>) {
        self = text.withBytes(in: range) { Word($0) }
    }

    /// For where `KiB` and `kib` have to differ.
    @inlinable package init(keepingCaseOf text: [UInt8], _ range: Range<Int>) {
        self = text.withBytes(in: range) { Word(keepingCaseOf: $0) }
    }

    @inlinable package init(keepingCaseOf bytes: UnsafeBufferPointer<UInt8>) {
        for byte in bytes { mix(byte) }
    }

    @inlinable @inline(__always) package mutating func add(_ byte: UInt8) { mix(byte.lowercasedLetter) }

    @inlinable @inline(__always) mutating func mix(_ byte: UInt8) { hash = (hash ^ UInt64(byte)) &* 0x100_0000_01B3 }

    /// The phrase of `self`, then `next`.
    @inlinable package func followed(by next: Word) -> Word {
        var phrase = self
        phrase.hash = (hash &* 0x9E37_79B9_7F4A_7C15 &+ 1) ^ next.hash
        return phrase
    }

    @inlinable @inline(__always) package static func == (lhs: Word, rhs: Word) -> Bool { lhs.hash == rhs.hash }
}

/// A fixed list of words, written with blanks between them.
@usableFromInline
package struct WordSet: Sendable, ExpressibleByStringLiteral {
    @usableFromInline var table = HashedTable<Void>()

    @usableFromInline package init(stringLiteral list: String) {
        let bytes = Array(list.utf8)
        var start = bytes.skip(in: bytes.indices) { $0.isBlank }
        while start < bytes.count {
            let end = bytes.skip(in: start..<bytes.count) { !$0.isBlank }
            table[Word(bytes, start..<end).hash, default: ()] = ()
            start = bytes.skip(in: end..<bytes.count) { $0.isBlank }
        }
    }

    @inlinable package func contains(_ word: Word) -> Bool { table.contains(word.hash) }
}
