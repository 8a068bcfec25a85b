import MusterModel

extension Tracker {
    /// What became of one row of a returned form.
    package struct Imported: Sendable {
        package enum Outcome: Sendable {
            case recorded, unchanged
            /// The row answers an older wording, and the project has a current answer, which stays.
            case superseded
        }

        package var outcome: Outcome
        package var before: TrackedRequirement
        package var after: TrackedRequirement
    }

    /// Everything that a form of this specification can have asked about, now or in an earlier version.
    package var askable: [LockedRequirement] { answerable + lock.retired }

    /// Records a row's answer for the wording that its form showed. What the row leaves blank stays as it is.
    ///
    /// - Parameter role: Whose own answer it is. Without one it is the common answer, unless roles have their own
    ///   already, or another role's form gave the common one: then it is that of the form's role.
    package mutating func take(_ row: ReturnedForm.Row, for locked: LockedRequirement, role: String?) -> Imported {
        let formAddressee = row.role.flatMap { Addressee(named: $0, among: lock.parties) }
        let formRole = formAddressee?.name
        if role == nil, !row.isBlank, let formRole { setApartAnswer(to: locked.id, ofFormOtherThan: formRole) }
        let earlier = answers[locked.id]
        var entry = earlier ?? Answer()
        let role = role ?? (entry.byRole.isEmpty ? nil : formRole)
        let addressee = role.flatMap { Addressee(named: $0, among: lock.parties) }
        let before = addressee.map(tracked(locked).seen) ?? tracked(locked, for: nil)
        // Most formats cannot hold a line break, so a note can come back with other white space and be the same.
        func words(_ note: String?) -> [Substring]? { note?.split { $0.isWhitespace || $0 == "`" } }
        let note = words(row.note) == words(before.note) ? nil : row.note
        var answer = entry[role: role]
        if let assessment = row.assessment {
            let wording = row.stamp?.wording ?? locked.wording(shownAs: row)
            answer.give(assessment, note: note, after: before, in: lock.document.version)
            if role == nil {
                let holders = holders(of: before.requirement, byParty: formAddressee?.isRole == false)
                answer.formRole = holders.count > 1 ? formRole : nil
            }
            answer.wording = wording
            answer.revision = locked.revisionToken(whenWorded: wording) ?? entry.addition?.revisionToken
        } else if let note {
            // A note alone must not take the place of the common answer that holds for this role.
            if answer.isBlank { answer = entry.withoutCorrections }
            (answer.note, answer.noteVersion, answer.isNoteKept) = (note, lock.document.version, false)
        } else {
            return Imported(outcome: .unchanged, before: before, after: before)
        }
        entry[role: role] = answer
        answers[locked.id] = entry
        let after = tracked(locked, for: role)
        let isSame = after.assessment == before.assessment && after.isStale == before.isStale && note == nil
        let isSuperseded = after.isStale && before.currentAssessment != nil
        guard isSuperseded || isSame else { return Imported(outcome: .recorded, before: before, after: after) }
        answers[locked.id] = earlier
        return Imported(outcome: isSuperseded ? .superseded : .unchanged, before: before, after: before)
    }

    /// Makes a common answer that came from another role's form that role's own too, so that this form cannot erase it.
    private mutating func setApartAnswer(to id: RequirementID, ofFormOtherThan role: String) {
        guard var entry = answers[id], let other = entry.formRole, other != role else { return }
        entry.byRole[other] = entry.byRole[other] ?? entry.withoutCorrections
        entry.formRole = nil
        answers[id] = entry
    }
}

extension LockedRequirement {
    /// Whether it has, or once had, this wording.
    package func hasHad(_ wording: Fingerprint) -> Bool {
        earlierWordings.contains { $0.wording == wording } || pastAndPresent.contains { Fingerprint($0) == wording }
    }

    /// Newest first.
    private var pastAndPresent: [Requirement] { [requirement] + revisions.reversed().compactMap(\.before) }

    /// The token of the latest revision at the time when it had `wording`.
    fileprivate func revisionToken(whenWorded wording: Fingerprint) -> String? {
        if objection(toAnswerFor: wording) == nil { return revisions.last?.token }
        if let next = revisions.lastIndex(where: { $0.before.map(Fingerprint.init) == wording }) {
            return revisions[..<next].last?.token
        }
        return earlierWordings.last { $0.wording == wording }.map(\.revision) ?? revisions.last?.token
    }

    /// For a row that has lost its stamp, or never had one: the wording that its text shows.
    fileprivate func wording(shownAs row: ReturnedForm.Row) -> Fingerprint {
        guard let text = row.text else { return Fingerprint(requirement) }
        // Only letters and digits survive every format and encoding.
        func letters(_ text: String) -> [UInt8] { text.utf8.filter(\.isLetterOrDigit) }
        let shown = letters(text)
        let match = pastAndPresent.first { candidate in
            let conditions = candidate.contextParts.filter { $0.kind == .condition }.map(\.text.plain)
            return (conditions + [candidate.sentence] + candidate.items).allSatisfy { shown.contains(letters($0)) }
        }
        if let match { return Fingerprint(match) }
        // The lock keeps no text of a wording whose answers were carried over.
        if revisions.isEmpty, let carried = earlierWordings.last { return carried.wording }
        return Fingerprint(keyword: row.keyword ?? requirement.keyword, digest: Revision.token(for: [text]))
    }
}
