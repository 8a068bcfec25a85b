/// The `aud` claim: the clients that an ID token is meant for. JSON has one of them as a string, or any number as an array.
package struct Audience: Codable, Equatable, Sendable, ExpressibleByArrayLiteral {
    package let members: [String]

    package init(arrayLiteral members: String...) {
        self.members = members
    }

    package init(from decoder: any Decoder) throws {
        members = try (try? [String(from: decoder)]) ?? [String](from: decoder)
    }

    package func encode(to encoder: any Encoder) throws {
        try members.count == 1 ? members[0].encode(to: encoder) : members.encode(to: encoder)
    }
}
