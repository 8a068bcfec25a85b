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
        _ references: [String], as assessment: Assessment?, note: String?, details: AnswerDetails = AnswerDetails()
    ) throws(Failure) -> [RecordedAnswer] {
        let targets = try findAll(references)
        var results: [String: ArraySlice<Tracker.Assessed>] = [:]
        for (name, members) in Dictionary(grouping: targets, by: \.name).sorted(by: { $0.key < $1.key }) {
            var tracker = try tracker(for: entry(named: name))
            let ids = members.map(\.id)
            if let id = ids.first(where: { tracker.answers[$0]?.ignoreReason != nil }) {
                throw Failure("'\(id)' is ignored; 'muster correct \(id) --reset' brings it back")
            }
            var details = details
            details.role = try Self.name(ofRole: details.role, in: tracker)
            let earlier = tracker.answers
            let assessed = tracker.assess(ids, as: assessment, note: note, details: details)
            if let addressee = details.role.flatMap({ Addressee(named: $0, among: tracker.lock.parties) }) {
                // An answer that the role has already can still be changed.
                for tracked in assessed.map(\.after) where earlier[tracked.id]?.byRole[addressee.name] == nil {
                    try Self.check(tracked, concerns: addressee)
                }
            }
            let answered = Set(assessed.map(\.after.id))
            if let id = ids.first(where: { !answered.contains($0) }) { throw Failure("'\(id)' has no answer to keep") }
            results[name] = assessed[...]
            store(tracker)
        }
        try save()
        return targets.compactMap { name, id in
            guard let result = results[name]?.popFirst(), let assessment = result.after.assessment else { return nil }
            Self.remarks(on: result.after, was: result.before, hasNewNote: note != nil).forEach(workspace.warn)
            for role in result.exceptions {
                workspace.warn("\(role) keeps its own answer to \(id); --role \(role) changes that")
            }
            return RecordedAnswer(specification: name, id: id, assessment: assessment, openCount: result.openCount)
        }
    }

    private static func check(_ tracked: TrackedRequirement, concerns addressee: Addressee) throws(Failure) {
        guard let remark = remark(on: tracked, unlessItConcerns: addressee) else { return }
        throw Failure(
            remark + "; leave out --role, or say who must comply with 'muster correct \(tracked.id) --role WHO'")
    }

    static func remark(on tracked: TrackedRequirement, unlessItConcerns addressee: Addressee) -> String? {
        tracked.isChecklistItem || tracked.requirement.concerns(addressee)
            ? nil : "'\(tracked.id)' is for \(tracked.requirement.owners), and does not concern \(addressee.name)"
    }

    /// `Name/ID` for each requirement of a section, and of those within it, that concerns the project or `role`.
    ///
    /// - Parameter names: The specifications to look in; none for all. Only one of them may have the section.
    package func references(inSection section: String, of names: [String], role: String?) throws(Failure) -> [String] {
        let found = try statuses(of: names, role: role, section: section, using: \.status)
        guard found.count == 1 else {
            let names = found.map(\.name).joined(separator: " and ")
            throw .usage("\(names) each have a section '\(section)'; say which is meant with --name")
        }
        let rows = found[0].requirements + found[0].checklistItems.joined()
        guard !rows.isEmpty else { throw Failure("section '\(section)' has no requirement to answer") }
        return rows.map { "\(found[0].name)/\($0.id)" }
    }

    /// The name under which a role's or a party's own answers are kept.
    static func name(ofRole role: String?, in tracker: Tracker) throws(Failure) -> String? {
        try role.map { role throws(Failure) in try Addressee.named(role, among: tracker.lock.parties, of: nil).name }
    }

    /// What to warn of, about an answer that has just been given.
    static func remarks(on after: TrackedRequirement, was before: TrackedRequirement, hasNewNote: Bool) -> [String] {
        var remarks: [String] = []
        if before.isStale, let until = before.until, after.until == nil, after.assessment?.isMet == false {
            remarks.append("\(after.id) loses its waiver until \(until), given for another wording; --until renews it")
        }
        if !hasNewNote, let kept = before.note, let was = before.assessment, was != after.assessment {
            remarks.append("\(after.id) keeps the note that it had as \(was.rawValue), \"\(kept)\"; --note replaces it")
        }
        if after.until != nil, after.assessment?.isMet == true {
            remarks.append("\(after.id) has no gap, so --until waives nothing")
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
