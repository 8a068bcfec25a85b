/// A kind of implementation that a document addresses: a wallet, a relay, an authorization server.
package struct Party: Hashable, Sendable {
    /// Lower-case ASCII words joined by hyphens, unique in the document.
    package var id: String
    /// Every name that it goes by, in lower case and singular, the commonest first.
    package var names: [String]
    /// Empty for a party that is no client, server or intermediary.
    package var roles: Roles

    package init(id: String, names: [String], roles: Roles = []) {
        self.id = id
        self.names = names
        self.roles = roles
    }

    /// Whether `name` is its id or one of its names, whatever the case, the hyphens and the number.
    package func isCalled(_ name: String) -> Bool {
        let wanted = Self.comparable(name)
        return !wanted.isEmpty && ([id] + names).contains { Self.comparable($0) == wanted }
    }

    private static func comparable(_ name: String) -> [[UInt8]] { name.plainWords.map { Stemmer.singular($0.utf8) } }
}

extension [Party] {
    /// The party with that id, or else the first with that name.
    package func party(called name: String) -> Party? { first { $0.id == name } ?? first { $0.isCalled(name) } }
}

/// What decided who must comply with a requirement. Where several signs agreed, it is the weightiest.
package enum PartyBasis: String, CaseIterable, Sendable {
    case subject, pronoun, agent, message, section, neighbours, wording
    case leadIn = "lead-in"
    case commonest

    package var explanation: String {
        switch self {
        case .subject: "the subject names it"
        case .pronoun: "the pronoun stands for it"
        case .agent: "the sentence says by whom"
        case .leadIn: "a lead-in names it"
        case .message: "it makes or receives what the duty is about"
        case .section: "the section is about it"
        case .neighbours: "the duties or the text nearby are about it"
        case .wording: "the words are like those of its other duties"
        case .commonest: "it has many of the document's duties"
        }
    }
}
