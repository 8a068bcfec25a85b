// swift-format-ignore-file
// Property of the kettle team.

/// How far an implementation meets one requirement: `.supported`, or with a note, `.partial("IPv4 only")`.
public struct KettleAnswer: Hashable, Sendable {
    public enum Status: String, CaseIterable, Sendable {
        case supported
        case partial
        case unsupported
        case notApplicable = "not-applicable"
        case unanswered
        /// It was answered, but the requirement has changed since.
        case stale
    }

    public var status: Status
    /// The evidence, or the reason.
    public var note: String?

    public init(_ status: Status, note: String? = nil) {
        self.status = status
        self.note = note
    }

    /// Whether the requirement is supported or does not apply.
    public var isMet: Bool { status == .supported || status == .notApplicable }

    /// Whether someone has weighed the requirement as it now stands.
    public var isGiven: Bool { status != .unanswered && status != .stale }
}

extension KettleAnswer {
    public static let supported = Self(.supported)
    public static let partial = Self(.partial)
    public static let unsupported = Self(.unsupported)
    public static let notApplicable = Self(.notApplicable)
    public static let unanswered = Self(.unanswered)
    public static let stale = Self(.stale)

    public static func supported(_ note: String) -> Self { Self(.supported, note: note) }
    public static func partial(_ note: String) -> Self { Self(.partial, note: note) }
    public static func unsupported(_ note: String) -> Self { Self(.unsupported, note: note) }
    public static func notApplicable(_ note: String) -> Self { Self(.notApplicable, note: note) }
    public static func unanswered(_ note: String) -> Self { Self(.unanswered, note: note) }
    public static func stale(_ note: String) -> Self { Self(.stale, note: note) }
}
