import MusterModel

/// Compares versions of a document: their requirements, their own checklists, and the rest of their text.
package enum Differ {
    /// A version with the work done that needs no other, so that several can be made ready at once.
    package struct Prepared: Sendable {
        package let specification: Specification
        let requirements: RequirementSide
        let text: TextSide?

        package init(_ specification: Specification) {
            self.init(specification, passages: specification.passages)
        }

        /// - Parameter passages: Those that were stored with a specification that has no document; nil where none were.
        package init(_ specification: Specification, passages: [TextPassage]?) {
            self.specification = specification
            requirements = RequirementSide(specification.requirements)
            text = passages.map { TextSide(specification, passages: $0) }
        }
    }

    package static func compare(_ old: Specification, _ new: Specification) -> Comparison {
        compare(Prepared(old), Prepared(new))
    }

    package static func compare(_ old: Prepared, _ new: Prepared) -> Comparison {
        var comparison = compareRequirements(old, new)
        comparison.add(textChanges: compareText(old, new))
        return comparison
    }

    /// One half of `compare`. The two halves can run at the same time.
    package static func compareRequirements(_ old: Prepared, _ new: Prepared) -> Comparison {
        let diff = RequirementDiff(old: old.requirements, new: new.requirements)
        let numbering = Numbering(old: old.specification.sections, new: new.specification.sections)
        let sharingProse = old.text.flatMap { before in new.text.map { TextSide.sectionsSharingProse(before, $0) } }
        return Comparison(
            changes: diff.changes(numbering: numbering, sharingProse: sharingProse ?? HashedTable()),
            checklistChanges: ChecklistDiff(renames: diff.renames)
                .changes(from: old.specification.checklists, to: new.specification.checklists))
    }

    /// The other half. Nil where a version's text is not known.
    package static func compareText(_ old: Prepared, _ new: Prepared) -> [TextChange]? {
        guard let before = old.text, let after = new.text else { return nil }
        return TextDiff(old: before, new: after).changes
    }

    /// Judges a pair that a person linked.
    package static func judge(_ old: Requirement, _ new: Requirement) -> Change {
        Judge().judge(old, new, wordings: (old.sentenceWording, new.sentenceWording)).change
    }
}
