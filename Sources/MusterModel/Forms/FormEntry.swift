/// What a form says about one of its rows, besides the requirement itself.
package struct FormEntry: Hashable, Sendable {
    /// The id, or `Name/id` where another specification of the form has the same.
    package var reference: String
    package var stamp: FormStamp
    /// The public address of its section.
    package var link: String?
    /// Its place, from 1, among the rows of its section that would otherwise read alike.
    package var repetition: Int?
}

/// Travels with a row, and says on its return which wording was answered, and whether the id is still the row's own.
package struct FormStamp: Hashable, Sendable, CustomStringConvertible {
    package let wording: Fingerprint
    private let idCheck: String

    package init(wording: Fingerprint, id: RequirementID) {
        self.wording = wording
        idCheck = Self.check(of: id.text)
    }

    /// Reads what `description` writes: `MUST 3fa91c07be52-1d4e`.
    package init?(_ text: String) {
        let words = text.asciiWords
        guard words.count >= 3, words.suffix(2).joined().allSatisfy(\.isHexDigit),
            let keyword = Keyword(rawValue: words.dropLast(2).joined(separator: " ").uppercased())
        else { return nil }
        wording = Fingerprint(keyword: keyword, digest: words[words.count - 2].lowercased())
        idCheck = words[words.count - 1].lowercased()
    }

    package var description: String { "\(wording)-\(idCheck)" }

    package func belongs(to id: String) -> Bool { idCheck == Self.check(of: id) }

    private static func check(of id: String) -> String {
        String(String(Word(id.utf8).hash | 1 << 63, radix: 16).suffix(4))
    }
}

extension Requirement {
    /// The part of its sentence that it asks about, where the sentence has another keyword.
    package var ownPart: String? {
        let text = Array(sentence.utf8)
        let keywords = keywordStarts(in: text)
        guard keywords.count > 1 else { return nil }
        if keywordStarts(in: Array(clause.utf8)).count == 1 { return clause }
        let offset = sentence.unicodeScalars.prefix(max(keywordOffset, 0)).reduce(0) { $0 + $1.utf8.count }
        let own = keywords.firstIndex { $0 >= offset } ?? keywords.count - 1
        let isLast = own == keywords.count - 1
        let range = (own == 0 ? 0 : min(offset, keywords[own]))..<(isLast ? text.count : keywords[own + 1])
        return (own == 0 ? "" : "… ") + text.string(text.trimmed(range)) + (isLast ? "" : " …")
    }

    /// A word in lower case counts only for an informal requirement.
    private func keywordStarts(in text: [UInt8]) -> [Int] {
        Tokenizer.words(in: text, text.indices, joints: .none).filter { word in
            isInformal ? Keyword(Word(text, word)) != nil : Keyword(opening: word, of: text) != nil
        }.map(\.lowerBound)
    }
}

extension TrackedRequirement {
    /// What tells its row from another with the same sentence.
    package var distinction: String? {
        let part = isChecklistItem ? nil : requirement.ownPart.map { "This row asks about: \($0)" }
        let repetition = form?.repetition.map { "(Occurrence \($0) in this section.)" }
        let remarks = [part, repetition].compactMap { $0 }
        return remarks.isEmpty ? nil : remarks.joined(separator: " ")
    }

    /// How a form names it.
    package var reference: String { form?.reference ?? id.text }
}
