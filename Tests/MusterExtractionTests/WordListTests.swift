import MusterModel
import MusterTestSupport
import Testing

/// Each case fails if the list that it names is emptied. `GrammarTests` does the same for the closed classes of English.
struct WordListTests {
    @Test(
        arguments: [
            ("stative", "The lid MUST contain a hole.", nil),
            ("thing", "The flag MUST whistle.", nil),
            ("hostile", "If a malicious client calls the server, it MUST whistle.", "server"),
            ("readiness", "A client MUST be prepared to wait.", "client"),
        ] as [(String, String, String?)])
    func aListDecidesTheActor(list: String, body: String, actor: String?) throws {
        #expect(try lastRequirement(inMarkdown: body).actor == actor, "\(list)")
    }

    @Test(
        arguments: [
            ("generic", "Client libraries MUST wait.", .client),
            ("service", "The token endpoint MUST boil.", .server),
            ("receiving", "A lid sent by the client MUST be rejected.", .server),
            (
                "creating",
                "A server MUST issue a ticket. A client MUST show a ticket.\n\n## Size\n\nA ticket MUST be round.",
                .server
            ),
            ("customary abbreviations", "This extends OpenID. The RP MUST wait.", .client),
            ("defined abbreviations", "A Tea Server (TS) is hot. The TS MUST boil.", .server),
            ("client nouns", "A user agent MUST wait.", .client),
            ("server nouns", "An identity provider MUST boil.", .server),
            ("peer nouns", "A peer MUST wait.", .eitherPeer),
            ("intermediary nouns", "A load balancer MUST wait.", .intermediary),
            ("other nouns", "IANA MUST keep a list.", .other),
        ] as [(String, String, Roles)])
    func aListDecidesTheRole(list: String, body: String, roles: Roles) throws {
        #expect(try lastRequirement(inMarkdown: body).roles == roles, "\(list)")
    }
}
