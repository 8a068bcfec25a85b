import MusterModel

/// The nouns that have a role, in the singular and parted by commas. Users add theirs through `Vocabulary`.
enum RoleNouns {
    static let standard: [(Roles, String)] = [
        (.client, "client, requester, user agent, stub resolver"),
        (.server, "server"),
        (
            .eitherPeer,
            """
            endpoint, peer, sender, receiver, recipient, implementation, implementer, implementor, party, side, host, \
            node, transmitter, originator, transport, parser, encoder, decoder
            """
        ),
        (.intermediary, "proxy, gateway, cache, intermediary, middlebox, relay, load balancer, router, firewall"),
        (
            .other,
            """
            iana, specification, document, extension, registration, registry, expert, author, operator, administrator, \
            protocol, profile, future version, working group, iesg, registrant, definition, reviewer, designer
            """
        ),
    ]

    /// Other names for a party that has a usual one, and so for its role.
    static let synonyms: [(usual: String, roles: Roles, others: String)] = [
        (
            "client", .client,
            """
            app, relying party, redirection endpoint, redirect endpoint, callback endpoint, \
            native application, mobile application, web application, browser-based application, desktop application
            """
        ),
        ("requester", .client, "requestor"),
        ("user-agent", .client, "browser, user agent"),
        (
            "authorization server", .server,
            "openid provider, identity provider, authorization service, token service, authentication service"
        ),
        ("resource server", .server, "protected resource"),
        ("origin server", .server, "origin"),
        ("proxy", .intermediary, "proxy server"),
        ("receiver", .eitherPeer, "recipient"),
    ]

    /// Nouns for whoever implements a document, in whichever part.
    static let anyImplementation: WordSet =
        "implementation implementer implementor software deployment vendor developer stack layer"
    /// Nouns that mostly cover several parties.
    static let umbrellas: WordSet = "endpoint peer party side end node entity system device participant transport"
    /// Nouns for software of any kind, which say nothing of which party it is.
    static let vague: WordSet = "application protocol program"
    /// Nouns for a part that any party can play for one message.
    static let senders: WordSet = "sender transmitter originator encoder"
    static let receivers: WordSet = "receiver parser decoder"
    /// Nouns for whoever writes a format, and whoever reads it.
    static let producers: WordSet = "producer publisher generator writer creator"
    static let consumers: WordSet = "consumer reader processor"
    /// Nouns for whoever vouches for what it writes.
    static let issuers: WordSet = "issuer signer authority"
    /// Words before a noun that put it at one end of a message.
    static let atSendingEnd: WordSet = "sending transmitting sender ingress"
    static let atReceivingEnd: WordSet = "receiving receiver egress"
    /// Nouns that add nothing to an abbreviation before them: a "PE router" is a PE.
    static let boxes: WordSet = "router switch device node system entity equipment"
    /// Words for a place on a path or in an exchange, which say more of a party than the noun after them does.
    static let positions: WordSet = """
        ingress egress transit intermediate head-end headend tail-end tailend root branch leaf initiating responding
        """
    /// Nouns for a part that a party plays for one exchange, and general nouns for those who play them.
    static let partsInExchange: WordSet = "initiator responder offerer answerer caller callee"
    /// Nouns for the part of a client, and for that of a server.
    static let askers: WordSet = "initiator subscriber querier supplicant"
    static let answerers: WordSet = "responder notifier acceptor registrar"
    static let players: WordSet = "host agent"

    /// Abbreviations that documents use without defining them, each with phrases that show the field it belongs to.
    /// The phrases start at a rare letter, which makes the search quick.
    static let customaryAbbreviations: [(letters: String, name: String, signs: [StaticString])] = [
        ("AS", "authorization server", ["zation server", "zation Server"]), ("RS", "resource server", ["OAuth"]),
        ("OP", "OpenID provider", ["OpenID"]), ("RP", "relying party", ["OpenID"]),
        ("UAC", "user agent client", ["UAC"]), ("UAS", "user agent server", ["UAC"]),
    ]
}
