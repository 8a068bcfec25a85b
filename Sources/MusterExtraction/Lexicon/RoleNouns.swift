import MusterModel

/// The nouns that name who must comply, in the singular and parted by commas. Users add theirs through `Vocabulary`.
enum RoleNouns {
    static let standard: [(Roles, String)] = [
        (
            .client,
            """
            client, app, user agent, browser, relying party, requester, requestor, redirection endpoint, \
            redirect endpoint, callback endpoint, native application, mobile application, web application, \
            browser-based application, desktop application, stub resolver
            """
        ),
        (
            .server,
            """
            server, openid provider, identity provider, authorization service, token service, authentication service, \
            protected resource, origin
            """
        ),
        (
            .eitherPeer,
            """
            endpoint, peer, sender, receiver, recipient, implementation, implementer, implementor, party, side, host, \
            node, transmitter, originator, transport, parser, encoder, decoder
            """
        ),
        (
            .intermediary,
            "proxy, gateway, cache, intermediary, middlebox, relay, load balancer, router, proxy server, firewall"
        ),
        (
            .other,
            """
            iana, specification, document, extension, registration, registry, expert, author, operator, administrator, \
            application protocol, future version, working group, iesg, registrant, definition, reviewer, designer
            """
        ),
    ]

    /// Abbreviations that documents use without defining them, each with a phrase that shows the field it belongs to:
    /// to a routing protocol, an AS is no server. The phrases start at a rare letter, which makes the search quick.
    static let customaryAbbreviations: [(abbreviation: Word, roles: Roles, sign: StaticString)] = [
        ("as", .server, "zation server"), ("as", .server, "zation Server"), ("rs", .server, "OAuth"),
        ("op", .server, "OpenID"), ("rp", .client, "OpenID"),
    ]
}
