import MusterExtraction
import MusterModel
import MusterReaders
import MusterTestSupport
import Testing

/// Which parties a document has.
struct PartyTests {
    private static let three: String = "A larder MUST reject it. A guest MUST reject it. A cook MUST reject it."

    private func parties(in body: String, _ vocabulary: Vocabulary = .standard) throws -> [Party] {
        let document = try DocumentReader.read(Array(Fixture.markdown(body).utf8))
        return try Extractor(vocabulary: vocabulary).extract(document).parties
    }

    @Test(
        arguments: [
            ("an active subject", "A samovar MUST reject tea. The lid MUST contain a hole.", ["samovar"]),
            ("singular and plural", "Samovars MUST reject tea. A samovar MUST wait.", ["samovar"]),
            ("a lead-in", "A brewer:\n\n- MUST wait.\n\nA taster:\n\n- MUST wait.", ["brewer", "taster"]),
            ("synonyms", "A client MUST wait. Apps MUST retry.", ["client"]),
            (
                "qualifiers that tell apart",
                "A tea server MUST wait. A cake server MUST wait. " * 2 + "A server MUST stop.",
                ["cake-server", "tea-server"]
            ),
            (
                "qualifiers that only describe",
                "A thirsty client MUST wait. A hungry client MUST wait. " * 2 + "A client MUST stop. " * 12, ["client"]
            ),
            (
                "a version", "TPP 1.2 clients MUST wait. TPP clients MUST wait. " * 2 + "A server MUST wait.",
                ["client", "server"]
            ),
            (
                "a citation in a name", "A TPP [RFC1] tea server MUST wait. A cake server MUST wait. " * 2,
                ["cake-server", "tea-server"]
            ),
            (
                "a requester",
                "A client MUST wait. A client MUST stop. A requester MUST wait. A requestor MUST stop. A server MUST wait.",
                ["client", "server"]
            ),
            (
                "a requester with a responder",
                "A client MUST wait. A server MUST wait. " + "A requester MUST wait. A responder MUST wait. " * 2,
                ["client", "requester", "responder", "server"]
            ),
            (
                "a side before a noun that is mostly bare",
                "A client MUST wait. " * 4 + "A responder MUST wait. " * 3 + "A client-side responder MUST wait. " * 2,
                ["client", "responder"]
            ),
            (
                "a receiver with most duties",
                "A client MUST wait. A server MUST wait. " + "The receiver MUST reject it. " * 3,
                ["client", "receiver", "server"]
            ),
            (
                "an abstract noun with a party's verb",
                "The client MUST wait. The server MUST wait. " * 7 + "The operation MUST return a list. " * 3,
                ["client", "server"]
            ),
            (
                "a rare thing with a party's verb",
                "The client MUST wait. The server MUST wait. " * 20 + "The samovar MUST reject tea. " * 2,
                ["client", "server"]
            ),
            (
                "a rare noun for a doer",
                "The client MUST wait. The server MUST wait. " * 20 + "The taster MUST reject tea. " * 2,
                ["client", "server", "taster"]
            ),
            (
                "kinds by definition",
                "Leader: The brewer that starts.\n\nHelper: The brewer that follows.\n\n"
                    + "The leader MUST wait. The helper MUST wait. " * 2 + "A brewer MUST stop.", ["helper", "leader"]
            ),
            (
                "a client that no duty names",
                "The server MUST wait.\n\n## Rest\n\n" + "A request MUST have a date. " * 3,
                ["client", "server"]
            ),
            (
                "numbered kinds", "A level 1 router MUST wait. A level 2 router MUST wait. " * 2,
                ["level-1-router", "level-2-router"]
            ),
            (
                "one kind by definition",
                "Leader: The helper that starts.\n\n" + "The leader MUST wait. The helper MUST stop. " * 3,
                ["helper", "leader"]
            ),
            (
                "a rare thing that only acts",
                "The client MUST wait. The server MUST wait. " * 20 + "The samovar MUST reject tea. " * 4,
                ["client", "samovar", "server"]
            ),
            ("an adjective of praise", "Compliant servers MUST wait. Legacy servers MAY stop. " * 2, ["server"]),
            ("an abbreviation", "A Tea Hub Server (THS) MUST wait. A THS MUST stop. The THS MAY wait.", ["ths"]),
            (
                "a qualifier made from a noun",
                "A sending node MUST wait. A receiving node MUST wait. " * 2 + "The sender MUST stop.",
                ["receiving-node", "sending-node"]
            ),
            (
                "a stated alias",
                "A steward, also known as a purser, is aboard. A steward MUST wait. A steward MUST stop. A purser MUST wait.",
                ["steward"]
            ),
            (
                "a sender between client and server", "A client MUST wait. A server MUST wait. A sender MUST stop.",
                ["client", "server"]
            ),
            (
                "a protocol's name", "The Tea Pot Protocol (TPP) is old. TPP MUST reject it. A server MUST wait.",
                ["server"]
            ),
            (
                "a defined kind with few duties",
                "A Cake Server (CS) MUST wait. " + "A tea server MUST wait. A tea server MAY stop. " * 30,
                ["cake-server", "tea-server"]
            ),
            (
                "a noun that covers two parties", "A host MUST wait. A router MUST wait. The node MUST stop. " * 4,
                ["host", "router"]
            ),
            (
                "a box after an abbreviation",
                "A TPU MUST wait. A TPU MUST stop. A TPU router MUST wait. A TPU device MUST wait.", ["tpu"]
            ),
            (
                "one position under two nouns",
                "An ingress router MUST wait. An ingress router MUST stop. The ingress node MUST wait. An egress node MUST wait.",
                ["egress-node", "ingress-router"]
            ),
            (
                "one end under two nouns",
                "A sender MUST wait. A sender MUST stop. The transmitter MUST wait. A decoder MUST wait. " * 2,
                ["decoder", "sender"]
            ),
            (
                "a passing part",
                "A tea agent MUST wait. A cake agent MUST wait. The asking agent MUST wait. " * 2,
                ["cake-agent", "tea-agent"]
            ),
            (
                "a general name with fewer duties than its kinds",
                "An S-TP MUST wait. A T-TP MUST wait. " * 2 + "A TP MUST wait.", ["s-tp", "t-tp"]
            ),
            ("a short name", "A tea-taster MUST wait. " * 2 + "The taster MUST wait.", ["tea-taster"]),
            (
                "a kind of node with no definition", "A router MUST wait. " * 30 + "A relief node MUST wait. " * 2,
                ["relief-node", "router"]
            ),
            (
                "a party that acts once in a short text",
                "A server MUST wait. " * 9 + "A steward MUST reject it. " + "Lids MUST be round. " * 3,
                ["server", "steward"]
            ),
            ("a thing that acts once", "The gizmo MUST retain it. " + "Lids MUST be round. " * 12, []),
            (
                "a subject of the prose",
                "Whenever the water in the kettle has come to the boil, the router sends a whistle.\n\n" * 3
                    + "Lids MUST be round. " * 12, ["router"]
            ),
            (
                "whoever writes for the only reader", "A parser MUST ignore it. " + "A lid MUST contain a hole. " * 3,
                ["parser", "producer"]
            ),
            (
                "a rare name for the role of a main party",
                "Guest:\n: One who drinks. The guest is a special case of a client.\n\n"
                    + "A guest MUST wait. " * 10 + "The client MUST stop.", ["guest"]
            ),
            (
                "one qualifier before a vague noun",
                "A tea agent MUST wait. A cake agent MUST wait. " * 3 + "The tea application MUST reject it. " * 2,
                ["cake-agent", "tea-agent"]
            ),
            ("a compound", "A teaserver MUST reject it. " * 3 + "The server MUST wait.", ["teaserver"]),
            (
                "a general noun beside sides that are named in passing",
                "An endpoint MUST wait. " * 12 + "A client MUST stop. A server MUST stop.",
                ["client", "endpoint", "server"]
            ),
            (
                "the name in the title, used as a protocol's",
                "A server MUST wait. " * 3 + "KETTLES MUST reject it. A client MUST wait.", ["client", "server"]
            ),
            ("initials", "A tea pourer MUST wait. " * 2 + "The TP MUST reject it.", ["tea-pourer"]),
            (
                "a party's name before server", "A larder MUST reject it. " * 2 + "The larder server MUST stop.",
                ["larder"]
            ),
            (
                "a protocol's name beside two ends",
                "A sending agent MUST wait. A receiving agent MUST wait. " * 3 + "A TPP agent MUST wait. " * 2,
                ["receiving-agent", "sending-agent"]
            ),
            (
                "an agent of the prose",
                "Whenever the water in the kettle has come to the boil, it is poured by the router.\n\n" * 3
                    + "Lids MUST be round. " * 12, ["router"]
            ),
            (
                "an issuer that only the prose has",
                "Whenever the water in the kettle has come to the boil, the issuer sends a whistle.\n\n"
                    + "A relying party MUST ignore it. " * 3 + "A lid MUST contain a hole. " * 12,
                ["issuer", "relying-party"]
            ),
            (
                "rare verbs beside a party's verb",
                "A server MUST wait. " * 20 + "A gizmo MUST reject it. A gizmo MUST whistle. A gizmo MUST hiss.",
                ["gizmo", "server"]
            ),
            ("a numbered name", "A TP MUST wait. " * 3 + "TP1 MUST reject it. TP2 MUST reject it. " * 2, ["tp"]),
            (
                "a part before a box",
                "An initiator MUST wait. A responder MUST wait. " * 3 + "The responder router MUST stop. " * 2,
                ["initiator", "responder"]
            ),
            (
                "an agent of the protocol",
                "A TPP client MUST wait. A TPP server MUST wait. A TPP agent MUST stop. " * 5,
                ["tpp-client", "tpp-server"]
            ),
            (
                "the name that both sides have",
                "A TPP client MUST wait. A TPP server MUST wait. " * 5 + "TPP implementations MUST reject it. " * 3,
                ["tpp-client", "tpp-server"]
            ),
            ("whoever runs a party", "A server MUST wait. The server's administrator MUST choose it.", ["server"]),
            ("IANA", "IANA MUST keep a list. A server MUST wait.", ["server"]),
            ("a rare noun in a long text", "A server MUST wait. " * 40 + "The gizmo MUST reject it.", ["server"]),
        ] as [(String, String, [String])])
    func partiesAreLearntFromTheDocument(rule: String, body: String, ids: [String]) throws {
        #expect(try parties(in: body).map(\.id).sorted() == ids, "\(rule)")
    }

    @Test(
        arguments: [
            ("facing the server", "A server MUST wait. The peer MUST wait. " * 3, "peer", .client),
            (
                "a router that answers", "A client MUST wait. A router MUST reply. A router MUST reject it.", "router",
                [.server, .intermediary]
            ),
            (
                "a relay that answers", "A client MUST wait. A relay MUST reply. A relay MUST reject it.", "relay",
                .intermediary
            ),
            ("asking and answering", "A guest MUST retry. A steward MUST refuse it. " * 2, "steward", .server),
            ("names that the series knows", "An initiator MUST stop. A responder MUST stop.", "initiator", .client),
            ("two that do alike", "A guest MUST stop. A steward MUST stop. " * 2, "steward", []),
            ("acting as one", "The larder acts as a server here. " + three, "larder", .server),
            ("a role in parentheses", "Tea is for the guest (the client). " + three, "guest", .client),
            ("a name in parentheses", "Tea is in the server (larder). " + three, "larder", .server),
            (
                "a part that serves", "A notifier MUST send a request. A subscriber MUST send a response. " * 3,
                "notifier", .server
            ),
            ("its client's name", "A larder MUST wait. " * 30 + "A larder client MUST wait.", "larder", .server),
            (
                "its client's abbreviation",
                "A Tea Making Engine (TME) serves a Tea Making Client (TMC). A TME MUST wait.", "tme", .server
            ),
            (
                "a gateway that faces the client", "A gateway MUST stop. " * 2 + "A client MUST wait.", "gateway",
                [.server, .intermediary]
            ),
            ("a client with few duties", "A larder MUST reply. " * 40 + "A client MUST wait. " * 3, "larder", .server),
            ("software beside a client", "A client MUST wait. The program MUST reject it. " * 2, "program", []),
            (
                "one of several beside an inferred role",
                "A notifier MUST wait. A guest MUST retry. A cook MUST reject it. " * 2, "guest", []
            ),
            ("a hyphenated name", "A Tea-Client MUST stop.", "tea-client", .client),
            (
                "a part that a box plays",
                "The responder MUST wait. The responder router MUST stop. The initiator MUST wait. " * 2, "responder",
                .server
            ),
            ("a role before a hyphen", "A server-TPP MUST reject it.", "server-tpp", .server),
            (
                "a server that asks another",
                "A Tea Access Server (TAS) MUST send a request. A tea server MUST send a response. " * 3
                    + "The TAS MUST retry.", "tas", .client
            ),
            (
                "a user agent that is a server too",
                "A user agent server MUST wait. A user agent client MUST wait. A user agent MUST stop. " * 3
                    + "A user agent MUST wait. " * 4, "user agent", .eitherPeer
            ),
        ] as [(String, String, String, Roles)])
    func aPartyGetsItsRole(rule: String, body: String, id: String, roles: Roles) throws {
        #expect(try parties(in: body).party(called: id)?.roles == roles, "\(rule)")
    }

    @Test func aDefinitionGivesARole() throws {
        let found = try parties(in: "A larder is a server that stores tea.\n\nThe larder MUST reject coffee.")
        #expect(found == [Party(id: "larder", names: ["larder"], roles: .server)])
    }

    @Test func whoeverAnswersTheClientIsAServer() throws {
        let found = try parties(in: "A client MUST send a request. The larder MUST respond with tea.")
        #expect(found.party(called: "Larders")?.roles == .server)
    }

    @Test func aUsersNounCanNameAParty() throws {
        let body = "A steward MUST wait. A steward MUST stop. A purser MUST reject it."
        let found = try parties(in: body, Vocabulary(adding: [:], aliases: ["purser": "steward"]))
        #expect(found == [Party(id: "steward", names: ["steward", "purser"])])
    }

    @Test func thePartiesHaveALimit() throws {
        let letters = "bcdfgkmp"
        let body = letters.flatMap { first in letters.map { "A \(first)o\($0)ar MUST reject tea. " } }.joined()
        #expect(try parties(in: body).count <= 32)
    }
}
