import MusterModel

/// Gives out ids that differ from all earlier ones, also without their hyphens, as they stand in `camelCase` names.
struct IDAllocator {
    private var taken: Set<String>

    init(taken ids: [RequirementID]) {
        taken = Set(ids.map(\.squashed))
    }

    /// Each slug itself where that is free, and else the slug with an ordinal.
    mutating func allocate(for slugs: [Slug]) -> [RequirementID] {
        // The free slugs go first, so that no ordinal takes one of them.
        let free = slugs.map { claim($0.text) }
        return zip(slugs, free).map { slug, id in
            if let id { return id }
            var ordinal = 2
            while true {
                if let id = claim("\(slug)-\(ordinal)") { return id }
                ordinal += 1
            }
        }
    }

    mutating func claim(_ text: String) -> RequirementID? {
        let id = RequirementID(Slug(text))
        return taken.insert(id.squashed).inserted ? id : nil
    }
}

extension RequirementID {
    var squashed: String { text.asciiWords.joined() }
}
