import MusterDiff
import MusterModel
import MusterTracking

extension Project {
    /// One requirement, be it current, ignored or retired.
    ///
    /// - Parameters:
    ///   - role: The role or the party whose answer is wanted.
    ///   - testReports: The paths of files with test results.
    package func record(of reference: String, role: String? = nil, testReports: [String] = []) throws(Failure)
        -> RequirementRecord
    {
        let (tracker, id) = try find(reference, includesRetired: true)
        // Outside Swift, it takes the language's pack to find a test.
        let templates = try entry(named: tracker.name).output.isSwift ? nil : try templates()
        guard var module = try modules(templates: templates).first(where: { $0.status.name == tracker.name }) else {
            throw Failure("the project has no specification '\(tracker.name)'")
        }
        // Someone may ask about a duty of a role that the project does not cover.
        module.status = Tracker(name: tracker.name, lock: tracker.lock, answers: tracker.answers).status
        let cited = try citing()
        let status = try dated(TestResultsLoader(paths: testReports, for: self, cited: cited).status(of: cited(module)))
        guard
            var tracked =
                (status.requirements + status.ignored + status.retired + Array(status.checklistItems.joined())).first(
                    where: { $0.id == id })
        else {
            throw Failure("'\(id)' has an answer, but no requirement has that id")
        }
        let locked = (tracker.lock.requirements + tracker.lock.retired).first { $0.id == id }
        let addressee = try role.map { role throws(Failure) in
            try Addressee.named(role, among: tracker.lock.parties, of: nil)
        }
        if let addressee {
            tracked = tracked.seen(by: addressee)
            if let remark = Self.remark(on: tracked, unlessItConcerns: addressee) { workspace.warn(remark) }
        }
        var record = Self.record(of: tracked, locked: locked, in: tracker)
        record.role = addressee?.name
        record.isRetired = status.retired.contains { $0.id == id }
        record.testLocation = module.tests.location(of: id)
        record.isIDShared = try trackers().count { $0.knownIDs.contains(id) } > 1
        record.commentMark = try entry(named: tracker.name).commentMark
        let wordings = (locked?.revisions.map(\.before) ?? []) + [tracked.requirement]
        record.history = (locked?.revisions ?? []).enumerated().map { index, revision in
            let change = revision.before.flatMap { before in wordings[index + 1].map { Differ.judge(before, $0) } }
            return RequirementRecord.Step(revision: revision, change: change)
        }
        return record
    }

    /// What waits for a decision: the stale answers, and then the unanswered requirements that an update brought.
    ///
    /// - Parameters:
    ///   - role: Only what concerns this role or party, with its own answers.
    ///   - includesOlder: Adds those that have been unanswered from the start.
    package func recordsToReview(
        in name: String?, role: String?, includesOlder: Bool
    ) throws(Failure) -> [RequirementRecord] {
        var (stale, unanswered): ([RequirementRecord], [RequirementRecord]) = ([], [])
        for entry in try name.map({ name throws(Failure) in [try entry(named: name)] }) ?? configuration.specifications
        {
            let tracker = try tracker(for: entry)
            let byID = Dictionary(tracker.lock.requirements.map { ($0.id, $0) }) { first, _ in first }
            let narrowed = try role.map { role throws(Failure) in
                try statuses(of: [entry.name], role: role, section: nil, using: \.status).flatMap(\.requirements)
            }
            for tracked in narrowed ?? tracker.status.requirements where tracked.currentAssessment == nil {
                let record = Self.record(of: tracked, locked: byID[tracked.id], in: tracker)
                if tracked.isStale {
                    stale.append(record)
                } else if includesOlder || record.addedIn != nil {
                    unanswered.append(record)
                }
            }
        }
        return stale + unanswered
    }

    /// Refuses to go on where an update has come between showing a requirement and answering it.
    package func checkUnchanged(_ records: [RequirementRecord]) throws(Failure) {
        for record in records {
            let version = try tracker(for: entry(named: record.specification)).lock.document.version
            guard version != record.version else { continue }
            throw Failure("\(record.specification) has moved to \(version) meanwhile; run 'muster review' again")
        }
    }

    private static func record(
        of tracked: TrackedRequirement, locked: LockedRequirement?, in tracker: Tracker
    ) -> RequirementRecord {
        var record = RequirementRecord(
            specification: tracker.name, version: tracker.lock.document.version, tracked: tracked)
        record.addedIn = locked?.addedIn
        record.isPaged = tracker.lock.document.isPaged
        record.sinceAnswer = tracked.staleSince?.before.map { Differ.judge($0, tracked.requirement) }
        return record
    }
}
