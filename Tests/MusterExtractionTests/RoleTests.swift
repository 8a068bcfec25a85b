import MusterExtraction
import MusterModel
import MusterReaders
import MusterTestSupport
import Testing

struct RoleTests {
    @Test(
        arguments: [
            ("The authorization server MUST boil.", "authorization server", .server),
            ("Clients MUST wait for the server.", "Clients", .client),
            ("A proxy MUST wait.", "proxy", .intermediary),
            ("A cache MUST wait.", "cache", .intermediary),
            ("An endpoint MUST wait.", "endpoint", .eitherPeer),
            ("A sender MUST wait.", "sender", .eitherPeer),
            ("The token endpoint MUST boil.", "token endpoint", .server),
            ("Clients and servers MUST wait.", "Clients and servers", .eitherPeer),
            ("If the client asks, the server MUST boil.", "server", .server),
            ("A server that hears from a client MUST boil.", "server", .server),
            ("The server MUST boil and the client MUST wait.", "client", .client),
            ("The server MUST tell the client and MAY whistle.", "server", .server),
            ("When a client sees steam, it MUST wait.", "client", .client),
            ("The server heats the water. It MUST stop at boiling.", "server", .server),
            ("The lid MUST be checked by the server.", "server", .server),
            ("It is RECOMMENDED that clients wait.", "clients", .client),
            ("Servers are REQUIRED to boil.", "Servers", .server),
            ("The server:\n\n- MUST boil the water.", "server", .server),
            ("## Server Behavior\n\nThe lid MUST be closed.", nil, .server),
            ("The lid MUST be round.", nil, []),
            ("The server boils. If the Samovar hisses, it MUST whistle.", "Samovar", []),
            ("A samovar MUST whistle. Samovar implementations MUST hiss.", "Samovar implementations", []),
            ("This document defines a field:\n\nlid\n: It MUST be round.", nil, []),
        ] as [(String, String?, Roles)])
    func theTextSaysWhoMustComply(body: String, actor: String?, roles: Roles) throws {
        let requirement = try lastRequirement(inMarkdown: body)
        #expect(requirement.actor == actor)
        #expect(requirement.roles == roles)
    }

    @Test func usersCanAddNounsAndOverruleTheStandardOnes() throws {
        let body = "A samovar MUST boil.\n\nTea ladies MUST pour.\n\nA proxy MUST wait."
        let vocabulary = Vocabulary(adding: ["samovar": .server, "tea lady": .client, "proxy": .server])
        let document = try DocumentReader.read(Array(Fixture.markdown(body).utf8))
        #expect(
            try Extractor(vocabulary: vocabulary).extract(document).requirements.map(\.roles) == [
                .server, .client, .server,
            ])
        #expect(try requirements(inMarkdown: body).map(\.roles) == [[], [], .intermediary])
    }
}
