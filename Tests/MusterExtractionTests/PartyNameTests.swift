import MusterModel
import MusterTestSupport
import Testing

/// A party is known under the forms that its name takes, and a row is in doubt where the name may mislead.
struct PartyNameTests {
    private static let longText: String =
        "The client MUST send an order. The client MUST retry it. " * 4
        + "The server MUST reject a bad order. The server MUST return a bill. " * 4 + "\n\n## Rest\n\n"

    @Test(
        arguments: [
            ("The `server` MUST reject a cold cup.", "server"),
            ("A `Client` MUST send a lid. If the `Client` has tea, it MUST pour.", "client"),
            ("A `Publisher` MUST send a lid. The cup MUST be checked by the `Publisher`.", "publisher"),
            ("The `invitee` MUST reject a late card. `Invitees` MUST send a reply.", "invitee"),
        ])
    func aPartyCanBeWrittenAsCode(body: String, party: String) throws {
        let requirement = try lastRequirement(inMarkdown: threeParties + body)
        #expect(requirement.parties == [party])
        #expect(requirement.actor != nil)
        #expect(!requirement.isCertain)
    }

    @Test(
        arguments: [
            "The `server` MUST be a URL.",
            "The `operator` MUST ignore case.",
            "`transfer` MUST reject a cold cup.",
            "`tea.server` MUST reject a cold cup.",
            "The `proxy` MUST send a lid. The `proxy` MUST be a URL. The `proxy` MUST contain a port.",
        ])
    func aFieldOrAFunctionIsNoParty(body: String) throws {
        #expect(try lastRequirement(inMarkdown: threeParties + body).actor == nil)
    }

    @Test(
        arguments: [
            "A server behind a proxy MUST NOT send a lid.",
            "Servers beneath a proxy MUST NOT send a lid.",
        ])
    func anObjectIsNoPartOfTheSubject(sentence: String) throws {
        let requirement = try lastRequirement(inMarkdown: threeParties + sentence)
        #expect(requirement.roles == .server)
        #expect(requirement.isCertain)
    }

    @Test func toFallBehindKeepsItsLastWord() throws {
        #expect(try lastRequirement(inMarkdown: "The client MUST NOT fall behind.").id.text == "client-not-fall-behind")
    }

    @Test func bothOfAJointSubjectAreBoundAfterAnotherDuty() throws {
        let sentence = "Padding MUST be zero and client libraries and servers MUST ignore it."
        #expect(try lastRequirement(inMarkdown: threeParties + sentence).roles == [.client, .server])
    }

    @Test(arguments: ["sending", "receiving"])
    func aNodeThatSendsIsTheSendingNode(action: String) throws {
        let parties = "A sending node MUST set the flag. A receiving node MUST ignore the padding. " * 7
        let requirement = try lastRequirement(inMarkdown: parties + "\n\nA node \(action) a ping:\n\n- MUST wait.")
        #expect(requirement.parties == ["\(action)-node"])
        #expect(!requirement.isCertain)
    }

    @Test(
        arguments: [
            ("The brewer MUST reject a cold pot. Clients and brewers MUST follow the recipe.", false),
            ("Clients and servers MUST follow the recipe.", true),
            ("Should the client request a token, it MUST contain a date.", false),
            ("Should the client request a token, it MUST send a lid.", true),
            ("The server MUST call this method to send tea.\n\nThis method MUST return an empty list.", false),
        ])
    func aDutyThatMayBeAnothersIsInDoubt(body: String, isCertain: Bool) throws {
        #expect(try lastRequirement(inMarkdown: Self.longText + body).isCertain == isCertain)
    }
}
