import MusterModel
import MusterTracking

/// Finds the requirement of a project that a row of a returned form is about.
struct RowFinder {
    struct Found {
        /// The index of its specification.
        var owner: Int
        var locked: LockedRequirement
        var isRetired: Bool
    }

    /// For each specification, the names that a form can have for it, in lower case. The project's own comes first.
    private let names: [[String]]
    private let projectNames: [String]
    private var byID: [String: [Found]] = [:]
    /// A form that is made from the document, outside the project, has the slugs of the present wordings.
    private var bySlug: [String: [Found]] = [:]
    /// For each requirement that has been answered, by `Name/id`, the line of its row.
    private var answered: [String: Int] = [:]
    /// A hint costs a search of all ids, and many unknown ids come from the wrong form and not from slips of the pen.
    private var hintsLeft = 3

    init(_ trackers: [Tracker]) {
        projectNames = trackers.map(\.name)
        names = trackers.map { [$0.name, $0.lock.document.name, $0.lock.document.file].map { $0.lowercased() } }
        for (owner, tracker) in trackers.enumerated() {
            let retired = Set(tracker.lock.retired.map(\.id))
            for locked in tracker.askable {
                let found = Found(owner: owner, locked: locked, isRetired: retired.contains(locked.id))
                for id in [locked.id] + (tracker.answers[locked.id]?.formerIDs ?? []) {
                    byID[id.text, default: []].append(found)
                }
                if !found.isRetired { bySlug[locked.requirement.id.text, default: []].append(found) }
            }
        }
    }

    mutating func find(_ row: ReturnedForm.Row) throws(Diagnostic) -> Found {
        let candidates = candidates(for: row)
        guard let found = candidates.first else {
            hintsLeft -= 1
            let hint = hintsLeft >= 0 ? Suggestion.hint(for: row.id, among: byID.keys.sorted()) : ""
            throw .error(line: row.line, "no requirement has the id '\(row.reference)'" + hint)
        }
        let references = candidates.map { "\(projectNames[$0.owner])/\($0.locked.id)" }
        guard candidates.count == 1 else {
            throw .error(line: row.line, "say which specification is meant: " + references.joined(separator: " or "))
        }
        if !row.isBlank, let line = answered.updateValue(row.line, forKey: references[0]) {
            throw .error(line: row.line, "row \(line) answers \(references[0]) too; keep one of them")
        }
        return found
    }

    private func candidates(for row: ReturnedForm.Row) -> [Found] {
        let name = row.specification?.lowercased()
        let namesakes = names.indices.filter { names[$0].first == name }
        let owners = namesakes.isEmpty ? names.indices.filter { names[$0].contains { $0 == name } } : namesakes
        func owned(_ found: [Found]?) -> [Found] {
            (found ?? []).filter { owners.isEmpty || owners.contains($0.owner) }
        }
        func worded(_ found: [Found]) -> [Found] {
            found.filter { found in row.stamp.map { found.locked.hasHad($0.wording) } == true }
        }
        let withID = owned(byID[row.id])
        let current = worded(withID.filter { !$0.isRetired })
        let exact = [current, worded(owned(bySlug[row.id])), worded(withID)].first { !$0.isEmpty }
        // `Other/id` is not this project's `id`, unless the very words say so.
        let isForeign = row.qualifier != nil && owners.isEmpty
        return exact ?? (isForeign ? [] : withID)
    }
}
