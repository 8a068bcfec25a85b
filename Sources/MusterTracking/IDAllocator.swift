import MusterModel

/// Gives out ids that differ from all earlier ones, also without their hyphens, as they stand in `camelCase` names.
struct IDAllocator {
    private var taken: Set<String>
    /// For each slug without its hyphens, the last ordinal that was tried.
    private var ordinals: [String: Int] = [:]

    init(taken ids: [RequirementID]) {
        taken = Set(ids.map(\.squashed))
    }

    /// Each slug itself where that is free, and else the slug with an ordinal.
    mutating func allocate(for slugs: [Slug]) -> [RequirementID] {
        // The free slugs go first, so that no ordinal takes one of them.
        let free = slugs.map { claim($0.text) }
        return zip(slugs, free).map { slug, id in
            if let id { return id }
            let stem = RequirementID(slug).squashed
            while true {
                let ordinal = ordinals[stem, default: 1] + 1
                ordinals[stem] = ordinal
                if let id = claim("\(slug)-\(ordinal)") { return id }
            }
        }
    }

    mutating func claim(_ text: String) -> RequirementID? {
        let id = RequirementID(Slug(text))
        return taken.insert(id.squashed).inserted ? id : nil
    }
}
