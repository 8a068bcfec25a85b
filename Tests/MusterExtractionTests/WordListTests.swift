import MusterModel
import MusterTestSupport
import Testing

/// Each case fails if the list that it names is emptied. `GrammarTests` does the same for the closed classes of English.
struct WordListTests {
    @Test(
        arguments: [
            ("verbs of things", "The lid MUST contain a hole.", nil),
            ("thing", "The flag MUST whistle.", nil),
            ("passive nouns", "The checksum MUST whistle.", nil),
            ("acting nouns", "The lid MUST be checked by the verifier.", "verifier"),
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
            ("receiving verbs", "A lid sent by the client MUST be rejected.", .server),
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
