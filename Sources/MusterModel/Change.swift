/// One link between two versions of a document. A split or a merge is several links.
package struct Change: Hashable, Sendable {
    package enum Wording: String, Sendable {
        case same, editorial, changed
    }

    package enum Strength: String, Sendable {
        case same, stronger, weaker, reversed
    }

    /// The one thing to say about a change, worst first.
    package enum Kind: String, CaseIterable, Sendable {
        case reversed, stronger, changed, added, removed, weaker, editorial, moved, unchanged
    }

    package var old: Requirement?
    package var new: Requirement?
    /// Nil, as `strength` is, for an added or a removed requirement.
    package var wording: Wording?
    package var strength: Strength?
    /// The two sides may not be the same requirement.
    package var isDoubtful: Bool
    /// One of the further links of a split or a merge. Each requirement has at most one link that is not, its closest,
    /// which is the one that an id follows.
    package var isSecondary: Bool
    /// The old text turned into the new: the sentence with its items, and its term or context where those differ.
    /// Empty for an added or a removed requirement, and where the two texts are equal.
    package var edits: [Edit]

    package init(
        old: Requirement?, new: Requirement?, wording: Wording? = nil, strength: Strength? = nil,
        isDoubtful: Bool = false, isSecondary: Bool = false, edits: [Edit] = []
    ) {
        self.old = old
        self.new = new
        self.wording = wording
        self.strength = strength
        self.isDoubtful = isDoubtful
        self.isSecondary = isSecondary
        self.edits = edits
    }

    package var isMoved: Bool {
        guard let old, let new else { return false }
        return old.section != new.section
    }

    package var kind: Kind {
        if old == nil { return .added }
        if new == nil { return .removed }
        if strength == .reversed { return .reversed }
        if strength == .stronger { return .stronger }
        if wording == .changed { return .changed }
        if strength == .weaker { return .weaker }
        if wording == .editorial { return .editorial }
        return isMoved ? .moved : .unchanged
    }

    /// An implementation that complied may no longer.
    package var isBreaking: Bool {
        guard let new, new.level != .may, !new.isInformal else { return false }
        return [.added, .stronger, .reversed, .changed].contains(kind)
    }

    /// Anything but a move, an editorial change or none.
    package var isSubstantive: Bool { ![.editorial, .moved, .unchanged].contains(kind) }

    package func concerns(_ role: Role) -> Bool { old?.concerns(role) == true || new?.concerns(role) == true }
}

/// A run of text in a word diff. The kept and removed runs spell the old text, the kept and inserted ones the new,
/// when joined with single spaces.
package struct Edit: Hashable, Sendable {
    package enum Kind: String, Sendable {
        case kept, removed, inserted
    }

    package var kind: Kind
    package var text: String

    package init(_ kind: Kind, _ text: String) {
        self.kind = kind
        self.text = text
    }
}

/// A difference in a document's own checklist. Unchanged items have none.
package struct ChecklistChange: Hashable, Sendable {
    package enum Part: String, Sendable {
        case leadIn, item
    }

    package var part: Part
    /// The checklist's section and title in the new version, or in the old where it is gone.
    package var heading: Heading
    package var old: String?
    package var new: String?
    /// Nil for an added or a removed item.
    package var wording: Change.Wording?
    package var edits: [Edit]

    package init(
        part: Part, heading: Heading, old: String?, new: String?, wording: Change.Wording? = nil, edits: [Edit] = []
    ) {
        self.part = part
        self.heading = heading
        self.old = old
        self.new = new
        self.wording = wording
        self.edits = edits
    }
}

/// What differs between two versions.
package struct Comparison: Hashable, Sendable {
    /// Every link, unchanged ones included: in the new version's order, then the removed in the old version's.
    package var changes: [Change]
    package var checklistChanges: [ChecklistChange]

    package init(changes: [Change], checklistChanges: [ChecklistChange] = []) {
        self.changes = changes
        self.checklistChanges = checklistChanges
    }
}

/// One requirement's life over several versions.
package struct Lineage: Hashable, Sendable {
    /// Unique among a history's lineages.
    package var id: Slug
    /// The requirement in each version, oldest first.
    package var versions: [Requirement?]
    /// What happened on the way to each version; nil for the first version, and where neither side has it.
    package var steps: [Change?]

    package init(id: Slug, versions: [Requirement?], steps: [Change?]) {
        self.id = id
        self.versions = versions
        self.steps = steps
    }
}
