import MusterModel

extension Tracker {
    /// What one assessment did.
    package struct Assessed: Sendable {
        package var before: TrackedRequirement
        package var after: TrackedRequirement
        /// How many of the specification's requirements were open after it.
        package var openCount: Int
        /// The roles whose own answers it left as they were, though it was given for all.
        package var exceptions: [String]
    }

    /// Records an assessment of each requirement as it now stands. Without a note, the earlier one stays.
    ///
    /// - Parameter assessment: Nil keeps each one's own, and passes over those that have none.
    /// - Returns: An entry for each of `ids` that is current, in their order.
    @discardableResult
    package mutating func assess(
        _ ids: [RequirementID], as assessment: Assessment?, note: String?, details: AnswerDetails = AnswerDetails()
    ) -> [Assessed] {
        let current = Dictionary(answerable.map { ($0.id, $0) }) { first, _ in first }
        var openCount = status.requirements.count(where: \.isOpen)
        return ids.compactMap { current[$0] }.compactMap { locked in
            let wasOpen = countsAsOpen(tracked(locked))
            // A common answer leaves a role's own alone, unless that one no longer counts.
            let own = details.role == nil ? answers[locked.id]?.byRole.keys.sorted() ?? [] : []
            let exceptions = own.filter { assessment != nil && !tracked(locked, for: $0).isStale }
            let roles: [String?] = [details.role] + own.filter { !exceptions.contains($0) }.map(Optional.some)
            let results = roles.compactMap { record(assessment, note: note, details, for: locked, role: $0) }
            guard let result = results.first else { return nil }
            openCount += (countsAsOpen(tracked(locked)) ? 1 : 0) - (wasOpen ? 1 : 0)
            return Assessed(before: result.before, after: result.after, openCount: openCount, exceptions: exceptions)
        }
    }

    /// Nil where there is no assessment to keep.
    private mutating func record(
        _ assessment: Assessment?, note: String?, _ details: AnswerDetails, for locked: LockedRequirement, role: String?
    ) -> (before: TrackedRequirement, after: TrackedRequirement)? {
        let isKept = assessment == nil
        // A role that has no answer of its own keeps the common one, which is what held for it.
        if isKept, let role, let common = answers[locked.id], common.assessment != nil, common.byRole[role] == nil {
            answers[locked.id]?.byRole[role] = common.withoutCorrections
        }
        let before = tracked(locked, for: role)
        guard let assessment = assessment ?? before.assessment else { return nil }
        var entry = answers[locked.id] ?? Answer()
        var answer = entry[role: role]
        answer.give(assessment, note: note, after: before, in: lock.document.version, isKept: isKept)
        answer.revision = locked.revisions.last?.token ?? entry.addition?.revisionToken
        answer.wording = Fingerprint(locked.requirement)
        if let owner = details.owner { answer.owner = owner.isEmpty ? nil : owner }
        if let evidence = details.evidence { answer.evidence = evidence.isEmpty ? nil : evidence }
        if let until = details.until { answer.until = until }
        if !isKept { answer.formRole = nil }
        entry[role: role] = answer
        answers[locked.id] = entry
        return (before, tracked(locked, for: role))
    }

    /// Gives a wording to each answer that has none: the one that its revision stands for in this lock. No answer
    /// becomes stale or current by it.
    package mutating func recordWordings() {
        for locked in askable {
            guard let answer = answers[locked.id], answer.assessment != nil, answer.wording == nil else { continue }
            let change = tracked(locked, for: nil).staleSince
            let assessed = change == nil ? locked.requirement : change?.before
            if change == nil, answer.note != nil { answers[locked.id]?.noteVersion = lock.document.version }
            answers[locked.id]?.wording = assessed.map(Fingerprint.init)
        }
    }

    private func countsAsOpen(_ tracked: TrackedRequirement) -> Bool {
        tracked.isOpen && tracked.ignoreReason == nil && tracked.isInScope(of: audience)
    }
}

extension Answer {
    /// Sets the assessment and the note. Without a note, the earlier one stays. A gap that is closed loses its waiver,
    /// and so does a stale answer that is not expressly kept: the waiver was for another wording.
    mutating func give(
        _ assessment: Assessment?, note: String?, after before: TrackedRequirement, in version: String,
        isKept: Bool = false
    ) {
        self.assessment = assessment
        if assessment?.isMet == true || before.isStale && !isKept { until = nil }
        if let note {
            (noteVersion, isNoteKept) = (note.isEmpty ? nil : version, false)
        } else if before.note != nil, let change = before.staleSince {
            (noteVersion, isNoteKept) = (noteVersion ?? "a version before \(change.version)", true)
        }
        // The earlier one can be a note that came with a split or a merge.
        let note = note ?? before.note
        self.note = note?.isEmpty == true ? nil : note
    }
}
