import MusterModel
import MusterTestSupport
import Testing

/// Sentences in which another phrase could pass for the subject, or for what a pronoun stands for.
struct RivalSubjectTests {
    @Test(arguments: [
        ("The bell shows that tea lies elsewhere and the client MUST NOT retry the order.", ["client"]),
        ("This text recommends that the client and server MUST reject such cups.", ["client", "server"]),
        ("When this happens then Client MUST send a cup.", ["client"]),
        ("Note the proxy SHOULD verify each cup.", ["proxy"]),
        ("Depending on the weather the proxy MUST send a cup.", ["proxy"]),
        ("TPP 1.2 and 1.0 clients MUST send a cup.", ["client"]),
        ("A TPP version 2 or later proxy MUST send a cup.", ["proxy"]),
        ("A steam capable proxy MUST send a cup.", ["proxy"]),
        ("Both client providers and proxies SHOULD send a cup.", ["client", "proxy"]),
        ("The proxy process MUST reject the cup.", ["proxy"]),
        ("Clients proceed normally, except proxies MUST send a cup.", ["proxy"]),
        ("Cups behave like mugs, except that proxies MUST send a cup.", ["proxy"]),
        ("Proxy B MUST reject the cup.", ["proxy"]),
        ("It is RECOMMENDED that proxies keep separate tea caches.", ["proxy"]),
    ])
    func aPartyBeforeTheKeywordIsTheSubject(sentence: String, parties: [String]) throws {
        let requirement = try lastRequirement(inMarkdown: threeParties + sentence)
        #expect(requirement.parties.sorted() == parties)
        #expect(requirement.basis == .subject)
    }

    @Test(arguments: [
        "Orders that reach the proxy MUST include a date.", "Attempts to reach the proxy MUST include a date.",
        "Orders reaching the proxy MUST include a date.", "The pipe between the pot and the proxy MUST use steam.",
        "Orders for a pot or a proxy MUST include a date.", "The proxy function MUST contain a date.",
        "A guest whose waiter calls the proxy MUST accept the bill.",
        "We ask that clients that call the proxy MUST send a cup.",
        "The proxy field MUST indicate the date.",
    ])
    func aPartyThatDescribesTheSubjectIsNotIt(sentence: String) throws {
        #expect(try lastRequirement(inMarkdown: threeParties + sentence).actor?.contains("proxy") != true)
    }

    @Test(arguments: [
        ("Should the client receive a cup from the server, it MUST wait.", ["client"], true),
        ("Any time the client or the server finds a crack, it MUST wait.", ["client", "server"], true),
        ("In cases where the client or server cannot pour, it MUST wait.", ["client", "server"], true),
        ("When the server serves hungry clients, it MUST wait.", ["server"], true),
        ("If the client caches the tea, it MUST wait.", ["client"], true),
        ("If clients cache the tea, they MUST wait.", ["client"], true),
        ("If a server has tea, or a client has cake, it MUST wait.", ["client", "server"], false),
        ("If the server has tea and the client wants it, it MUST wait.", ["server"], false),
        ("If the reply has a riddle and the client likes riddles, it MUST reject it.", ["client"], false),
        ("If the client asks for tea, the server MUST pour, and it SHOULD wait.", ["server"], false),
        ("If a Client Hello message is received by a server it MUST send a cup.", ["server"], false),
        ("The client tells the server that it MUST wait.", ["client"], false),
        ("When the server bars rude clients, they MUST wait.", ["client"], false),
        ("If servers share one proxy, it MUST wait.", ["proxy"], false),
        ("Should the server close, the client can leave, but it MUST wait.", ["client"], false),
        ("If a server has tea and/or a client has tea, it MUST wait.", ["client", "server"], false),
        ("If the client sends a cup but the server lacks tea, it MUST wait.", ["client"], false),
        ("If the server cannot read the order or the client signature, it MUST wait.", ["server"], true),
        ("If the client credentials server fails, it MUST wait.", ["server"], true),
    ])
    func aPronounIsCertainOnlyWithoutARival(sentence: String, parties: [String], isCertain: Bool) throws {
        let requirement = try lastRequirement(inMarkdown: threeParties + sentence)
        #expect(requirement.parties.sorted() == parties)
        #expect(requirement.isCertain == isCertain)
    }

    @Test(arguments: [
        "Servers that pour tea, and clients that drink it, MUST wait.", "The bell rings and the client MUST wait.",
    ])
    func aSubjectWhoseStartIsUnclearIsInDoubt(sentence: String) throws {
        let requirement = try lastRequirement(inMarkdown: threeParties + sentence)
        #expect(requirement.parties == ["client"] && !requirement.isCertain)
    }

    @Test(arguments: [
        ("This field gives the tea size the client SHOULD use.", "client-use-tea-size"),
        ("After the rush the client MUST wait for green tea.", "client-wait-for-green-tea"),
        ("A tea only proxy MUST reject hot milk.", "tea-only-proxy-reject-hot-milk"),
        ("If the server is a proxy, it MUST forward it.", "server-forward-if-proxy"),
        ("Proxy B MUST reject hot milk.", "proxy-b-reject-hot-milk"),
        ("Clients SHOULD avoid sending milk, but MAY do so for testing.", "client-do-so-for-testing"),
        ("The server MAY ask the client to leave, and the client MUST do so in silence.", "client-do-so-in-silence"),
        ("In replies, this MUST be zero.", "be-zero-in-replies"),
    ])
    func theIdFollowsTheSubject(sentence: String, slug: String) throws {
        #expect(try lastRequirement(inMarkdown: threeParties + sentence).id.text == slug)
    }
}
