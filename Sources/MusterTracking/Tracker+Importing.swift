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
    package mutating func take(_ row: ReturnedForm.Row, for locked: LockedRequirement) -> Imported {
        let (before, earlier) = (tracked(locked), answers[locked.id])
        var answer = earlier ?? Answer()
        // Most formats cannot hold a line break, so a note can come back with other white space and be the same.
        func words(_ note: String?) -> [Substring]? { note?.split { $0.isWhitespace || $0 == "`" } }
        answer.note = row.note == nil || words(row.note) == words(before.note) ? answer.note : row.note
        if let assessment = row.assessment {
            let wording = row.stamp?.wording ?? locked.wording(shownAs: row)
            answer.assessment = assessment
            answer.note = answer.note ?? before.note
            answer.wording = wording
            answer.revision = answer.addition?.revisionToken ?? locked.revisionToken(whenWorded: wording)
        }
        answers[locked.id] = answer
        let after = tracked(locked)
        let isSuperseded = after.isStale && before.currentAssessment != nil
        guard isSuperseded || after == before else { return Imported(outcome: .recorded, before: before, after: after) }
        answers[locked.id] = earlier
        return Imported(outcome: isSuperseded ? .superseded : .unchanged, before: before, after: before)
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
