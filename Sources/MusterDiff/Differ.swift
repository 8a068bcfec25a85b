import MusterModel

/// Compares versions of a document by their requirements.
package enum Differ {
    /// A version with the work done that needs no other, so that several can be made ready at once.
    package struct Prepared: Sendable {
        package let specification: Specification
        let side: Side

        package init(_ specification: Specification) {
            self.specification = specification
            side = Side(specification.requirements)
        }
    }

    package static func compare(_ old: Specification, _ new: Specification) -> Comparison {
        compare(Prepared(old), Prepared(new))
    }

    package static func compare(_ before: Prepared, _ after: Prepared) -> Comparison {
        let (old, new) = (before.specification, after.specification)
        let matcher = Matcher(old: before.side, new: after.side)
        let links = matcher.links.sorted {
            ($0.new, $0.isSecondary ? 1 : 0, $0.old) < ($1.new, $1.isSecondary ? 1 : 0, $1.old)
        }
        let judge = Judge(renames: Renames(links: links, old: matcher.old, new: matcher.new))

        var changes: [Change] = []
        changes.reserveCapacity(old.requirements.count + new.requirements.count - links.count { !$0.isSecondary })
        var remaining = links[...]
        for index in new.requirements.indices {
            if remaining.first?.new != index { changes.append(Change(old: nil, new: new.requirements[index])) }
            while let link = remaining.first, link.new == index {
                var change = judge.change(
                    from: old.requirements[link.old], to: new.requirements[index],
                    wordings: (matcher.old.wordings[link.old], matcher.new.wordings[index]))
                (change.isDoubtful, change.isSecondary) = (
                    link.isDoubtful && change.wording == .changed, link.isSecondary
                )
                changes.append(change)
                remaining.removeFirst()
            }
        }
        let linked = Set(links.map(\.old))
        changes += old.requirements.indices.filter { !linked.contains($0) }.map {
            Change(old: old.requirements[$0], new: nil)
        }
        return Comparison(
            changes: changes,
            checklistChanges: ChecklistDiff(judge: judge).changes(from: old.checklists, to: new.checklists))
    }

    /// Judges a pair that a person linked.
    package static func judge(_ old: Requirement, _ new: Requirement) -> Change {
        Judge().change(from: old, to: new, wordings: (old.sentenceWording, new.sentenceWording))
    }

    /// Each requirement's life, by its closest link from each version to the next. The lineages of the newest version
    /// come first, in its order, and keep its ids; the further parts of a split start lineages of their own,
    /// and those of a merge end theirs, each with its link as the step.
    package static func history(_ versions: [Specification]) -> [Lineage] {
        let prepared = versions.map(Prepared.init)
        var lineages: [Lineage] = []
        var current: [Slug: Int] = [:]
        var order: [(version: Int, place: Int)] = []
        for (version, specification) in versions.enumerated() {
            let changes =
                version == 0 ? [] : compare(prepared[version - 1], prepared[version]).changes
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
