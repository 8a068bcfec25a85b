import MusterModel

/// Recognises what release 0.1.0 generated from templates that leave out muster's mark.
///
/// Rendering such a file again is not enough: the templates, the document and muster may all have changed since. So a
/// file counts where most of its words stand, three in a row, in text that is known to come from the same module.
package struct UnmarkedOutput {
    private struct Phrase: Hashable {
        var first, second, third: Int
    }

    /// The paths of the files that are muster's.
    package private(set) var recognised: Set<String> = []
    private var phrases: Set<Phrase> = []
    /// The words of known texts that are too short to have a phrase.
    private var shortTexts: Set<[Int]> = []
    private var wordNumbers: [[UInt8]: Int] = [:]

    /// - Parameters:
    ///   - existing: What is at the module's paths now.
    ///   - known: The module's renderings, and its tests, whose stubs quote the document as it was.
    package init(existing: [String: [UInt8]], known: [[UInt8]]) {
        for text in known { learn(words(of: text)) }
        var doubtful: [String: [Int]] = [:]
        for (path, bytes) in existing {
            let words = words(of: bytes)
            if GeneratedMark.isPresent(in: bytes) { learn(words) } else { doubtful[path] = words }
        }
        // A recognised file vouches for others, as with the header that they share.
        while case let found = doubtful.filter({ isMostlyKnown($0.value) }), !found.isEmpty {
            for (path, words) in found {
                learn(words)
                recognised.insert(path)
                doubtful[path] = nil
            }
        }
    }

    private mutating func learn(_ words: [Int]) {
        if (1...2).contains(words.count) { shortTexts.insert(words) }
        for start in words.indices.dropLast(2) { phrases.insert(phrase(at: start, in: words)) }
    }

    private func isMostlyKnown(_ words: [Int]) -> Bool {
        var (knownCount, knownEnd) = (0, 0)
        for start in words.indices.dropLast(2) where phrases.contains(phrase(at: start, in: words)) {
            knownCount += start + 3 - max(start, knownEnd)
            knownEnd = start + 3
        }
        return knownCount * 2 > words.count || shortTexts.contains(words)
    }

    private func phrase(at start: Int, in words: [Int]) -> Phrase {
        Phrase(first: words[start], second: words[start + 1], third: words[start + 2])
    }

    /// A number for each word. Words that are numbers all get the same, since sections and totals move.
    private mutating func words(of text: [UInt8]) -> [Int] {
        text.split { !$0.isLetterOrDigit && $0 < 0x80 }.map { letters in
            let word = letters.allSatisfy(\.isDigit) ? [] : letters.map(\.lowercasedLetter)
            if let number = wordNumbers[word] { return number }
            let number = wordNumbers.count
            wordNumbers[word] = number
            return number
        }
    }
}
