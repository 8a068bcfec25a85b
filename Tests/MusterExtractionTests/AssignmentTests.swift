import MusterModel
import MusterTestSupport
import Testing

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
            (peers + "The request has a lid.\n\nThe lid MUST contain a hole.", ["client"], .message),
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
            (peers + "The lid MUST be registered.", [], .wording),
            (peers + "In a request, the lid MUST be round.", ["client"], .message),
            (peers + "If a client receives a lid, this MUST be treated as an error.", ["client"], .message),
            (peers + "Tea protocol implementations MUST wait.", ["client", "server"], .subject),
            (peers + "A relay MUST start; if it fails, the client:\n\n- MUST stop.", ["client"], .leadIn),
            (peers + "The server greets its peer, the client:\n\n- MUST stop.", ["server"], .leadIn),
            (peers + "If the client sets the lid, it MUST be overridden.", ["server"], .wording),
            (
                peers + "## Tea Request\n\nlid\n: A name. Every request sent by the server MUST contain it.",
                ["server"], .message
            ),
            (busyClient + "The endpoint MUST keep a list.", ["server"], .subject),
            (peers + "## Notice (Server -> Client)\n\nThe lid MUST be set.", ["server"], .section),
            (peers + "## Notice (Client → Server)\n\nThe lid MUST be set.", ["client"], .section),
            (peers + "## Server to Client Notices\n\nThe lid MUST be ignored.", ["client"], .section),
            (busyClient + "A lid MUST contain a hole.", ["client", "server"], .commonest),
            (busyClient + "The sum MUST be computed first.", ["client", "server"], .wording),
            (busyClient + "The cups returned MUST be full.", ["server"], .message),
            (busyClient + "A TeaResponse MUST be round.", ["server"], .message),
            (busyClient + "The client asks. The response has the following REQUIRED parts.", ["server"], .message),
            (busyClient + "## Tea Request\n\nlid\n: A name. The response MUST contain it.", ["server"], .message),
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
            ("a fellow after as well as", peers + "Servers as well as clients MUST wait."),
            (
                "a fellow before a plain verb",
                peers + "It is RECOMMENDED that TPP clients and LHRs support methods."
            ),
            ("one side of another party", peers + "The client side of a proxy MUST wait."),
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
            ("one of two for they", crew + "If the brewer and kettle agree, they MUST reject it."),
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
            ("a parameter under a party's name", busyClient + "## Server Lids\n\nlid\n: REQUIRED. A name."),
            (
                "a sender that the sentence names against the message",
                peers + "## Tea Request\n\nIn a request, a lid sent by the server MUST be round."
            ),
            ("what a party is to be sent", peers + "Clients MAY receive a notice."),
            ("a proxy that alone faces the client", "The client MUST wait. The proxy MUST forward the cup. " * 7),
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
            (
                "a proxy between a client and a server",
                "The client MUST wait. The server MUST wait. The proxy MUST forward the cup. " * 7
            ),
            ("a general noun for client and server", peers + "A node MUST wait."),
            (
                "rare kinds that are set against each other",
                "A server MUST wait. " * 60 + "A tea client MUST wait. A cake client MUST wait. " * 6
            ),
        ] as [(String, String)])
    func aDutyThatIsPlainlyAPartysIsCertain(rule: String, body: String) throws {
        let requirement = try lastRequirement(inMarkdown: body)
        #expect(!requirement.parties.isEmpty && requirement.isCertain, "\(rule)")
    }

    @Test func whatAnOperatorEnablesStaysOnTheServersChecklist() throws {
        let requirement = try lastRequirement(inMarkdown: Self.peers + "The tap MUST be enabled by the operator.")
        #expect(requirement.roles == .other && requirement.concerns(.role(.server)))
    }

    /// A short text goes by rules alone, so this one is long enough for the fitted doubts.
    @Test func aLongDocumentIsCertainOfWhatItTiesToAParty() throws {
        let named = "A client MUST send a request. A server MUST send a response. " * 12
        let tied = try lastRequirement(inMarkdown: named + "\n\n## Tea Response\n\nThe response MUST have a date.")
        #expect(tied.parties == ["server"] && tied.isCertain)
        #expect(try lastRequirement(inMarkdown: named + "The client MUST stop.").isCertain)
        #expect(try !lastRequirement(inMarkdown: named + "\n\n## Lids\n\nLids MUST be round.").isCertain)
    }

    @Test func aGuessAtARoleWithNoPartyMeetsTheBoundToo() throws {
        let body = "A server MUST wait. " * 24 + "\n\n## Client Behavior\n\nLids MUST be round."
        let requirement = try lastRequirement(inMarkdown: body)
        #expect(requirement.roles == .client && requirement.parties.isEmpty && requirement.concerns(.role(.server)))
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
            ("The client, the proxy and the server MUST wait.", ["client", "proxy", "server"]),
            ("If it is hot then a client, a proxy or a server MUST wait.", ["client", "proxy", "server"]),
            ("If it comes from the client, the proxy and the server MUST wait.", ["proxy", "server"]),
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
