extension SpecificationStatus {
    /// Gives each requirement those of `citations` that are tied to it.
    package mutating func attach(_ citations: [CodeCitation]) {
        (self.citations, searchesCode) = (citations, true)
        var byID: [RequirementID: [CodeCitation]] = [:]
        for citation in citations {
            for id in citation.ids { byID[id, default: []].append(citation) }
        }
        func cited(_ tracked: TrackedRequirement) -> TrackedRequirement {
            var tracked = tracked
            tracked.citations = byID[tracked.id] ?? []
            return tracked
        }
        (requirements, retired, ignored) = (requirements.map(cited), retired.map(cited), ignored.map(cited))
        checklistItems = checklistItems.map { $0.map(cited) }
    }
}

extension TrackedRequirement {
    /// Whether a citation of that kind counts for it. One that quotes an earlier wording does not.
    package func isCited(as kind: CodeCitation.Kind) -> Bool { citations.contains { $0.kind == kind && $0.isSound } }

    /// A MUST that is called supported, with no code or test to show for it. An exception or a to-do says the opposite.
    package var isUncited: Bool {
        requirement.level == .must && holdsForAnyRole { $0.currentAssessment == .supported }
            && ![.implementation, .implication, .test].contains(where: isCited)
    }
}
