import MusterModel

extension Tracker {
    /// A requirement with its answer. Where roles have their own, that is the worst of them.
    func tracked(_ locked: LockedRequirement) -> TrackedRequirement {
        let common = tracked(locked, for: nil)
        guard let names = answers[locked.id]?.byRole.keys, !names.isEmpty else { return common }
        // A party that this version no longer has keeps its answer in sight.
        let own = names.sorted().map { name in
            (name: name, addressee: Addressee(named: name, among: lock.parties) ?? .party(Party(id: name, names: [])))
        }
        let others = holders(of: common.requirement, byParty: own.contains { !$0.addressee.isRole })
            .filter { holder in !own.contains { $0.addressee.overlaps(holder) } }
        let ownAnswers = own.map { RoleAnswer(tracked(locked, for: $0.name), of: $0.addressee) }
        let commonAnswers = others.map { RoleAnswer(common, of: $0) } + [RoleAnswer(common, of: nil)]
        return common.showingWorst(of: ownAnswers + commonAnswers)
    }

    /// Those of the project's roles or parties that owe the requirement an answer.
    func holders(of requirement: Requirement, byParty: Bool) -> [Addressee] {
        let audience = audience
        let parties = lock.parties.filter { requirement.parties.contains($0.id) }.map(Addressee.party)
        let roles = requirement.roles.members.map(Addressee.role)
        let named = parties.isEmpty || !byParty && !roles.isEmpty ? roles : parties
        guard audience.isEmpty else {
            let covered = named.filter { holder in audience.contains { $0.overlaps(holder) } }
            return covered.isEmpty ? audience.filter { requirement.concerns($0) } : covered
        }
        return named.isEmpty ? [.role(.client), .role(.server)] : named
    }
}

extension Answer {
    /// A role's own answer, or with no role the common one.
    subscript(role role: String?) -> Answer {
        get { role.map { byRole[$0] ?? Answer() } ?? self }
        set { if let role { byRole[role] = newValue } else { self = newValue } }
    }

    /// What a role's own answer can hold of it.
    var withoutCorrections: Answer {
        var own = self
        (own.roles, own.parties, own.ignoreReason) = (nil, [], nil)
        (own.addition, own.formerIDs, own.byRole) = (nil, [], [:])
        own.formRole = nil
        return own
    }

    /// As `self[role:]`, with what is said once for all roles.
    func completed(for role: String?) -> Answer {
        var own = self[role: role]
        (own.roles, own.parties, own.ignoreReason) = (roles, parties, ignoreReason)
        (own.addition, own.formerIDs, own.owner) = (addition, formerIDs, own.owner ?? owner)
        return own
    }
}
