/// One link between two versions of a document. A split or a merge is several links.
package struct Change: Hashable, Sendable {
    package enum Wording: String, Comparable, Sendable {
        case same, editorial, changed

        /// The smaller difference is the lesser.
        package static func < (lhs: Wording, rhs: Wording) -> Bool { lhs != rhs && (lhs == .same || rhs == .changed) }
    }

    package enum Strength: String, Sendable {
        case same, stronger, weaker, reversed
    }

    /// The one thing to say about a change, worst first.
    package enum Kind: String, CaseIterable, Sendable {
        case reversed, stronger, changed, added, removed, weaker, editorial, moved, unchanged

        package var isHarmless: Bool { self == .editorial || self == .moved || self == .unchanged }
    }

    package var old: Requirement?
    package var new: Requirement?
    /// Nil, as `strength` is, for an added or a removed requirement.
    package var wording: Wording?
    package var strength: Strength?
    /// The two sides may not be the same requirement.
    package var isDoubtful: Bool
    /// It cites another RFC by number in place of the one it did. That is no matter of wording, but it is a change.
    package var citesOther: Bool = false
    /// It refers to another section in place of the one it did, and no renumbering explains that.
    package var pointsElsewhere: Bool = false
    /// The figures and tables that the new requirement points to, and that have changed: "Figure 3".
    package var changedFigures: [String] = []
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
        if old.section != new.section { return true }
        if let before = old.file, let after = new.file, before != after { return true }
        // Without numbers, only their parents tell two sections called "Request" apart. An old lock knows no parents.
        let knowsParents = old.heading.index != nil && new.heading.index != nil
        return !old.heading.isNumbered && knowsParents && old.heading.parents != new.heading.parents
    }

    package var kind: Kind {
        // `== nil` would copy the requirement.
        guard case .some = old else { return .added }
        guard case .some = new else { return .removed }
        if strength == .reversed { return .reversed }
        if strength == .stronger { return .stronger }
        if wording == .changed || citesOther || pointsElsewhere { return .changed }
        if strength == .weaker { return .weaker }
        if wording == .editorial { return .editorial }
        return isMoved ? .moved : .unchanged
    }

    /// An implementation that complied may no longer.
    package var isBreaking: Bool {
        guard let new, new.level != .may, !new.isInformal else { return false }
        return [.added, .stronger, .reversed, .changed].contains(kind)
    }

    /// Anything but a move, an editorial change or none. A doubtful link counts: it may be a removal and an addition.
    package var isSubstantive: Bool { isDoubtful || !kind.isHarmless }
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

    package var kind: Change.Kind {
        old == nil ? .added : new == nil ? .removed : wording == .changed ? .changed : .editorial
    }

    package var isSubstantive: Bool { kind != .editorial }
}

/// What differs between two versions.
package struct Comparison: Hashable, Sendable {
    /// Every link, unchanged ones included: in the new version's order, then the removed in the old version's.
    package var changes: [Change]
    package var checklistChanges: [ChecklistChange]
    /// Section by section, in the new version's order.
    package var textChanges: [TextChange] = []
    /// False where only the old version's requirements are known, so that no text was compared.
    package var hasOldText: Bool = false

    package init(changes: [Change], checklistChanges: [ChecklistChange] = []) {
        self.changes = changes
        self.checklistChanges = checklistChanges
    }

    /// Takes the changes of text, and tells each requirement of the figures and tables among them that it points to.
    /// - Parameter found: Nil where there is no old text.
    package mutating func add(textChanges found: [TextChange]?) {
        (textChanges, hasOldText) = (found ?? [], found != nil)
        var names: [Slug: [String]] = [:]
        for change in textChanges { for id in change.pointers { names[id, default: []].append(change.name) } }
        guard !names.isEmpty else { return }
        for index in changes.indices {
            changes[index].changedFigures = changes[index].new.flatMap { names[$0.id] } ?? []
        }
    }
}

/// One requirement's life over several versions.
package struct Lineage: Hashable, Sendable {
    /// Most steps change no word. Those keep only their kind, since a whole change is a hundred times the size.
    package enum Step: Hashable, Sendable {
        case sameWords(Change.Kind)
        indirect case notable(Change)

        package init(_ change: Change) {
            self = change.isSubstantive || !change.edits.isEmpty ? .notable(change) : .sameWords(change.kind)
        }

        package var change: Change? { if case .notable(let change) = self { change } else { nil } }

        package var kind: Change.Kind {
            switch self {
            case .sameWords(let kind): kind
            case .notable(let change): change.kind
            }
        }

        package var isSubstantive: Bool { change?.isSubstantive == true }
        package var isDoubtful: Bool { change?.isDoubtful == true }
    }

    /// Unique among a history's lineages.
    package var id: Slug
    /// The requirement in each version, oldest first.
    package var versions: [Requirement?]
    /// What happened on the way to each version; nil for the first version, and where neither side has it.
    package var steps: [Step?]

    package init(id: Slug, versions: [Requirement?], steps: [Step?]) {
        self.id = id
        self.versions = versions
        self.steps = steps
    }
}
