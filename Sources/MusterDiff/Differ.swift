import MusterModel

/// Compares versions of a document.
package enum Differ {
    /// A version with the work done that needs no other, so that several can be made ready at once.
    package struct Prepared: Sendable {
        package let specification: Specification
        let requirements: RequirementSide

        package init(_ specification: Specification) {
            self.specification = specification
            requirements = RequirementSide(specification.requirements)
        }
    }

    package static func compare(_ old: Specification, _ new: Specification) -> Comparison {
        compare(Prepared(old), Prepared(new))
    }

    package static func compare(_ old: Prepared, _ new: Prepared) -> Comparison {
        let diff = RequirementDiff(old: old.requirements, new: new.requirements)
        return Comparison(
            changes: diff.changes { _, _ in false },
            checklistChanges: ChecklistDiff(renames: diff.renames)
                .changes(from: old.specification.checklists, to: new.specification.checklists))
    }

    /// Judges a pair that a person linked.
    package static func judge(_ old: Requirement, _ new: Requirement) -> Change {
        Judge().judge(old, new, wordings: (old.sentenceWording, new.sentenceWording)).change
    }
}
