import MusterDiff
import MusterModel
import MusterTracking

extension Project {
    package enum Correction: Sendable {
        /// The id lives on as the requirement that now has this one.
        case link(to: String)
        /// The match was wrong.
        case unlink
        case add(Answer.Addition)
        case ignore(reason: String)
        case rename(to: String)
        /// Undoes the roles and the ignoring.
        case reset
    }

    /// Makes a correction, says who must comply, or both, and saves.
    ///
    /// - Returns: The id, and what became of it, in words.
    package mutating func correct(
        _ reference: String, _ correction: Correction?, owners names: [String]
    ) throws(Failure) -> (id: RequirementID, results: [String]) {
        var (tracker, id) =
            switch correction {
            case .add: try place(reference)
            case .link: try find(reference, includesRetired: true)
            default: try find(reference)
            }
        let owners = try tracker.lock.parties.audience(named: names, of: nil)
        var results: [String] = []
        if let correction { results.append(try apply(correction, to: id, in: &tracker)) }
        let currentID = tracker.renamedIDs[id] ?? id
        if !owners.isEmpty {
            tracker.answers[currentID, default: Answer()].roles = owners.roles
            tracker.answers[currentID, default: Answer()].parties = owners.parties.map(\.id)
            results.append("a duty of \(owners.map(\.name).joined(separator: ", "))")
        }
        store(tracker)
        try save()
        return (id, results)
    }

    private func apply(_ correction: Correction, to id: RequirementID, in tracker: inout Tracker) throws(Failure)
        -> String
    {
        switch correction {
        case .link(let target):
            let (_, new) = try find(target.contains("/" as Character) ? target : "\(tracker.name)/\(target)")
            guard tracker.link(id, to: new, judge: Differ.judge) else {
                throw Failure("--link needs two different requirements that muster found in \(tracker.name)")
            }
            let isStale = tracker.status.requirements.contains { $0.id == id && $0.isStale }
            return "takes over from \(new), which is retired" + (isStale ? "; its answer is stale" : "")
        case .unlink:
            guard let fresh = tracker.unlink(id) else {
                throw Failure("'\(id)' was added by the project, so it has no match to undo")
            }
            return "retired; the requirement that had it is now \(fresh)"
        case .add(let addition):
            tracker.answers[id, default: Answer()].addition = addition
            if !tracker.lock.sections.selecting(addition.section).contains(true) {
                workspace.warn("\(tracker.lock.document.version) has no section '\(addition.section)'")
            }
            return "added to \(Heading(number: addition.section, title: "").place) as a \(addition.keyword.rawValue)"
        case .ignore(let reason):
            tracker.answers[id, default: Answer()].ignoreReason = reason
            return "ignored"
        case .rename(let text):
            let new = try Self.newID(text)
            guard tracker.rename(id, to: new) else { throw Self.taken(new) }
            return "is now \(new); tests under the old id still count for it"
        case .reset:
            tracker.answers[id]?.roles = nil
            tracker.answers[id]?.parties = []
            tracker.answers[id]?.ignoreReason = nil
            return "corrections undone"
        }
    }
}
