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
package struct WordSet: Sendable, ExpressibleByStringLiteral {
    private var table = HashedTable<Void>()

    package init(stringLiteral list: String) {
        for word in Array(list.utf8).split(whereSeparator: \.isBlank) { table[Word(word).hash, default: ()] = () }
    }

    package func contains(_ word: Word) -> Bool { table.contains(word.hash) }
}
