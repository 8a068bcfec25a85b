import MusterModel
import MusterTestSupport
import Testing

/// Sentences with a party that looks like the subject, and is an object, a part of a longer name or a part that is played.
struct ObjectOrSubjectTests {
    @Test(arguments: [
        "Tea is hot, although an order for that proxy SHOULD NOT carry a date.",
        "In such cases the order from the proxy MUST carry a date.",
        "Lids which MAY be lifted by a proxy MAY appear twice.",
    ])
    func aPartyThatDescribesAThingIsNotTheSubject(sentence: String) throws {
        #expect(try lastRequirement(inMarkdown: threeParties + sentence).actor?.lowercased().contains("proxy") != true)
    }

    @Test(arguments: [
        "If the server offered a lid, then orders, up to but not including the last, between the client and the server MUST be steam sealed.",
        "Proxy-to-pot conversations MUST use steam.",
        "When passing an order to any tea proxy MUST seal it.",
        "The server MUST return a bill to the client, which MUST include a date.",
        "Server signing keys MUST be long.",
        "The server MUST accept any cup that the client MAY send (and MUST log it).",
        "The server MUST close the bar -- the client MAY retry -- and MUST log the error.",
        "The client MAY omit the lid, in which case the server uses a saucer (but MUST NOT fail).",
        "The client -- or the proxy -- MUST send a cup.",
        "The bell rings and the client MUST wait and MUST send a cup.",
        "The client MUST NOT be trusted.",
        "The client MUST send a cup to the pot, which fills it (and MUST reject it if it leaks).",
        "A server that has tea MUST pour; a server that has none waits (and MUST NOT send a bill).",
        "The client -- and its guest -- MUST verify the bill.",
        "If the client sends a bad order to the server, it MUST reject the order.",
        "If the client is a proxy, it MUST forward the order.",
        "The client sends a cup. If the tea object supports lids, it MUST reject the cup.",
    ])
    func aDutyThatMayBeAnothersStandsOnEveryChecklist(sentence: String) throws {
        #expect(try !lastRequirement(inMarkdown: threeParties + sentence).isCertain)
    }

    @Test(arguments: [
        "If the client sends an order to the server, it MUST send a date.",
        "If the client is not a proxy, it MUST send a date.",
        "If the client is a small implementation, it MUST send a date.",
        "The client sends a cup. If the lid is open, it MUST send a date.",
        "A client sending orders MUST include a date.",
        "At least one client MUST send a date.",
        "In general clients MUST send a date.",
        "The house introduces servers with whom a client MAY register.",
    ])
    func aDutyThatOnlyResemblesThoseIsCertain(sentence: String) throws {
        let requirement = try lastRequirement(inMarkdown: threeParties + sentence)
        #expect(requirement.parties == ["client"] && requirement.isCertain)
    }

    @Test(arguments: [
        ("A device acting as a server MUST ignore it.", ["server"]),
        ("A node that acts as a client MUST ignore it.", ["client"]),
        ("A proxy acting as a client MUST ignore it.", ["proxy"]),
        ("The client sends a cup. If a server object supports lids, it MUST reject the cup.", ["server"]),
        ("The bell shows that the tea stands under a cosy and the proxy MUST NOT change the order.", ["proxy"]),
        ("A client with whom the server talks MUST send a cup.", ["client"]),
        ("If the client opts in the server MUST send a date.", ["server"]),
        ("Clients using proxy MUST send a cup.", ["client"]),
        ("When the proxy takes over the server MUST send a cup.", ["server"]),
        ("If the client sends a cup the proxy asked for the server MUST reject it.", ["server"]),
        ("The server MUST reply and, if it is idle -- that is, has no tea -- MUST close the bar.", ["server"]),
        ("The analytics processing proxy MUST send a cup.", ["proxy"]),
        ("An application hosting server MUST send a cup.", ["server"]),
    ])
    func theDutyGoesToWhoeverDoesIt(sentence: String, parties: [String]) throws {
        #expect(try lastRequirement(inMarkdown: threeParties + sentence).parties.sorted() == parties)
    }

    @Test(arguments: [
        ("In addition servers MUST accept hot milk.", "server-accept-hot-milk"),
        ("At least one lid MUST be present.", "at-least-one-lid-be-present"),
        ("A device acting as a server MUST ignore milk.", "device-ignore-milk-if-acting-as-server"),
    ])
    func theIdHasTheSubject(sentence: String, slug: String) throws {
        #expect(try lastRequirement(inMarkdown: threeParties + sentence).id.text == slug)
    }
}
