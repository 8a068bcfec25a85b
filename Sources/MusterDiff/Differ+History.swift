import MusterModel

extension Differ {
    /// Each requirement's life, by its closest link from each version to the next. The lineages of the newest version
    /// come first, in its order, and keep its ids; the further parts of a split start lineages of their own,
    /// and those of a merge end theirs, each with its link as the step.
    package static func history(_ versions: [Specification]) -> [Lineage] {
        let prepared = versions.map { Prepared($0) }
        var lineages: [Lineage] = []
        var current: [Slug: Int] = [:]
        var order: [(version: Int, place: Int)] = []
        for (version, specification) in versions.enumerated() {
            let changes =
                version == 0 ? [] : compareRequirements(prepared[version - 1], prepared[version]).changes
            // Each requirement's closest link, or the further link that is all it has.
            let ranked = changes.filter { !$0.isSecondary } + changes.filter(\.isSecondary)
            let arrivals = Dictionary(ranked.compactMap { change in change.new.map { ($0.id, change) } }) { first, _ in
                first
            }
            let departures = Dictionary(ranked.compactMap { change in change.old.map { ($0.id, change) } }) {
                first, _ in first
            }
            var next: [Slug: Int] = [:]
            for (place, requirement) in specification.requirements.enumerated() {
                let arrival = arrivals[requirement.id]
                let continued =
                    arrival?.isSecondary == true ? nil : arrival?.old.flatMap { current.removeValue(forKey: $0.id) }
                let index = continued ?? lineages.count
                if continued == nil {
                    lineages.append(
                        Lineage(
                            id: requirement.id, versions: versions.map { _ in nil }, steps: versions.map { _ in nil }))
                    order.append((version, place))
                }
                lineages[index].id = requirement.id
                lineages[index].versions[version] = requirement
                lineages[index].steps[version] = arrival
                order[index] = (version, place)
                next[requirement.id] = index
            }
            for (id, ended) in current { lineages[ended].steps[version] = departures[id] }
            current = next
        }
        return uniquelyNamed(
            lineages.indices.sorted { (-order[$0].version, order[$0].place) < (-order[$1].version, order[$1].place) }
                .map { lineages[$0] })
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
