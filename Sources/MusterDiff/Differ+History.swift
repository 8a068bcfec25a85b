import MusterModel

extension Differ {
    /// Each requirement's life, by its closest link from each version to the next. The lineages of the newest version
    /// come first, in its order, and keep its ids; the further parts of a split start lineages of their own,
    /// and those of a merge end theirs, each with its link as the step.
    package static func history(_ versions: [Specification]) -> [Lineage] {
        var history = History(versionCount: versions.count)
        for version in versions { history.add(Prepared(version)) }
        return history.lineages
    }
}

/// Builds the lineages a version at a time, so that only two documents have to be held at once.
package struct History {
    private let versionCount: Int
    private var previous: Differ.Prepared?
    private var version = 0
    private var found: [Lineage] = []
    /// For each lineage, where it was last seen.
    private var order: [(version: Int, place: Int)] = []
    /// The lineage of each requirement of the previous version.
    private var current: [Slug: Int] = [:]

    package init(versionCount: Int) {
        self.versionCount = versionCount
    }

    package var lineages: [Lineage] {
        Self.uniquelyNamed(
            found.indices.sorted { (-order[$0].version, order[$0].place) < (-order[$1].version, order[$1].place) }
                .map { found[$0] })
    }

    /// Takes the versions oldest first.
    package mutating func add(_ prepared: Differ.Prepared) {
        let changes = previous.map { Differ.compareRequirements($0, prepared).changes } ?? []
        // Each requirement's closest link, or the further link that is all it has.
        var (arrivals, departures): ([Slug: Int], [Slug: Int]) = ([:], [:])
        for isSecondary in [false, true] {
            for index in changes.indices where changes[index].isSecondary == isSecondary {
                if let id = changes[index].new?.id { arrivals[id] = arrivals[id] ?? index }
                if let id = changes[index].old?.id { departures[id] = departures[id] ?? index }
            }
        }
        var next: [Slug: Int] = [:]
        for (place, requirement) in prepared.specification.requirements.enumerated() {
            let arrival = arrivals[requirement.id].map { changes[$0] }
            let continued =
                arrival?.isSecondary == true ? nil : arrival?.old.flatMap { current.removeValue(forKey: $0.id) }
            let index = continued ?? startLineage(requirement.id)
            let earlier = continued == nil ? nil : found[index].versions[version - 1]
            found[index].id = requirement.id
            found[index].versions[version] = Self.sharingMemory(requirement, with: earlier)
            found[index].steps[version] = arrival.map(Lineage.Step.init)
            order[index] = (version, place)
            next[requirement.id] = index
        }
        for (id, ended) in current { found[ended].steps[version] = departures[id].map { Lineage.Step(changes[$0]) } }
        (current, previous, version) = (next, prepared, version + 1)
    }

    private mutating func startLineage(_ id: Slug) -> Int {
        found.append(
            Lineage(
                id: id, versions: Array(repeating: nil, count: versionCount),
                steps: Array(repeating: nil, count: versionCount)))
        order.append((version, 0))
        return found.count - 1
    }

    /// An equal value. Where only its place differs from `earlier`, it holds that one's texts and not a copy of them.
    private static func sharingMemory(_ requirement: Requirement, with earlier: Requirement?) -> Requirement {
        guard var moved = earlier else { return requirement }
        (moved.heading, moved.line, moved.range) = (requirement.heading, requirement.line, requirement.range)
        return moved == requirement ? moved : requirement
    }

    private static func uniquelyNamed(_ lineages: [Lineage]) -> [Lineage] {
        var taken: Set<Slug> = []
        return lineages.map { lineage in
            var named = lineage
            var ordinal = 1
            while !taken.insert(named.id).inserted {
                ordinal += 1
                named.id = Slug("\(lineage.id)-\(ordinal)")
            }
            return named
        }
    }
}
