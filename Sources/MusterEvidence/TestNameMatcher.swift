import MusterModel

/// Finds requirement ids in tests' names, in any language's spelling: `server-allow-any-port`,
/// `test_server_allow_any_port` or `TestServerAllowAnyPort`.
package struct TestNameMatcher: Sendable {
    private let exact: Set<RequirementID>
    private let bySquashed: [String: RequirementID]
    private let longest: Int

    package init(ids: [RequirementID]) {
        exact = Set(ids)
        // Of two ids that spell alike, such as `ipv6` and `ipv-6`, neither is found by its letters alone.
        bySquashed = Dictionary(grouping: exact, by: \.squashed).compactMapValues { $0.count == 1 ? $0[0] : nil }
        longest = ids.map(\.text.utf8.count).max() ?? 0
    }

    func knows(_ id: RequirementID) -> Bool { exact.contains(id) }

    /// The ids that `name` holds. Where one is part of another, the longer counts.
    package func ids(heldBy name: String) -> [RequirementID] {
        let named = ids(namedBy: name)
        guard named.isEmpty else { return named }
        return name.utf8.split(whereSeparator: Self.endsName).flatMap { part in
            var words = Self.words(of: part)[...]
            var found: [RequirementID] = []
            while !words.isEmpty {
                let match = longestID(starting: words)
                // A one-word id could be in any test's name by chance.
                if let match, match.id.text.utf8.contains(UInt8(ascii: "-")) { found.append(match.id) }
                words = words.dropFirst(match?.wordCount ?? 1)
            }
            return found
        }
    }

    /// The ids that `name` spells out with their hyphens, or else the one that it consists of after `test`.
    package func ids(namedBy name: String) -> [RequirementID] {
        let tokens = name.utf8.split { !$0.isLetterOrDigit && $0 != "-" }
        let spelled = tokens.filter { tokens.count == 1 || $0.contains(UInt8(ascii: "-")) }
            .compactMap { RequirementID(validating: String(decoding: $0, as: UTF8.self)) }.filter(exact.contains)
        guard spelled.isEmpty else { return spelled }
        let words = Self.words(of: name.utf8.prefix { !Self.endsName($0) })
        let id = bySquashed[words.joined()] ?? (words.first == "test" ? bySquashed[words.dropFirst().joined()] : nil)
        return id.map { [$0] } ?? []
    }

    private func longestID(starting words: ArraySlice<String>) -> (id: RequirementID, wordCount: Int)? {
        var text = ""
        var match: (id: RequirementID, wordCount: Int)?
        for (index, word) in words.enumerated() {
            text += word
            guard text.utf8.count <= longest else { break }
            if let id = bySquashed[text] { match = (id, index + 1) }
        }
        return match
    }

    /// A parameter or a subtest, as in `test_port[2]`, does not go on spelling the name.
    private static func endsName(_ byte: UInt8) -> Bool { byte.isOne(of: "[]()/:,") }

    /// In lower case, split at punctuation, before each capital, and where digits start or end.
    private static func words(of name: some Collection<UInt8>) -> [String] {
        var words: [[UInt8]] = []
        var previous: UInt8?
        for byte in name {
            defer { previous = byte.isLetterOrDigit ? byte : nil }
            guard byte.isLetterOrDigit else { continue }
            let continues = previous.map { !byte.isUppercaseLetter && $0.isDigit == byte.isDigit }
            if continues != true { words.append([]) }
            words[words.count - 1].append(byte.lowercasedLetter)
        }
        return words.map { String(decoding: $0, as: UTF8.self) }
    }
}
