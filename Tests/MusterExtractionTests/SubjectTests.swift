import MusterModel
import MusterTestSupport
import Testing

/// Subjects that name more than one party, or name theirs in an unusual place.
struct SubjectTests {
    private static let cast: String = "A client MUST wait. A server MUST wait. A proxy MUST wait.\n\n## Rest\n\n"
    private static let crew: String = "A brewer MUST reject it. A taster MUST reject it.\n\n## Rest\n\n"

    @Test(arguments: [
        (threeParties + "When pouring tea clients and servers SHOULD wait.", ["client", "server"]),
        (threeParties + "After the last cup the client and the proxy MUST wait.", ["client", "proxy"]),
        (threeParties + "If tea comes from a client or a proxy the server MUST wait.", ["server"]),
        (threeParties + "A client/proxy MUST wait.", ["client", "proxy"]),
        (threeParties + "The server of a client/proxy pair MUST wait.", ["server"]),
        (threeParties + "Implementations of the server MUST wait.", ["server"]),
        (threeParties + "Authors of clients MUST wait.", ["client"]),
        (threeParties + "Server authors MUST wait.", ["server"]),
        (threeParties + "The tea layer at the proxy MUST wait.", ["proxy"]),
        (threeParties + "It is RECOMMENDED that clients and servers support tea.", ["client", "server"]),
        (threeParties + "It is RECOMMENDED that servers cache the tea.", ["server"]),
        (threeParties + "It is RECOMMENDED that, if a client waits, the proxy pour tea.", ["proxy"]),
        (threeParties + "The proxy, not the server, MUST wait.", ["proxy"]),
        (threeParties + "Clients MUST NOT pour, nor SHOULD servers accept tea.", ["server"]),
        (threeParties + "Under no circumstances SHOULD a proxy pour tea.", ["proxy"]),
        (crew + "The [=Taster=] MUST wait.", ["taster"]),
        (crew + "The [=sipper|Taster=] MUST wait.", ["taster"]),
        (crew + "[[ref:Brewer]]s MUST wait.", ["brewer"]),
        (crew + "The brewer [TASTER] MUST wait.", ["brewer"]),
    ])
    func theSubjectNamesItsParties(body: String, parties: [String]) throws {
        let requirement = try lastRequirement(inMarkdown: body)
        #expect(requirement.parties.sorted() == parties)
        #expect(requirement.basis == .subject && requirement.actor != nil)
    }

    @Test(arguments: [
        "It is RECOMMENDED that, for old, slow clients, the server pour tea.",
        "It is RECOMMENDED that, when serving clients, proxies, or gateways, the server pour tea.",
        "It is RECOMMENDED that, after three spills, clients be barred.",
        "The client (or proxy) MUST wait.", "A client (and any proxy) that pours MUST wait.",
        "Clients, like proxies, MUST wait.", "The proxy & client MUST wait.", "Kettles and clients MUST wait.",
        "Kettles and tea clients MUST wait.", "The proxy or, if there is none, the client MUST wait.",
        "The client in a proxy MUST wait.", "Tools that call clients MUST wait.",
        "Servers, as well as clients, MUST wait.", "Servers (including proxies) MUST wait.",
        "If the server (or proxy) is hot, it MUST wait.", "A client (or proxy):\n\n- MUST wait.",
        "A client that pours or a proxy that stirs MUST wait.", "A server, or a proxy acting for it, MUST wait.",
        "The client / proxy MUST wait.", "Implementations of a client or of a proxy MUST wait.",
        "Implementations of the client, proxy, or server MUST wait.", "The client MUST NOT be allowed to pour.",
    ])
    func aSubjectThatMayBindAnotherStandsOnEveryChecklist(sentence: String) throws {
        #expect(try !lastRequirement(inMarkdown: threeParties + sentence).isCertain)
    }

    @Test(arguments: [
        (crew + "Brewers and tasters MUST warm the pot.", "brewer-and-taster-warm-pot"),
        (crew + "Either the brewer or the taster MUST warm the pot.", "brewer-or-taster-warm-pot"),
        (crew + "Day and night tasters MUST warm the pot.", "taster-warm-pot"),
        ("An agent MUST reject it. Relay agents and servers MUST warm the pot.", "relay-and-server-warm-pot"),
        ("Clients and servers exchange cups. They MUST warm the pot.", "client-and-server-warm-pot"),
        ("Clients or proxies:\n\n- MUST warm the pot.", "client-or-proxy-warm-pot"),
        ("Client and server implementations MUST warm the pot.", "client-and-server-implementation-warm-pot"),
        ("Implementations of the server MUST warm the pot.", "server-warm-pot"),
        ("A TAS MUST reject it. TASes MUST reject the pot.", "tas-reject-pot"),
        ("The [=Taster=] MUST reject the [=Tea Pot=]'s lid.", "taster-reject-tea-pot-lid"),
        ("The lid MUST be sold as part of a pot.", "lid-be-sold-as-part-of-pot"),
    ])
    func anIdKeepsEachPartyAndEndsOnANoun(body: String, slug: String) throws {
        #expect(try lastRequirement(inMarkdown: body).id.text == slug)
    }

    @Test(arguments: [
        ("The HTTP/2 client MUST wait.", ["client"]), ("A client/proxy MUST wait.", ["client", "proxy"]),
        ("A client that talks to a server or a proxy MUST wait.", ["client"]),
        ("Clients and servers exchange cups. They MUST wait.", ["client", "server"]),
        ("If a client or proxy sees a crack, it MUST wait.", ["client", "proxy"]),
        ("The flag MUST be set to zero by clients and ignored by servers.", ["client", "server"]),
        ("The flag MUST be ignored by servers and by proxies.", ["proxy", "server"]),
        ("While client and server implementations MUST wait, tea cools.", ["client", "server"]),
        ("The flag MUST be returned by clients compliant with this text.", ["client"]),
        ("The flag MUST be ignored by the server when set or changed by the client.", ["server"]),
        ("The flag MUST be set by the server, and is echoed by the client.", ["server"]),
        ("The flag MUST be set by clients that are known by servers.", ["client"]),
    ])
    func allWhoAreBoundAreKnownForCertain(sentence: String, parties: [String]) throws {
        let requirement = try lastRequirement(inMarkdown: threeParties + sentence)
        #expect(requirement.parties.sorted() == parties)
        #expect(requirement.isCertain)
    }

    @Test(arguments: [
        ("A linked term", "The [=Taster=] MUST reject it. A [[ref:Brewer]] MUST reject it.", ["brewer", "taster"]),
        (
            "two spellings of one id", "A tea-server MUST wait. A tea server MUST wait. A cake server MUST wait. " * 2,
            ["cake-server", "tea-server"]
        ),
    ])
    func theNamesMakeTheseParties(kind: String, body: String, ids: [String]) throws {
        #expect(try extract(Fixture.markdown(body)).parties.map(\.id).sorted() == ids, "\(kind)")
    }

    @Test func aProfileIsNoOtherNameForAParty() throws {
        let body = "A larder that is full MUST reject it. " + "Larder profiles MUST specify the lid. " * 4
        #expect(try lastRequirement(inMarkdown: body).roles == .other)
    }

    @Test(arguments: [("give advice", true), ("contain a size", false)])
    func aSpecificationThatActsIsADocument(predicate: String, isDocument: Bool) throws {
        let requirement = try lastRequirement(
            inMarkdown: threeParties + "Each algorithm specification MUST \(predicate).")
        #expect((requirement.actor == "specification" && requirement.roles == .other) == isDocument)
    }

    @Test func aKindThatGoesByItsQualifierHasTheGeneralDuties() throws {
        let body = "The primary MUST reject it. " * 4 + "A primary brewer MUST wait. " + "A brewer MUST reject it. " * 9
        #expect(try lastRequirement(inMarkdown: body).parties.sorted() == ["brewer", "primary"])
    }

    @Test func aCompoundMakesNoKindOfItsFirstNoun() throws {
        let body = "The purse MUST reject it. " * 4 + "A purse brewer MUST wait. " + "A brewer MUST reject it. " * 9
        #expect(try lastRequirement(inMarkdown: body).parties == ["brewer"])
    }

    @Test func aRuleForResponsesOnlyBindsTheirSender() throws {
        let body = "A client MUST stop. " + threeParties + "For responses only, the lid MUST be included."
        #expect(try lastRequirement(inMarkdown: body).parties == ["server"])
    }
}
