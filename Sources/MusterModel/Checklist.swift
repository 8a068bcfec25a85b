/// What one role or party has to do: by section, and in each section MUSTs first.
package struct Checklist: Sendable {
    package let addressee: Addressee
    package let requirements: [TrackedRequirement]
    /// These may be the addressee's too. They stand here because an omission is worse than an extra row.
    package let unassigned: [TrackedRequirement]
    /// The document's own checklists that address this role, or no role in particular.
    package let documentChecklists: [DocumentChecklist]
    /// The role's MUSTs in sections that none of those points to.
    package let uncovered: [TrackedRequirement]
    package let specification: SpecificationStatus

    package init(_ specification: SpecificationStatus, for addressee: Addressee) {
        let specification = specification.seen(by: addressee)
        func ordered(_ isIncluded: (Requirement) -> Bool) -> [TrackedRequirement] {
            specification.requirements.filter { isIncluded($0.requirement) }
                .groupedBySection(\.requirement.heading)
                .flatMap { $0.members.sorted { $0.requirement.level > $1.requirement.level } }
        }
        self.specification = specification
        self.addressee = addressee
        requirements = ordered { $0.isDuty(of: addressee) }
        unassigned = ordered { $0.concerns(addressee) && !$0.isDuty(of: addressee) }
        documentChecklists = specification.checklists.filter { $0.concerns(addressee) }
        uncovered = Self.musts(of: requirements, missedBy: documentChecklists)
    }

    /// For someone who did not say whose checklist they want, where the document has nobody of that role.
    package var warningAboutDefault: String? {
        let parties = specification.parties
        guard !parties.isEmpty, !parties.contains(where: { !$0.roles.isDisjoint(with: addressee.roles) }) else {
            return nil
        }
        return "this is the \(addressee.name)'s checklist, but \(parties.listing); choose one with --role"
    }

    /// A reference to a section covers its subsections, and a checklist covers the section that it stands in. An item
    /// also covers a clause that has all its key words: "Support PKCE" covers "servers MUST support PKCE".
    private static func musts(
        of requirements: [TrackedRequirement], missedBy checklists: [DocumentChecklist]
    ) -> [TrackedRequirement] {
        let cited = Set(checklists.flatMap(\.items).flatMap(\.sections))
        guard !cited.isEmpty else { return [] }
        let covered = cited.union(checklists.map(\.section))
        func stems(_ words: [String]) -> Set<Word> {
            Set(words.map { Stemmer.stem(Array($0.utf8), 0..<$0.utf8.count) })
        }
        let topics = checklists.flatMap(\.items).map { stems($0.keyWords) }.filter { $0.count > 1 }
        return requirements.filter { tracked in
            let parts = tracked.requirement.section.split(separator: ".", omittingEmptySubsequences: false)
            let isCovered = parts.indices.contains { covered.contains(parts[...$0].joined(separator: ".")) }
            guard tracked.requirement.level == .must, !isCovered else { return false }
            let words = stems(tracked.requirement.clause.lowercased().asciiWords)
            return !topics.contains { $0.isSubset(of: words) && $0.contains("not") == words.contains("not") }
        }
    }
}
