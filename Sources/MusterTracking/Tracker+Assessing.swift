import MusterModel

extension Tracker {
    /// What one assessment did.
    package struct Assessed: Sendable {
        package var before: TrackedRequirement
        package var after: TrackedRequirement
        /// How many of the specification's requirements were open after it.
        package var openCount: Int
    }

    /// Records an assessment of each requirement as it now stands. Without a note, the earlier one stays.
    ///
    /// - Parameter assessment: Nil keeps each one's own, and passes over those that have none.
    /// - Returns: An entry for each of `ids` that is current, in their order.
    @discardableResult
    package mutating func assess(_ ids: [RequirementID], as assessment: Assessment?, note: String?) -> [Assessed] {
        let addedIDs = Set(addedRequirements.map(\.id))
        let current = Dictionary(answerable.map { ($0.id, $0) }) { first, _ in first }
        var openCount = status.requirements.count(where: \.isOpen)
        return ids.compactMap { current[$0] }.compactMap { locked in
            let before = tracked(locked)
            guard let assessment = assessment ?? before.assessment else { return nil }
            var answer = answers[locked.id] ?? Answer()
            answer.assessment = assessment
            if let note {
                (answer.noteVersion, answer.isNoteKept) = (note.isEmpty ? nil : lock.document.version, false)
            } else if before.note != nil, let change = before.staleSince {
                (answer.noteVersion, answer.isNoteKept) = (answer.noteVersion ?? "a version before \(change.version)", true)
            }
            // The earlier one can be a note that came with a split or a merge.
            let note = note ?? before.note
            answer.note = note?.isEmpty == true ? nil : note
            answer.revision =
                addedIDs.contains(locked.id) ? answer.addition?.revisionToken : locked.revisions.last?.token
            answer.wording = Fingerprint(locked.requirement)
            answers[locked.id] = answer
            let after = tracked(locked)
            openCount += (countsAsOpen(after) ? 1 : 0) - (countsAsOpen(before) ? 1 : 0)
            return Assessed(before: before, after: after, openCount: openCount)
        }
    }

    /// Gives a wording to each answer that has none: the one that its revision stands for in this lock. No answer
    /// becomes stale or current by it.
    package mutating func recordWordings() {
        for locked in askable {
            guard let answer = answers[locked.id], answer.assessment != nil, answer.wording == nil else { continue }
            let change = tracked(locked).staleSince
            let assessed = change == nil ? locked.requirement : change?.before
            if change == nil, answer.note != nil { answers[locked.id]?.noteVersion = lock.document.version }
            answers[locked.id]?.wording = assessed.map(Fingerprint.init)
        }
    }

    private func countsAsOpen(_ tracked: TrackedRequirement) -> Bool {
        tracked.isOpen && tracked.ignoreReason == nil && tracked.isInScope(of: audience)
    }
}
