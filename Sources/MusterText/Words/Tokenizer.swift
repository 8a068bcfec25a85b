/// Says where a word ends. Every stage cuts text with this, and differs only in the marks that it lets join two parts.
@usableFromInline
package enum Tokenizer {
    @usableFromInline
    package enum Joints: Sendable {
        /// A word is letters and digits alone. For comparing titles.
        case none
        /// `2.5`, `1,200`, `redirect_uri` and `doesn't` are one word each, but `keep-alive` is two, since a line may
        /// have broken there. For comparing sentences.
        case values
        /// `keep-alive`, `text/plain` and `urn:example` are one word each too. For grammar, where each is one noun.
        case compounds
    }

    /// A letter of any alphabet, or a digit. UTF-8 starts Latin-1's signs with C2, and dashes and bullets with E2.
    @inlinable @inline(__always) package static func startsWord(_ byte: UInt8) -> Bool {
        byte.isLetterOrDigit || byte >= 0xC3 && byte != 0xE2
    }

    /// The word at the start of `range`, and where it ends.
    @inlinable @inline(__always) package static func word(
        in text: [UInt8], _ range: Range<Int>, joints: Joints
    ) -> (word: Word, end: Int) {
        var word = Word()
        var end = range.lowerBound
        while true {
            end = text.skip(in: end..<range.upperBound) { byte in
                // Nearly all bytes are these.
                if byte.isLowercaseLetter {
                    word.mix(byte)
                    return true
                }
                if byte == " " { return false }
                let isLetter = byte.isLetterOrDigit || byte >= 0x80 && byte != 0xC2 && byte != 0xE2
                guard isLetter || byte == "_" && joints == .compounds else { return false }
                word.add(byte)
                return true
            }
            guard end &+ 1 < range.upperBound, text[end] != " ", joins(text, at: end, joints) else {
                return (word, end)
            }
            word.add(text[end])
            end &+= 1
        }
    }

    /// The first word in `range`, which is cut down to what follows that word.
    @inlinable @inline(__always) package static func takeWord(
        from range: inout Range<Int>, of text: [UInt8], joints: Joints
    ) -> Word? {
        let start = text.skip(in: range) { !startsWord($0) }
        guard start < range.upperBound else { return nil }
        let (word, end) = word(in: text, start..<range.upperBound, joints: joints)
        range = end..<range.upperBound
        return word
    }

    @inlinable @inline(__always) static func joins(_ text: [UInt8], at mark: Int, _ joints: Joints) -> Bool {
        guard text[mark &+ 1].isLetterOrDigit else { return false }
        switch joints {
        case .none: return false
        case .compounds: return text[mark].isOne(of: "-./:'")
        case .values:
            let groupsDigits = text[mark] == "," && text[orZero: mark &- 1].isDigit && text[mark &+ 1].isDigit
            return text[mark].isOne(of: "._'") || groupsDigits
        }
    }

    /// The ranges of all the words in `range`.
    package static func words(in text: [UInt8], _ range: Range<Int>, joints: Joints) -> [Range<Int>] {
        var words: [Range<Int>] = []
        words.reserveCapacity(min(range.count / 4, 64))
        var position = range.lowerBound
        while true {
            let start = text.skip(in: position..<range.upperBound) { !startsWord($0) }
            guard start < range.upperBound else { return words }
            position = word(in: text, start..<range.upperBound, joints: joints).end
            words.append(start..<position)
        }
    }
}

extension String {
    /// Whether the text has these letters, in any case. It makes no copy, so it can spare most titles a closer look.
    /// - Parameter letters: In lower case.
    @inlinable package func hasCaseless(_ letters: StaticString) -> Bool {
        var text = self
        return text.withUTF8 { bytes in
            letters.withUTF8Buffer { wanted in
                var start = 0
                while start <= bytes.count &- wanted.count {
                    if bytes[start] | 0x20 == wanted[0],
                        wanted.indices.allSatisfy({ bytes[start &+ $0] | 0x20 == wanted[$0] })
                    {
                        return true
                    }
                    start &+= 1
                }
                return false
            }
        }
    }

    /// The runs of letters and digits, in lower case; for comparing titles and other short texts.
    package var plainWords: [String] {
        let bytes = [UInt8](utf8).map(\.lowercasedLetter)
        return Tokenizer.words(in: bytes, bytes.indices, joints: .none).map(bytes.string)
    }

    /// The runs of ASCII letters and digits, from which names in code are made.
    package var asciiWords: [String] {
        utf8.split { !$0.isLetterOrDigit }.map { String(decoding: $0, as: UTF8.self) }
    }

    package var capitalizingFirstLetter: String { prefix(1).uppercased() + dropFirst() }
}
