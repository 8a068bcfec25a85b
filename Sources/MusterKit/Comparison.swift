internal import MusterDiff
internal import MusterModel
internal import MusterSystem

/// All that differs between two versions of a specification, as `muster diff` finds it.
public struct Comparison: Codable, Hashable, Sendable {
    /// A paragraph, a figure or a table that differs outside the requirements' own sentences.
    public struct TextChange: Codable, Hashable, Sendable {
        /// A kind of text.
        public struct Kind: OpenEnumeration {
            /// A paragraph or an item of a list.
            public static let prose: Kind = Kind(rawValue: "prose")
            /// Artwork or code.
            public static let figure: Kind = Kind(rawValue: "figure")
            /// A table.
            public static let table: Kind = Kind(rawValue: "table")

            /// The word.
            public let rawValue: String

            /// Makes the value for a word, known or not.
            public init(rawValue: String) {
                self.rawValue = rawValue
            }
        }

        /// What kind of text it is.
        public let kind: Kind
        /// Its section in the new version, or in the old where that section is gone.
        public let section: String
        /// The text as it was; nil where it came.
        public let old: String?
        /// The text as it is; nil where it went.
        public let new: String?
        /// The ids of the new version's requirements that stand in its section or point to it.
        public let requirements: [String]
    }

    /// A difference in a checklist that the document's authors wrote.
    public struct ChecklistChange: Codable, Hashable, Sendable {
        /// What happened.
        public let kind: Change.Kind
        /// The checklist's section in the new version, or in the old where it is gone.
        public let section: String
        /// The item or the lead-in as it was; nil where it was added.
        public let old: String?
        /// The item or the lead-in as it is; nil where it was removed.
        public let new: String?
    }

    /// What became of every requirement, the unchanged included: in the new version's order, and then the removed.
    public let changes: [Change]
    /// The rest of the text that differs, section by section.
    public let textChanges: [TextChange]
    /// The differences in the document's own checklists.
    public let checklistChanges: [ChecklistChange]

    /// Compares two versions, which can be in different formats.
    ///
    /// - Parameters:
    ///   - old: The earlier version.
    ///   - new: The later version.
    ///   - audience: A role's word, or a party's id or name, to leave out what is certainly someone else's. A name that
    ///     neither version knows leaves nothing out.
    public init(from old: Specification, to new: Specification, for audience: String? = nil) {
        let versions = [old.model, new.model]
        var comparison = OwnThread.run { Differ.compare(old.model, new.model) }
        if let audience, let addressee = try? VersionedAddressee(named: audience, in: versions, path: nil) {
            comparison.narrow(to: addressee, checklists: versions.flatMap(\.checklists))
        }
        changes = comparison.changes.map(Change.init)
        textChanges = comparison.textChanges.map {
            TextChange(
                kind: TextChange.Kind(rawValue: $0.kind.rawValue), section: $0.heading.number, old: $0.old?.text.plain,
                new: $0.new?.text.plain, requirements: $0.requirements.map(\.text))
        }
        checklistChanges = comparison.checklistChanges.map {
            ChecklistChange(
                kind: Change.Kind(rawValue: $0.kind.rawValue), section: $0.heading.number, old: $0.old, new: $0.new)
        }
    }
}
