/// What holds for one role or party, where a requirement has an answer for each.
package struct RoleAnswer: Hashable, Sendable {
    /// Nil for the common answer, which holds for everybody who has none of their own.
    package var addressee: Addressee?
    package var assessment: Assessment?
    package var note: String?
    package var owner: String?
    package var evidence: String?
    package var until: Day?
    package var isExpired: Bool
    package var staleSince: Revision?
    private var keptNoteVersion: String?

    package init(_ tracked: TrackedRequirement, of addressee: Addressee?) {
        self.addressee = addressee
        assessment = tracked.assessment
        note = tracked.note
        owner = tracked.owner
        evidence = tracked.evidence
        until = tracked.until
        isExpired = tracked.isExpired
        staleSince = tracked.staleSince
        keptNoteVersion = tracked.keptNoteVersion
    }

    /// `tracked` with this as its only answer.
    package func applied(to tracked: TrackedRequirement) -> TrackedRequirement {
        var view = tracked
        (view.assessment, view.note, view.owner, view.evidence) = (assessment, note, owner, evidence)
        (view.until, view.isExpired, view.staleSince) = (until, isExpired, staleSince)
        (view.keptNoteVersion, view.roleAnswers) = (keptNoteVersion, [])
        return view
    }
}

extension Addressee {
    /// Whether an answer for the one says something about the other: a role takes in its parties.
    package func overlaps(_ other: Addressee) -> Bool {
        isRole == other.isRole ? name == other.name : !roles.isDisjoint(with: other.roles)
    }
}

extension TrackedRequirement {
    /// It as each role sees it; empty where all have the same answer.
    package var roleViews: [(role: String, tracked: TrackedRequirement)] {
        roleAnswers.compactMap { answer in answer.addressee.map { ($0.name, answer.applied(to: self)) } }
    }

    /// Whether `condition` holds for it, or for any role's answer to it.
    package func holdsForAnyRole(_ condition: (TrackedRequirement) -> Bool) -> Bool {
        condition(self) || roleViews.contains { condition($0.tracked) }
    }

    /// With these answers, and the worst of the roles' as its own.
    package func showingWorst(of answers: [RoleAnswer]) -> TrackedRequirement {
        let views = answers.filter { $0.addressee != nil }.map { $0.applied(to: self) }
        var worst = views.max { $0.gravity < $1.gravity } ?? self
        worst.roleAnswers = answers
        return worst
    }

    /// With the addressee's own answer, or else the common one.
    package func seen(by addressee: Addressee) -> TrackedRequirement {
        if let own = roleAnswers.first(where: { $0.addressee?.name == addressee.name }) { return own.applied(to: self) }
        let related = roleAnswers.filter { $0.addressee?.overlaps(addressee) == true }
        if related.count > 1 { return showingWorst(of: related) }
        return (related.first ?? roleAnswers.first { $0.addressee == nil })?.applied(to: self) ?? self
    }

    /// With each waiver that has run out by `today` marked so.
    package func dated(_ today: Day) -> TrackedRequirement {
        guard roleAnswers.isEmpty else {
            return showingWorst(of: roleAnswers.map { RoleAnswer($0.applied(to: self).dated(today), of: $0.addressee) })
        }
        var dated = self
        dated.isExpired = assessment?.isMet == false && until.map { $0 < today } == true
        return dated
    }

    /// The order in which answers decide a verdict: an unmet MUST, no answer that holds, any other gap, then the rest.
    private var gravity: Int {
        switch currentAssessment {
        case .unsupported, .partial:
            (requirement.level == .must ? 30 : 10) + (isWaived ? 0 : 2) + (assessment == .unsupported ? 1 : 0)
        case nil: isStale ? 21 : 20
        case .supported: 1
        case .notApplicable: 0
        }
    }
}
