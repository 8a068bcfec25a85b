import MusterDiff
import MusterModel
import MusterTracking

extension Project {
    package struct Update {
        package var summary: UpdateSummary
        package var plan: FilePlan
        /// The answers that are stale now, by this update or an earlier one.
        package var staleCount: Int
        /// New requirements that have the words of a retired one.
        package var returned: [(old: RequirementID, new: RequirementID)]
    }

    /// Moves a specification to the version that `operand` names, and saves unless it is a dry run.
    ///
    /// - Parameters:
    ///   - role: The role or the party that the summary is for. It has no bearing on what is stored.
    ///   - isForced: Goes on even if that looks like another document altogether.
    package mutating func update(
        _ name: String, to operand: String, named version: String?, reportingOn role: String? = nil, isForced: Bool,
        isDryRun: Bool
    ) throws(Failure) -> Update {
        let entry = try entry(named: name)
        let before = try tracker(for: entry)
        let (specification, identity, bytes) = try load(operand, for: entry)
        var document = identity
        let hasSameText = before.lock.document.isText(bytes)
        document.label = version
        document.distinguish(from: before.lock.document, hasSameText: hasSameText)
        let locked = before.lock.specification
        var comparison = Pipeline.compare(
            Differ.Prepared(locked, passages: before.lock.passages), Differ.Prepared(specification))
        if hasSameText {
            comparison = Comparison(
                rereading: locked.requirements, as: specification.requirements, compared: comparison)
        }
        if comparison.looksUnrelated, !isForced {
            throw Failure(
                path: operand,
                "next to nothing here matches \(before.lock.document.version), and a retired id does not come back by itself; "
                    + "if this is the right document, add --force")
        }
        var tracker = before
        var summary = tracker.update(to: specification, document: document, by: comparison)
        if let role {
            // The role can be one that the project does not cover, so the move is made once more, on a copy.
            let parties =
                specification.parties + before.lock.parties.filter { !specification.parties.map(\.id).contains($0.id) }
            let addressee = try Addressee.named(role, among: parties, of: operand)
            var copy = before
            copy.scope = [addressee.name]
            summary = copy.update(to: specification, document: document, by: comparison)
            summary.narrow(to: addressee, checklists: locked.checklists + specification.checklists)
        }
        tracker.followChecklistItems(from: before, by: comparison.checklistChanges)
        tracker.lock.source = source(of: operand)
        summary.citations = try followCitations(from: before, to: &tracker)
        if let addressee = summary.addressee {
            let all = before.lock.requirements + tracker.lock.requirements
            let others = Set(all.map(\.id)).subtracting(all.filter { $0.requirement.concerns(addressee) }.map(\.id))
            summary.citations.removeAll { !$0.citation.ids.isEmpty && others.isSuperset(of: $0.citation.ids) }
        }
        store(tracker)
        // The project's view of them also says where their tests are.
        let retired = try modules().first { $0.status.name == entry.name }?.status.retired ?? []
        let retiredByID = Dictionary(retired.map { ($0.id, $0) }) { first, _ in first }
        summary.retired = summary.retired.map { retiredByID[$0.id] ?? $0 }
        if let addressee = summary.addressee { summary.retired = summary.retired.map { $0.seen(by: addressee) } }
        for retired in summary.retired where hasSameText {
            workspace.warn(
                "\(retired.id) is retired though the document is the same: muster no longer reads it as a requirement. "
                    + "Its answer and any test that you wrote are kept, and 'muster show \(retired.id)' gives them")
        }
        return Update(
            summary: summary, plan: isDryRun ? try plan() : try save(),
            staleCount: tracker.status.requirements.count(where: \.isStale),
            returned: before.retiredIDs(wordedAs: summary.added).map { ($0.0, $0.1) })
    }
}
