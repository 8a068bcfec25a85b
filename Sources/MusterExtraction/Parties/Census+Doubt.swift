import MusterModel

/// Tells which parties may be another party under a second name, or no party at all. Their duties stand on every
/// checklist.
extension Census {
    func isDoubtful(_ party: Candidate) -> Bool {
        guard !party.isUsers else { return false }
        // What a "user" is told to do, the user's software often does.
        if party.keys[0].noun == "user" { return true }
        guard party.roles != .other else { return false }
        return isPartOfClientOrServer(party) || isRare(party) || sharesRole(party) || hasVagueNoun(party)
            || isMostlyDescribed(party) || party.mayBeOtherSide || standsInForSide(party)
            || isSeldomBound(party) || mayBeNameOfDoubtfulServer(party)
    }

    /// Where few duties name anybody, a party is easily missed or split, and only a role sets one apart for certain.
    func isPoorlyKnown(_ party: Candidate) -> Bool {
        guard namesFew, !party.isUsers, party.roles.isEmpty || party.roles == .eitherPeer else { return false }
        return parties.count > 1 || party.isDirection || RoleNouns.vague.contains(party.keys[0].noun)
    }

    /// A few duties make a tenth of those that are named where most name nobody, and show a party no better for that.
    private func isSeldomBound(_ party: Candidate) -> Bool {
        guard !isShort, parties.count > 1, party.ownDuties < 4 else { return false }
        return !party.isCalledByRole && party.roles != .intermediary
    }

    /// Beside a client and a server, a party that has no role and no definition is mostly a part of one of them.
    private func isPartOfClientOrServer(_ party: Candidate) -> Bool {
        guard party.roles.isEmpty, !party.isDefined || party.hasThingsName, hasClientAndServer(parties) else {
            return false
        }
        return party.duties <= 1.5 * parties.reduce(0) { $0 + ($1.hasPlainRole ? $1.duties : 0) }
    }

    /// A party with few duties is often one of the main parties, unless it has a role that none of them has, or a
    /// qualifier sets it against a main party or against one of its own role: "tea client" and "cake client".
    private func isRare(_ party: Candidate) -> Bool {
        guard !isLeading(party) else { return false }
        let hasSibling = parties.contains { (isLeading($0) || party.hasPlainRole) && party.isSibling(of: $0) }
        return !hasSibling
            && parties.contains { other in
                isLeading(other)
                    && (other.roles.isEmpty || party.roles.isEmpty || !other.roles.isDisjoint(with: party.roles))
            }
    }

    /// Beside a "client" that has more duties, a "user agent" is as often that client as another.
    private func sharesRole(_ party: Candidate) -> Bool {
        party.hasPlainRole
            && parties.contains { other in
                other.roles == party.roles && other.duties > party.duties && !party.isSibling(of: other)
                    && !other.hasRoleByConduct
            }
    }

    /// A main party that is taken for a server, and may be a client, may be the very one that "the client" means.
    private func mayBeNameOfDoubtfulServer(_ party: Candidate) -> Bool {
        party.roles == .client && party.isCalledByRole
            && parties.contains { $0.roles == .server && $0.mayBeOtherSide && isLeading($0) }
    }

    /// "The application" and "the tea protocol" are whichever party the sentence is about.
    private func hasVagueNoun(_ party: Candidate) -> Bool {
        guard parties.count > 1, !party.isDefined, party.position == nil, party.end == nil else { return false }
        // So is a "tea system" or a "data node" that has far fewer duties than another party.
        if party.hasUmbrellaNoun, 2 * party.duties < parties[0].duties { return true }
        return !party.hasPlainRole && party.keys.contains { RoleNouns.vague.contains($0.noun) }
    }

    /// A proxy that faces only clients is the server of this protocol, whatever it is to others, and one that faces only
    /// servers is its client.
    private func standsInForSide(_ party: Candidate) -> Bool {
        guard party.roles == .intermediary, isLeading(party) else { return false }
        let others = parties.filter { isLeading($0) && $0.keys[0] != party.keys[0] }
        return !others.isEmpty && others.allSatisfy { $0.hasPlainRole && $0.roles == others[0].roles }
    }

    /// A "data node" that contains more often than it acts is likely to be a thing.
    private func isMostlyDescribed(_ party: Candidate) -> Bool {
        !party.isCalledByRole && party.descriptions > party.actions
    }
}

extension Candidate {
    /// Its qualifier tells it from another party with the same noun. That of a "tea leaf server" does not tell it from
    /// the "tea server".
    fileprivate func isSibling(of other: Candidate) -> Bool {
        guard keys[0].qualifier != nil, keys[0].noun == other.keys[0].noun, keys[0] != other.keys[0] else {
            return false
        }
        return !lengthens(other) && !other.lengthens(self)
    }

    private func lengthens(_ other: Candidate) -> Bool {
        guard other.keys[0].qualifier != nil, !other.qualifier.isEmpty else { return false }
        return spellings.first?.text.starts(with: other.qualifier + [.space]) == true
    }
}
