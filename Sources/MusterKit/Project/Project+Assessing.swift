import MusterModel
import MusterTracking

extension Project {
    package struct RecordedAnswer: Sendable {
        package var specification: String
        package var id: RequirementID
        package var assessment: Assessment
        /// How many of the specification's requirements were open after it.
        package var openCount: Int
    }

    /// Gives one answer to every reference, or to none if one of them is wrong, and saves.
    ///
    /// - Parameters:
    ///   - assessment: Nil says that each one's earlier answer holds for its new wording.
    ///   - note: Nil keeps each one's earlier note.
    package mutating func assess(
        _ references: [String], as assessment: Assessment?, note: String?
    ) throws(Failure) -> [RecordedAnswer] {
        let targets = try findAll(references)
        var results: [String: ArraySlice<Tracker.Assessed>] = [:]
        for (name, members) in Dictionary(grouping: targets, by: \.name).sorted(by: { $0.key < $1.key }) {
            var tracker = try tracker(for: entry(named: name))
            let ids = members.map(\.id)
            if let id = ids.first(where: { tracker.answers[$0]?.ignoreReason != nil }) {
                throw Failure("'\(id)' is ignored; 'muster correct \(id) --reset' brings it back")
            }
            let assessed = tracker.assess(ids, as: assessment, note: note)
            let answered = Set(assessed.map(\.after.id))
            if let id = ids.first(where: { !answered.contains($0) }) { throw Failure("'\(id)' has no answer to keep") }
            results[name] = assessed[...]
            store(tracker)
        }
        try save()
        return targets.compactMap { name, id in
            guard let result = results[name]?.popFirst(), let assessment = result.after.assessment else { return nil }
            Self.remarks(on: result.after, was: result.before, hasNewNote: note != nil).forEach(workspace.warn)
            return RecordedAnswer(specification: name, id: id, assessment: assessment, openCount: result.openCount)
        }
    }

    /// What to warn of, about an answer that has just been given.
    static func remarks(on after: TrackedRequirement, was before: TrackedRequirement, hasNewNote: Bool) -> [String] {
        var remarks: [String] = []
        if !hasNewNote, let kept = before.note, let was = before.assessment, was != after.assessment {
            remarks.append("\(after.id) keeps the note that it had as \(was.rawValue), \"\(kept)\"; --note replaces it")
        }
        guard after.note == nil else { return remarks }
        if after.assessment == .notApplicable, after.requirement.level != .may {
            remarks.append("\(after.id) has no reason for not applying; give one with --note")
        }
        // BCP 14 allows a SHOULD to be passed over only for a reason that has been weighed.
        if after.assessment == .unsupported, after.requirement.level == .should {
            remarks.append("\(after.id) is an unsupported SHOULD with no reason; give one with --note")
        }
        return remarks
    }
}
