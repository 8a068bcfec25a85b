import MusterModel

/// The parts of a sentence that explain it or point elsewhere, and bind nobody. Ranges are of words.
enum Rationale {
    /// An opening "To prevent …," or "Since …,", and a closing ", because …".
    static func ranges(in wording: Wording) -> [Range<Int>] {
        let words = wording.words
        guard let first = words.firstIndex(where: { $0.kind == .keyword }),
            let last = words.lastIndex(where: { $0.kind == .keyword })
        else { return [] }
        let followsComma = { (index: Int) in
            wording.hasComma(from: words[index - 1].range.upperBound, to: words[index].range.lowerBound)
        }
        var ranges: [Range<Int>] = []
        if opens(wording, at: 0, with: openings), let end = (0...first).dropFirst().first(where: followsComma) {
            ranges.append(0..<end)
        }
        if let start = (last + 1..<words.count).first(where: {
            followsComma($0) && opens(wording, at: $0, with: closings)
        }) {
            ranges.append(start..<words.count)
        }
        return ranges.filter { !words[$0].contains { conditions.contains($0.hash) } }
    }

    /// A closing "; see Section 3, item 6 of [RFC8899] for details".
    static func pointers(in wording: Wording) -> [Range<Int>] {
        let words = wording.words
        guard
            let start = words.indices.suffix(10).dropLast().first(where: {
                words[$0].hash == Wording.see && words[$0 + 1].kind == .citation
            }),
            wording.text[orZero: words[start].range.lowerBound - 2].isOne(of: ",;"),
            words[(start + 1)...].allSatisfy({
                $0.kind == .citation || pointerWords.contains($0.hash) || wording.text[$0.range.lowerBound].isDigit
            })
        else { return [] }
        return [start..<words.count]
    }

    private static func opens(_ wording: Wording, at index: Int, with phrases: [[UInt64]]) -> Bool {
        phrases.contains { wording.has($0, at: index) }
    }

    private static func phrases(_ list: String) -> [[UInt64]] {
        Array(list.utf8).split(separator: UInt8(ascii: ",")).map(Wording.phrase)
    }

    private static let openings: [[UInt64]] = phrases(
        """
        since, because, to prevent, to avoid, to protect against, to defend against, to mitigate, \
        in order to prevent, in order to avoid
        """)
    private static let closings: [[UInt64]] = phrases(
        "because, since, as this, as they, as it, in order to, which could, which would")
    private static let conditions: HashedTable<Void> = Wording.hashes("if unless except when only provided")
    private static let pointerWords: HashedTable<Void> = Wording.hashes(
        "of in and for more further details information clause item bullet paragraph step")

}
