/// Whom a list of requirements is for: a role, which every document has, or one of a document's own parties.
package enum Addressee: Hashable, Sendable {
    case role(Role)
    case party(Party)

    /// A role's word means the role, also where a party has that name.
    package init?(named name: String, among parties: [Party]) {
        guard let found = Role(rawValue: name).map(Self.role) ?? parties.party(called: name).map(Self.party) else {
            return nil
        }
        self = found
    }

    /// - Parameter path: The document, for the error where it has no such party.
    package static func named(_ name: String, among parties: [Party], of path: String?) throws(Failure) -> Addressee {
        guard let found = Addressee(named: name, among: parties) else {
            let hint = Suggestion.hint(for: name, among: Role.allCases.map(\.rawValue) + parties.map(\.id))
            let roles = Role.allCases.map(\.rawValue).joined(separator: ", ")
            let cause = "unknown role or party '\(name)'; the roles are \(roles), and \(parties.listing)\(hint)"
            throw path.map { Failure(path: $0, cause) } ?? Failure(cause)
        }
        return found
    }

    /// The role's word, or the party's id.
    package var name: String {
        switch self {
        case .role(let role): role.rawValue
        case .party(let party): party.id
        }
    }

    /// For a heading: "Server", "Push service".
    package var title: String { name.split(separator: "-").joined(separator: " ").capitalizingFirstLetter }

    package var isRole: Bool { if case .role = self { true } else { false } }

    package var roles: Roles {
        switch self {
        case .role(let role): Roles(role)
        case .party(let party): party.roles
        }
    }
}

extension [Addressee] {
    /// Those that are roles.
    package var roles: Roles { filter(\.isRole).reduce([]) { $0.union($1.roles) } }

    /// Those that are parties.
    package var parties: [Party] { compactMap { if case .party(let party) = $0 { party } else { nil } } }
}

extension [Party] {
    /// For a message: "the document's parties are wallet, verifier".
    package var listing: String {
        isEmpty ? "the document names no party" : "the document's parties are \(map(\.id).joined(separator: ", "))"
    }

    /// Each role or party that `names` has, once.
    package func audience(named names: [String], of path: String?) throws(Failure) -> [Addressee] {
        var seen: Set<Addressee> = []
        return try names.map { name throws(Failure) in try Addressee.named(name, among: self, of: path) }
            .filter { seen.insert($0).inserted }
    }

    /// Without those whose checklist would only repeat a role's, such as a document's one kind of server.
    package var distinctFromRoles: [Party] {
        filter { party in
            let isJustARole = party.roles.members.contains { role in
                let nouns = role == .client ? ["client", "app"] : [role.rawValue]
                let isCalledSo = nouns.contains { party.id.hasSuffix("-" + $0) || party.names.contains($0) }
                return isCalledSo && count { $0.roles.has(role) } == 1
            }
            return !isJustARole && Role(rawValue: party.id) == nil
        }
    }
}

extension Requirement {
    /// Whether it is known or guessed to be the addressee's.
    package func isDuty(of addressee: Addressee) -> Bool {
        switch addressee {
        case .role(let role): roles.has(role)
        case .party(let party): parties.isEmpty ? !roles.isDisjoint(with: party.roles) : parties.contains(party.id)
        }
    }

    /// Whether the addressee has to read this. Only what is certainly someone else's can be left out.
    package func concerns(_ addressee: Addressee) -> Bool {
        guard isCertain, !isDuty(of: addressee) else { return true }
        if addressee.isRole { return roles.isEmpty }
        // A party that has no role may be the one that a bare "server" means.
        return parties.isEmpty && (roles.isEmpty || addressee.roles.isEmpty && roles != .other)
    }

    /// No addressees stand for everybody.
    package func concerns(anyOf audience: [Addressee]) -> Bool {
        audience.isEmpty || audience.contains(where: concerns)
    }

    /// Who must comply: "wallet", "client, server" or "unassigned". Many parties are summed up by their roles.
    package var owners: String {
        parties.isEmpty || parties.count > 3 && !roles.isEmpty ? roles.label : parties.joined(separator: ", ")
    }

    /// The owners, after "probably" where they are a guess.
    package var partyLabel: String { isCertain || parties.isEmpty && roles.isEmpty ? owners : "probably " + owners }
}

extension DocumentChecklist {
    package func concerns(_ addressee: Addressee) -> Bool {
        roles.isEmpty || addressee.roles.isEmpty || !roles.isDisjoint(with: addressee.roles)
    }
}
