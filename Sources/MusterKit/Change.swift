internal import MusterModel

/// What became of a requirement from one version to the next. A split or a merge is several changes.
public struct Change: Codable, Hashable, Sendable {
    /// The one thing to say about a change. Where several are true, it is the gravest.
    public struct Kind: OpenEnumeration {
        /// What was asked for is now forbidden, or the other way round.
        public static let reversed: Kind = Kind(rawValue: "reversed")
        /// The level is higher.
        public static let stronger: Kind = Kind(rawValue: "stronger")
        /// The words differ in a way that may matter, or point to something else.
        public static let changed: Kind = Kind(rawValue: "changed")
        /// Only the new version has it.
        public static let added: Kind = Kind(rawValue: "added")
        /// Only the old version has it.
        public static let removed: Kind = Kind(rawValue: "removed")
        /// The level is lower.
        public static let weaker: Kind = Kind(rawValue: "weaker")
        /// The words differ, but not the meaning.
        public static let editorial: Kind = Kind(rawValue: "editorial")
        /// It stands in another section.
        public static let moved: Kind = Kind(rawValue: "moved")
        /// It is as it was.
        public static let unchanged: Kind = Kind(rawValue: "unchanged")

        /// The word.
        public let rawValue: String

        /// Makes the value for a word, known or not.
        public init(rawValue: String) {
            self.rawValue = rawValue
        }
    }

    /// The requirement as it was; nil where it was added.
    public let old: Requirement?
    /// The requirement as it is; nil where it was removed.
    public let new: Requirement?
    /// What happened.
    public let kind: Kind
    /// Whether an implementation that complied may no longer: a MUST or SHOULD is added, stronger, reversed or changed.
    public let isBreaking: Bool
    /// Whether the two sides may not be the same requirement at all.
    public let isDoubtful: Bool
    /// Whether it stands in another section, whatever else happened.
    public let isMoved: Bool
    /// The figures and tables that the new requirement points to and that have changed, such as `Figure 3`.
    public let changedFigures: [String]

    private enum CodingKeys: String, CodingKey {
        case old, new, kind, changedFigures
        case isBreaking = "breaking"
        case isDoubtful = "doubtful"
        case isMoved = "moved"
    }

    init(_ change: MusterModel.Change) {
        old = change.old.map { Requirement($0) }
        new = change.new.map { Requirement($0) }
        kind = Kind(rawValue: change.kind.rawValue)
        isBreaking = change.isBreaking
        isDoubtful = change.isDoubtful
        isMoved = change.isMoved
        changedFigures = change.changedFigures
    }
}
