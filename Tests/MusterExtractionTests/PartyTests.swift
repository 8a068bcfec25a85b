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

/// Whose duty each requirement is.
struct AssignmentTests {
    private static let peers: String = "A client MUST wait. A server MUST wait.\n\n## Rest\n\n"
    /// Without a sign, a duty after these is not the server's alone.
    private static let busyClient: String = "A client MUST stop. " + peers
    private static let filler: String = "Tea is wet. " * 50 + "\n\n"
    private static let crew: String =
        "A brewer MUST send a Notice. A brewer MUST send a Notice. A taster MUST wait.\n\n## Rest\n\n"

    @Test(
        arguments: [
            ("The client or the proxy MUST wait.", ["client", "proxy"], .subject),
            (peers + "An implementation MUST wait.", ["client", "server"], .subject),
            ("When a steward sees a server, it MUST reject it.", ["steward"], .pronoun),
            (peers + "## Relays\n\nEvery endpoint MUST wait.", ["client", "server"], .subject),
            ("If a relay hears from a server, it MUST wait.", ["relay"], .pronoun),
            ("A cache recipient MUST ignore it.", ["cache"], .subject),
            ("The client MAY remain connected to a server.", ["client"], .subject),
            ("In that case the server MUST wait.", ["server"], .subject),
            ("The server MUST wait. The purse MUST include a coin.", ["purse"], .subject),
            (crew + "The lid MUST be checked by the taster.", ["taster"], .agent),
            ("A brewer:\n\n- if it is hot:\n  - otherwise:\n    - MUST wait.", ["brewer"], .leadIn),
            (
                "The client or the proxy MUST do the following:\n\n1. Look at it:\n   1. A dent MUST NOT be accepted.",
                ["client", "proxy"], .leadIn
            ),
            (crew + "## Taster Behavior\n\nThe lid MUST be shut.", ["taster"], .section),
            (peers + "A price MUST appear in every response.", ["server"], .message),
            (peers + "A price MUST appear in a response, and MUST NOT appear in a request.", ["client"], .message),
            (peers + "A late request MUST be ignored.", ["server"], .message),
            (peers + "A request for tea MUST yield tea.", ["server"], .message),
            (peers + "## IANA Considerations\n\nThe lid MUST NOT appear twice in a response.", ["server"], .message),
            (peers + "## Tea Request\n\nlid\n: REQUIRED. A name.", ["client"], .message),
            (peers + "A lid sent by the client MUST be rejected.", ["server"], .message),
            (peers + "The response has a lid.\n\nThe lid MUST contain a hole.", ["server"], .message),
            (peers + "The lid MUST be set to zero and ignored on receipt.", ["client", "server"], .message),
            ("A writer MUST wait. A reader MUST wait.\n\n## Lids\n\nLids MUST be round.", ["writer"], .message),
            (
                peers + "## Client Metadata\n\nNone.\n\n## Metadata\n\nlid\n: REQUIRED. A name.", ["client", "server"],
                .subject
            ),
            (peers + "lid\n: REQUIRED. The server names the pot with it.", ["server"], .subject),
            (
                "A tea agent MUST wait. A cake agent MUST wait. " * 2 + "\n\n## Lids\n\nLids MUST be washed.",
                ["cake-agent", "tea-agent"], .commonest
            ),
            (busyClient + "The server's lid MUST contain a hole.", ["server"], .neighbours),
            (busyClient + "The lid MUST remain in the server.", ["server"], .neighbours),
            (
                busyClient + "The server heats the water.\n\n" + filler + "The lid MUST contain a hole.", ["server"],
                .neighbours
            ),
            (
                busyClient + filler + "The server heats the water.\n\nThe lid MUST contain a hole.", ["server"],
                .neighbours
            ),
            (busyClient + "A cup MUST be returned.", ["server"], .wording),
            (busyClient + "A dent MUST be reported.", ["server"], .wording),
            (busyClient + "A lid MUST be round.", ["server"], .wording),
            (busyClient + "A lid MUST contain a hole.", ["client", "server"], .commonest),
            (busyClient + "The sum MUST be computed first.", ["client", "server"], .wording),
            (busyClient + "The cups returned MUST be full.", ["server"], .message),
            (busyClient + "A TeaResponse MUST be round.", ["server"], .message),
            (busyClient + "The client asks. The response has the following REQUIRED parts.", ["server"], .message),
            (busyClient + "## Tea Request\n\nlid\n: A name. The response MUST contain it.", ["server"], .message),
            (busyClient + "## Server Lids\n\nlid\n: REQUIRED. A name.", ["client", "server"], .commonest),
            (peers + "Requests sent at night MUST make no noise.", ["client"], .message),
            (peers + "The cup MAY be provided by the client, but the server is free.", ["client"], .agent),
            (peers + "If the client asks and if the server has tea, it MUST pour.", ["server"], .pronoun),
            (peers + "A response MUST be protected by the Lid extension.", ["server"], .message),
            (peers + "## Tea Request\n\nA menu document MUST contain a price.", ["client"], .message),
            (peers + "## IANA Considerations\n\nA response MUST be round.", ["server"], .message),
            (crew + "A Notice MUST contain a date.", ["brewer"], .message),
            (crew + "A late Notice MUST be ignored.", ["taster"], .message),
            (crew + "The taster sends a Verdict.\n\n## More\n\nA Verdict MUST contain a date.", ["taster"], .message),
        ] as [(String, [String], PartyBasis)])
    func theTextSaysWhoseDutyItIs(body: String, parties: [String], basis: PartyBasis) throws {
        let requirement = try lastRequirement(inMarkdown: body)
        #expect(requirement.parties.sorted() == parties)
        #expect(requirement.basis == basis)
    }

    @Test func aGuessStandsOnEveryChecklist() throws {
        let specification = try extract(
            Fixture.markdown("A server MUST wait.\n\n## Lids\n\nA client MUST wait. Lids MUST be round."))
        let (named, guessed) = (specification.requirements[1], specification.requirements[2])
        let server = try #require(specification.parties.party(called: "server"))
        #expect(named.isCertain && !named.concerns(.role(.server)) && !named.concerns(.party(server)))
        #expect(guessed.parties == ["client"] && !guessed.isCertain)
        #expect(guessed.concerns(.role(.server)) && guessed.concerns(.party(server)))
    }

    @Test(
        arguments: [
            ("an unknown fellow", peers + "The client and the LHR MUST wait."),
            ("a lesser kind", "A router MUST stop. " * 3 + "An egress router MUST wait."),
            ("a party with no role beside both roles", peers + "The samovar MUST reject it. " * 3),
            ("a guess that nothing could oppose", "## Relay Behavior\n\nA relay MUST wait. The lid MUST be shut."),
            (
                "a second party in one role",
                "A client MUST wait. " * 6 + "A server MUST wait. A browser MUST stop. " * 4
            ),
            ("a vague noun", "A brewer MUST wait. The application MUST reject it. " * 2),
            ("a lesser kind of system", "A brewer MUST wait. " * 12 + "A tea system MUST reject it. " * 4),
            ("a party that is seldom bound", "A brewer MUST wait. " * 12 + "A taster MUST reject it. " * 3),
            (
                "a noun that is mostly described",
                "A brewer MUST wait. A tea host MUST wait. A tea host MUST contain it. A tea host MUST contain it."
            ),
            (
                "a longer name",
                "A tea server MUST wait. " * 3 + "A cake server MUST wait. A tea leaf server MUST wait. " * 2
            ),
            ("a rare qualifier", "A brewer MUST wait. " + "A taster MUST wait. " * 6 + "The night taster MUST wait."),
            ("a short name", "A brewer MUST wait. A tea-taster MUST wait. " * 2 + "The taster MUST wait."),
            (
                "a rare kind with an abbreviation",
                "A client MUST wait. A server MUST wait. " * 6 + "A Tea Access Server (TAS) MUST wait."
            ),
            ("a general noun among own parties", crew + "A node MUST wait."),
            ("two actions", peers + "## Client Behavior\n\nPouring and tasting is OPTIONAL."),
            ("a thing that acts", peers + "## Client Behavior\n\nThe tea URL MAY return a cup."),
            ("a response in a request", peers + "The response MUST appear in the request body."),
            ("a verb of either end", peers + "## Tea Request\n\nlid\n: A name. The check MAY be skipped."),
            (
                "a relative clause on a parameter",
                peers + "## Tea Request\n\nlid\n: A list of the teas that MUST be present."
            ),
            (
                "a request that the server sends",
                peers + "## Tea Request\n\nThe server MUST send it. The client MUST ignore dents.\n\nlid\n: REQUIRED."
            ),
            ("another thing than the parameter", peers + "## Tea Request\n\nlid\n: The rim of a Cup MUST be round."),
            ("one of two for they", crew + "If the brewer and taster agree, they MUST reject it."),
            (
                "a value's source, where nobody is named",
                peers + "The request parameters MUST be obtained from the lid."
            ),
            ("few named duties", "Lids MUST be round. " * 20 + "A brewer MUST wait. A taster MUST wait. " * 6),
            (
                "all of several parties with no side",
                "An endpoint MUST wait. " * 9 + "A brewer MUST wait. " * 3
                    + "An endpoint MUST wait. Lids MUST be washed."
            ),
            ("an implied producer", "A parser MUST ignore it. " + "A lid MUST contain a hole. " * 3),
        ] as [(String, String)])
    func aDutyThatMayBeAnothersIsNotCertain(rule: String, body: String) throws {
        let requirement = try lastRequirement(inMarkdown: body)
        #expect(!requirement.parties.isEmpty && !requirement.isCertain, "\(rule)")
    }

    @Test(
        arguments: [
            ("a parameter of a request", peers + "## Tea Request\n\nlid\n: REQUIRED. A name."),
            ("a parameter's describer", peers + "lid\n: REQUIRED. The server names the pot with it."),
            ("a party's own section", peers + "## Client Behavior\n\nPouring is OPTIONAL."),
            ("the content of a response", busyClient + "## Tea Response\n\nThe lid MUST be round."),
            ("a whole request", peers + "## Tea Request\n\nThe client MUST wait. The request MUST be signed."),
            ("both sides' metadata", peers + "## Client Metadata\n\nNone.\n\n## Metadata\n\nlid\n: REQUIRED. A name."),
            (
                "a supporting party",
                "A brewer MUST wait. " + "A taster MUST wait. " * 6 + "A supporting taster MUST wait."
            ),
            (
                "a lead-in among three parties",
                crew
                    + "A cook MUST reject it.\n\n## More\n\nThe cook MUST do the following:\n\n1. The lid MUST be shut."
            ),
            ("a general noun for client and server", peers + "A node MUST wait."),
            (
                "rare kinds that are set against each other",
                "A brewer MUST wait. " * 30 + "A tea client MUST wait. A cake client MUST wait. " * 2
            ),
        ] as [(String, String)])
    func aDutyThatIsPlainlyAPartysIsCertain(rule: String, body: String) throws {
        let requirement = try lastRequirement(inMarkdown: body)
        #expect(!requirement.parties.isEmpty && requirement.isCertain, "\(rule)")
    }

    @Test func theServerIsTheKindThatTheTextIsAbout() throws {
        let kinds = "A tea server MUST wait. A cake server MUST wait. " * 2
        let body = kinds + "\n\n## Baking\n\nA cake server MUST stop. The server MUST wait."
        #expect(try lastRequirement(inMarkdown: body).parties == ["cake-server"])
        #expect(try lastRequirement(inMarkdown: kinds + "\n\n## All\n\nServers MUST wait.").parties.count == 2)
        let all = kinds + "\n\n## Baking\n\nA cake server MUST stop. All servers MUST wait."
        #expect(try lastRequirement(inMarkdown: all).parties.count == 2)
    }

    @Test(
        arguments: [
            ("Clients that call servers MUST wait.", ["client"]),
            (
                "A tea agent MUST wait. A cake agent MUST wait. " * 2 + "Cake and tea agents MUST stop.",
                ["cake-agent", "tea-agent"]
            ),
            ("An egress router MUST wait. " + "A router MUST stop. " * 3, ["egress-router", "router"]),
            (peers + "A Proxy Boiling Notice in a response MUST contain a date.", ["server"]),
            (peers + "The client sends a request to the server which MUST contain a date.", ["client"]),
            (
                "A brewer MUST wait. A taster MUST wait. " * 2 + "\n\n## Lids\n\nA taster MUST stop. "
                    + "Lids MUST be washed. " * 20, ["taster"]
            ),
            (
                "A brewer MUST request a Verdict. A taster MUST wait. " * 3
                    + "\n\n## More\n\nA Verdict MUST contain a date.",
                ["taster"]
            ),
            (
                "Whenever the water in the kettle has come to the boil, the verifier sends a whistle.\n\n" * 3
                    + "Lids MUST be round. " * 12, ["verifier"]
            ),
            ("K7 A server MUST wait.", ["server"]),
            ("The server hands the cup to the client, which fills it and MUST return it.", ["client"]),
            ("The server fills the cup, which is blue, and MUST return it.", ["server"]),
            ("A client MUST wait. A samovar MUST reject tea. The sender MUST stop. The sender MUST retry.", ["client"]),
            (
                "An initiator MUST wait. A responder MUST wait. " * 2 + "A host MUST stop. " * 5,
                ["host", "initiator", "responder"]
            ),
        ] as [(String, [String])])
    func aDutyReachesThoseItBinds(body: String, parties: [String]) throws {
        #expect(try lastRequirement(inMarkdown: body).parties.sorted() == parties)
    }

    @Test func whoeverALeadInSendsToDoesNotSend() throws {
        let list = "## Tea Response\n\nThese parameters are returned to the server:\n\nlid\n: REQUIRED. A name."
        let requirement = try lastRequirement(inMarkdown: Self.peers + list)
        #expect(requirement.parties == ["client"] && !requirement.isCertain)
    }
}
