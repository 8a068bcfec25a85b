/// Who must comply with a requirement.
package enum Role: String, CaseIterable, Sendable {
    case client, server, intermediary, other
}

/// A set of roles that lists its members in a fixed order. Empty means unassigned.
@usableFromInline
package struct Roles: OptionSet, Hashable, Sendable {
    @usableFromInline package let rawValue: UInt8

    @inlinable package static var client: Roles { Roles(rawValue: 1) }
    @inlinable package static var server: Roles { Roles(rawValue: 2) }
    @inlinable package static var intermediary: Roles { Roles(rawValue: 4) }
    @inlinable package static var other: Roles { Roles(rawValue: 8) }
    @inlinable package static var eitherPeer: Roles { [.client, .server] }

    @inlinable package init(rawValue: UInt8) {
        self.rawValue = rawValue
    }

    /// Unlike the default, this folds to a constant.
    @inlinable @inline(__always) package init(arrayLiteral members: Roles...) {
        self.init(rawValue: members.reduce(0) { $0 | $1.rawValue })
    }

    package init(_ role: Role) {
        switch role {
        case .client: self = .client
        case .server: self = .server
        case .intermediary: self = .intermediary
        case .other: self = .other
        }
    }

    package var members: [Role] { Role.allCases.filter(has) }

    package func has(_ role: Role) -> Bool { contains(Roles(role)) }
}
