import MusterModel
import MusterTracking

extension Project {
    /// The specification and the id that `reference` names: `ID`, or `Name/ID` where several have that id.
    func find(_ reference: String, includesRetired: Bool = false) throws(Failure) -> (
        tracker: Tracker, id: RequirementID
    ) {
        let (trackers, text) = try candidates(for: reference)
        let id = RequirementID(Slug(text))
        for tracker in trackers { if let new = tracker.renamedIDs[id] { return (tracker, new) } }
        let owners = trackers.filter { includesRetired ? $0.knownIDs.contains(id) : $0.currentIDs.contains(id) }
        if owners.count == 1 { return (owners[0], id) }
        guard owners.isEmpty else { throw Self.ambiguity(of: text, among: owners) }
        if let marked = try owner(ofMark: text, among: trackers) { return marked }
        if let retired = trackers.flatMap(\.lock.retired).first(where: { $0.id == id }) {
            let advice =
                retired.successors.first.map { "it is now part of '\($0)'" }
                ?? "if it lives on under another id, run 'muster correct \(id) --link NEW_ID'"
            throw Failure("'\(id)' is retired; \(advice)")
        }
        // `extract` shows the slug of the present wording, which an old id no longer equals.
        if let locked = trackers.flatMap(\.lock.requirements).first(where: { $0.requirement.id.text == text }) {
            throw Failure("no requirement has the id '\(text)'; the project knows that one as '\(locked.id)'")
        }
        let hint = Suggestion.hint(for: text, among: trackers.flatMap(\.currentIDs).map(\.text))
        throw Failure(
            "no requirement has the id '\(text)'" + (hint.isEmpty ? "; 'muster status' lists the open ones" : hint))
    }

    /// As `find`, for any number of references at the cost of one. A mark stands for every requirement that has it.
    func findAll(_ references: [String]) throws(Failure) -> [(name: String, id: RequirementID)] {
        var owners: [String: [(name: String, id: RequirementID)]] = [:]
        var marked: [String: [(name: String, id: RequirementID)]] = [:]
        for entry in configuration.specifications where isLocked(entry.name) {
            for locked in try tracker(for: entry).lock.requirements {
                for spelling in locked.requirement.marks.flatMap({ [$0, "\(entry.name)/\($0)"] }) {
                    marked[spelling.markKey, default: []].append((entry.name, locked.id))
                }
            }
            for id in try tracker(for: entry).currentIDs {
                for spelling in [id.text, "\(entry.name)/\(id)"] {
                    owners[spelling, default: []].append((entry.name, id))
                }
            }
        }
        let found = try references.map { reference throws(Failure) -> [(name: String, id: RequirementID)] in
            if let owners = owners[reference], owners.count == 1 { return owners }
            if owners[reference] == nil, let marked = marked[reference.markKey], Set(marked.map(\.name)).count == 1 {
                return marked
            }
            // This says what is wrong with it.
            let (tracker, id) = try find(reference)
            return [(tracker.name, id)]
        }
        return Array(found.joined())
    }

    /// The specification and the id for a requirement that someone is adding.
    func place(_ reference: String) throws(Failure) -> (tracker: Tracker, id: RequirementID) {
        let (trackers, text) = try candidates(for: reference)
        let id = try Self.newID(text)
        guard trackers.count == 1 else { throw Self.ambiguity(of: text, among: trackers) }
        guard trackers[0].isFree(id) || trackers[0].answers[id]?.addition != nil else {
            throw Self.taken(id)
        }
        return (trackers[0], id)
    }

    /// The requirement that the document itself calls `mark`.
    private func owner(ofMark mark: String, among trackers: [Tracker]) throws(Failure) -> (Tracker, RequirementID)? {
        let marked = trackers.flatMap { tracker in
            tracker.lock.requirements.filter { $0.requirement.marks.contains { $0.markKey == mark.markKey } }
                .map { (tracker, $0.id) }
        }
        guard marked.count > 1 else { return marked.first }
        let ids = marked.map { trackers.count > 1 ? "\($0.name)/\($1)" : $1.text }.joined(separator: ", ")
        throw Failure("'\(mark)' marks \(marked.count) requirements; name one of \(ids)")
    }

    static func newID(_ text: String) throws(Failure) -> RequirementID {
        guard let id = RequirementID(validating: text), text.first?.isLetter == true else {
            throw .usage("'\(text)' cannot be an id; use lower-case words and hyphens, as in 'server-log-failures'")
        }
        return id
    }

    static func taken(_ id: RequirementID) -> Failure {
        Failure("the id '\(id)' is taken, and an id is never used twice")
    }

    private func candidates(for reference: String) throws(Failure) -> (trackers: [Tracker], id: String) {
        guard let slash = reference.firstIndex(of: "/") else { return (try trackers(), reference) }
        return ([try tracker(for: entry(named: String(reference[..<slash])))], String(reference[slash...].dropFirst()))
    }

    private static func ambiguity(of id: String, among trackers: [Tracker]) -> Failure {
        Failure("say which specification is meant: " + trackers.map { "\($0.name)/\(id)" }.joined(separator: " or "))
    }
}

extension String {
    /// People copy a mark with or without its brackets, and in any case.
    fileprivate var markKey: String { lowercased().filter { $0 != "[" && $0 != "]" } }
}
