import MusterModel

extension Tracker {
    /// Any version of the document, with each requirement under the project's id for it. One that the project does not
    /// know keeps its slug, unless that is the id of another.
    ///
    /// - Parameter changes: The links from `lock.specification` to `version`.
    package func naming(_ version: Specification, by changes: [Change]) -> Specification {
        let lockedIDs = Dictionary(lock.requirements.map { ($0.requirement.id, $0.id) }) { first, _ in first }
        var ids: [Slug: RequirementID] = [:]
        for change in changes where !change.isSecondary {
            if let old = change.old, let new = change.new { ids[new.id] = lockedIDs[old.id] }
        }
        var used = Set(ids.values)
        let unknown = version.requirements.filter { ids[$0.id] == nil }.map(TrackedRequirement.init)
        for (retired, slug) in retiredIDs(wordedAs: unknown) where used.insert(retired).inserted {
            ids[Slug(slug.text)] = retired
        }
        let newcomers = version.requirements.map(\.id).filter { ids[$0] == nil }
        var allocator = IDAllocator(taken: knownIDs)
        for (slug, id) in zip(newcomers, allocator.allocate(for: newcomers)) { ids[slug] = id }

        var named = version
        for index in named.requirements.indices {
            if let id = ids[named.requirements[index].id] { named.requirements[index].id = Slug(id.text) }
        }
        return named
    }
}
