import MusterModel

/// The Swift names and file names in a generated package. docs/generating.md says what is promised of them.
enum SwiftNames {
    /// A property's name for each id: `server-allow-any-port` gives `serverAllowAnyPort`.
    static func properties(for ids: [RequirementID]) -> [RequirementID: String] {
        // Members of the generated types that an id of several words could spell.
        var taken: Set<String> = [
            "allCases", "hashValue", "isNegated", "sectionTitle", "openRequirements", "debugDescription",
        ]
        var names: [RequirementID: String] = [:]
        // In an order that the document's does not affect, so that moving a sentence renames nothing.
        for id in ids.sorted(by: { ($0.text.utf8.count, $0) < ($1.text.utf8.count, $1) }) {
            var words = id.text.asciiWords
            if words.first?.first?.isLetter != true { words.insert("requirement", at: 0) }
            // Every Swift keyword is one word, so this also keeps clear of those.
            if words.count == 1 { words.append("requirement") }
            var name = words[0] + words.dropFirst().map(\.capitalizingFirstLetter).joined()
            while !taken.insert(name).inserted { name += "_" }
            names[id] = name
        }
        return names
    }
}

extension SwiftNames {
    /// What stands between a module's name and "Checklist": `PushService`.
    static func type(for addressee: Addressee) -> String {
        addressee.name.split(separator: "-").map { String($0).capitalizingFirstLetter }.joined()
    }

    /// An argument label, `pushService`. Swift allows any keyword there but three.
    static func label(for addressee: Addressee) -> String {
        let name = type(for: addressee)
        let label = name.prefix(1).lowercased() + name.dropFirst()
        return label.first?.isLetter == true && !["inout", "let", "var"].contains(label) ? label : "party" + name
    }
}
