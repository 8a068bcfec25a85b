import MusterExtraction
import MusterModel
import MusterReaders
import MusterTestSupport
import Testing

/// The words of a party's duties tell its side, whatever it is called.
struct ConductTests {
    private static func answers(_ name: String) -> String {
        "The \(name) MUST return a 404 for a missing cup. The \(name) MUST respond to the client with a 200. "
            + "The \(name) MUST reject the request with a 400. "
    }

    private static func asks(_ name: String) -> String {
        "The \(name) MUST retry the request. The \(name) MUST assume that the server is hot. "
            + "The \(name) MUST discard the response. "
    }

    private func specification(_ body: String, _ vocabulary: Vocabulary = .standard) throws -> Specification {
        try Extractor(vocabulary: vocabulary).extract(DocumentReader.read(Array(Fixture.markdown(body).utf8)))
    }

    @Test(
        arguments: [
            (answers("larder") * 5, ["larder": .server]),
            (asks("guest") * 5, ["guest": .client]),
            (answers("registry") * 5 + asks("client") * 2, ["registry": .server, "client": .client]),
            (asks("sender") * 3 + answers("receiver") * 3, ["sender": .client, "receiver": .server]),
            (
                asks("client") * 2 + answers("TPP endpoint") * 3 + "A cake server MUST wait. " * 2,
                ["client": .client, "tpp-endpoint": .server, "cake-server": .server]
            ),
            ("The brewer MUST sign the lid. The taster MUST verify the signature. " * 7, ["brewer": [], "taster": []]),
            (answers("larder"), ["larder": []]),
        ] as [(String, [String: Roles])])
    func aPartyGetsTheSideThatItsDutiesShow(body: String, roles: [String: Roles]) throws {
        #expect(try Dictionary(uniqueKeysWithValues: specification(body).parties.map { ($0.id, $0.roles) }) == roles)
    }

    @Test func aClientThatAnswersStaysOnTheServersChecklist() throws {
        #expect(
            try specification(Self.answers("client") * 5).requirements.map(\.isCertain)
                == Array(repeating: false, count: 15))
        #expect(
            try specification(Self.asks("client") * 5).requirements.map(\.isCertain)
                == Array(repeating: true, count: 15))
    }

    @Test(
        arguments: [
            (answers("server") * 2 + asks("guest") * 5, true),
            (answers("receiver") * 3 + asks("sender") * 3, false),
            (answers("receiver") * 3 + "A server MUST wait. " + asks("sender") * 3, false),
            (answers("server") * 2 + asks("client") * 2 + asks("guest") * 5, false),
        ] as [(String, Bool)])
    func aClientByConductIsCertainOnlyOppositeANamedServer(body: String, isCertain: Bool) throws {
        let last = try #require(try specification(body).requirements.last)
        #expect(last.roles == .client)
        #expect(last.isCertain == isCertain)
    }

    @Test(
        arguments: [
            (asks("client") * 2 + answers("larder") * 3, "larder", false),
            ("The client MUST ask the larder. " * 6 + answers("larder") * 3, "larder", true),
            ("The client MUST retry. " * 6 + answers("tea application") * 4, "tea-application", false),
            (answers("tea server") * 3 + asks("access server") * 3, "access-server", false),
            (answers("tea server") * 3 + answers("access server") * 3, "access-server", true),
        ] as [(String, String, Bool)])
    func aServerThatIsNotBorneOutStaysOnTheClientsChecklist(body: String, party: String, isCertain: Bool) throws {
        let last = try #require(try specification(body).requirements.last)
        #expect(last.parties == [party])
        #expect(last.roles == .server)
        #expect(last.isCertain == isCertain)
    }

    @Test(arguments: [(asks("access server"), false), (answers("access server"), true)])
    func theClientMayBeAnotherNameForADoubtfulServer(duties: String, isCertain: Bool) throws {
        let body = Self.answers("tea server") * 3 + duties * 3 + Self.asks("client") * 3
        let last = try #require(try specification(body).requirements.last)
        #expect(last.parties == ["client"])
        #expect(last.isCertain == isCertain)
    }

    @Test(arguments: [("", false), (asks("client") * 2, true)])
    func aProxyThatFacesOnlyServersMayBeTheirClient(client: String, isCertain: Bool) throws {
        let body = client + Self.answers("server") * 3 + "The proxy MUST forward the order. " * 6
        let last = try #require(try specification(body).requirements.last)
        #expect(last.roles == .intermediary)
        #expect(last.isCertain == isCertain)
    }

    @Test(arguments: [1, 2])
    func theUsersRequesterIsNotTheClient(duties: Int) throws {
        let body = "The client MUST wait. " + "A requester MUST sign. " * duties
        let found = try specification(body, Vocabulary(adding: ["requester": .server]))
        #expect(found.requirements.map(\.roles) == [.client] + Array(repeating: .server, count: duties))
    }

    @Test func theUsersRoleOutranksConduct() throws {
        let found = try specification(Self.answers("larder") * 5, Vocabulary(adding: ["larder": .client]))
        #expect(found.parties.map(\.roles) == [.client])
        #expect(found.requirements.last?.isCertain == true)
    }

    @Test func aClientThatNoDutyNamesSharesTheDutiesOfBothSides() throws {
        let body =
            "The server MUST wait.\n\n## Tea Request\n\n" + "The request MUST contain a date. " * 3
            + "\n\n## More\n\nAn implementation MUST wait."
        #expect(try specification(body).requirements.map(\.parties).suffix(2) == [["client"], ["server", "client"]])
    }

    @Test func anImplementationIsThePartyThatHasMostDuties() throws {
        let duty = "\n\n## Rest\n\nImplementations MUST report a dent."
        let onServer = "The client MUST wait. " + "The server MUST wait. " * 9
        let onBoth = "The client MUST wait. The server MUST wait. " * 5
        #expect(try specification(onServer + duty).requirements.last?.roles == .server)
        #expect(try specification(onBoth + duty).requirements.last?.roles == .eitherPeer)
    }
}
