/// Nouns of the trade that name no party. Those that do are in `RoleNouns`.
enum ProtocolNouns {
    static let lists: [(Traits, StaticString)] = [
        (
            .thing,
            """
            value parameter field token request response packet frame message uri url header attribute code bit byte \
            octet flag length name identifier id string number option key secret claim data content payload body \
            element object type method scheme datagram connection stream timer size list entry record set scope \
            information use support error certificate signature session format mechanism address family version path query \
            member property tlv order time lifetime algorithm handshake challenge rule requirement
            """
        ),
        (
            .generic,
            """
            implementation implementations software deployment deployments application applications developer \
            developers side instance instances library libraries
            """
        ),
        (
            .service,
            """
            token authorization userinfo registration revocation introspection discovery metadata credential \
            jwks logout configuration
            """
        ),
    ]
}
