internal import MusterModel

/// A kind of implementation that a document addresses, such as a wallet or a push service.
public struct Party: Codable, Hashable, Identifiable, Sendable {
    /// Lower-case words joined by hyphens, unique in the document: `push-service`.
    public let id: String
    /// Every name that it goes by, in lower case and singular.
    public let names: [String]
    /// Its roles, if it has any.
    public let roles: [Role]

    init(_ party: MusterModel.Party) {
        id = party.id
        names = party.names
        roles = party.roles.members.map { Role(rawValue: $0.rawValue) }
    }
}
