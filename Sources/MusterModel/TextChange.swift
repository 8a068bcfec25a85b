/// A paragraph, a figure or a table that differs outside the requirements' own sentences.
package struct TextChange: Hashable, Sendable {
    /// Nil where it came.
    package var old: TextPassage?
    /// Nil where it went.
    package var new: TextPassage?
    /// Its section in the new version, or in the old where that section is gone.
    package var heading: Heading
    package var isSectionGone: Bool
    /// The new version's requirements that stand in its section, or point to it or to its section. In their order.
    package var requirements: [Slug]
    /// Those that point to this very figure or table.
    package var pointers: [Slug]

    package init(
        old: TextPassage?, new: TextPassage?, heading: Heading, isSectionGone: Bool = false, requirements: [Slug] = [],
        pointers: [Slug] = []
    ) {
        self.old = old
        self.new = new
        self.heading = heading
        self.isSectionGone = isSectionGone
        self.requirements = requirements
        self.pointers = pointers
    }

    package var kind: TextPassage.Kind { (new ?? old)?.kind ?? .prose }

    /// "Figure 3", or "the figure in section 4" where it has no label.
    package var name: String { (new ?? old)?.label ?? "the \(kind.rawValue) in section \(heading.number)" }
}

/// The text changes of one section.
package struct SectionChanges: Hashable, Sendable {
    package var heading: Heading
    package var isGone: Bool
    package var changes: [TextChange]
}

extension [TextChange] {
    /// A comparison keeps the changes of a section together.
    package var bySection: [SectionChanges] {
        reduce(into: []) { sections, change in
            if sections.last?.heading != change.heading || sections.last?.isGone != change.isSectionGone {
                sections.append(SectionChanges(heading: change.heading, isGone: change.isSectionGone, changes: []))
            }
            sections[sections.count - 1].changes.append(change)
        }
    }
}
