/// A word beside a keyword that turns its meaning round, though BCP 14 makes it no part of the keyword.
///
/// It follows from the sentence and the keyword's place in it, so no stored file has to hold it.
package enum Reversal: Hashable, Sendable {
    /// "MUST never", "SHOULD no longer" and "SHALL neither" forbid.
    case never
    /// What is "NOT OPTIONAL" is required.
    case notOptional
    /// The second keyword of "MAY or MAY NOT" forbids nothing.
    case eitherWay

    /// - Parameter offset: Where the keyword starts, in Unicode scalars.
    package init?(of keyword: Keyword, at offset: Int, in sentence: String) {
        let isModal = keyword == .must || keyword == .should || keyword == .shall
        guard isModal || keyword == .optional || keyword == .mayNot else { return nil }
        let isASCII = sentence.utf8.count == sentence.utf16.count
        var sentence = sentence
        let found: Reversal? = sentence.withUTF8 { bytes in
            var (start, scalars) = isASCII ? (min(max(offset, 0), bytes.count), offset) : (0, 0)
            while start < bytes.count, scalars < offset || !bytes[start].startsScalar {
                scalars &+= bytes[start].startsScalar ? 1 : 0
                start &+= 1
            }
            if keyword == .mayNot { return Self.followsMayOr(bytes[..<start]) ? .eitherWay : nil }
            guard isModal else { return Self.followsNot(bytes[..<start]) ? .notOptional : nil }
            return Self.opensWithNever(bytes[start...].drop(while: \.isLetter).dropFirst()) ? .never : nil
        }
        guard let found else { return nil }
        self = found
    }

    private static func followsNot(_ before: Slice<UnsafeBufferPointer<UInt8>>) -> Bool {
        Word(before.suffix(5)) == " not " || before.count == 4 && Word(before) == "not "
    }

    private static func followsMayOr(_ before: Slice<UnsafeBufferPointer<UInt8>>) -> Bool {
        let ending = Word(before.suffix(8))
        return Word(before.suffix(7)) == "may or " || ending == "may, or " || ending == "may (or "
    }

    private static func opensWithNever(_ after: Slice<UnsafeBufferPointer<UInt8>>) -> Bool {
        guard after.first?.lowercasedLetter == UInt8(ascii: "n") else { return false }
        let word = Word(after.prefix(while: \.isLetter))
        return word == "never" || word == "neither" || Word(after.prefix(9)) == "no longer"
    }
}
