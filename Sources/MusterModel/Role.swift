/// Who must comply with a requirement.
package enum Role: String, CaseIterable, Sendable {
    case client, server, intermediary, other
}

/// A set of roles that lists its members in a fixed order. Empty means unassigned.
package struct Roles: OptionSet, Hashable, Sendable {
    package let rawValue: UInt8

    package static let client: Roles = Roles(rawValue: 1)
    package static let server: Roles = Roles(rawValue: 2)
    package static let intermediary: Roles = Roles(rawValue: 4)
    package static let other: Roles = Roles(rawValue: 8)
    package static let eitherPeer: Roles = [.client, .server]

    package init(rawValue: UInt8) {
        self.rawValue = rawValue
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
