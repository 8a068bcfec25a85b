/// A user's own word for someone who must comply, and whom it stands for.
package typealias Nouns = [String: NounMeaning]

package struct NounMeaning: Hashable, Sendable {
    package var roles: Roles = []
    /// The id or a name of the party that the word is another name for.
    package var party: String?

    /// Each name is a role's word, or else a party's. Nil where they name two parties, which one word cannot be.
    package init?(names: [String]) {
        let parties = Set(names.filter { Role(rawValue: $0) == nil })
        guard parties.count <= 1 else { return nil }
        (roles, party) = (Roles(members: names.compactMap(Role.init)), parties.first)
    }

    package init(roles: Roles) {
        self.roles = roles
    }

    package var names: [String] { roles.members.map(\.rawValue) + [party].compactMap { $0 } }
}
