import MusterModel
import MusterTestSupport
import Testing

struct ContextTests {
    private func parts(_ body: String) throws -> [String] {
        try lastRequirement(inMarkdown: body).contextParts.map { "\($0.kind.rawValue): \($0.text.plain)" }
    }

    @Test(arguments: [
        Fixture.markdown("The server:\n- on a brew:\n  - if it is empty:\n    - MUST refuse it."),
        Fixture.text(
            "   The server:\n\n   o  on a brew:\n\n      *  if it is empty:\n\n         +  MUST refuse it."),
        Fixture.xml(
            "<t>The server:</t><ul><li>on a brew:<ul><li>if it is empty:<ul><li>MUST refuse it.</li></ul></li></ul></li></ul>"
        ),
    ])
    func everyLevelOfLeadInIsContext(input: String) throws {
        let found = try #require(extract(input).requirements.first)
        #expect(found.context == "The server: on a brew: if it is empty:")
        #expect(found.actor == "server")
    }

    @Test(
        arguments: [
            ("A client\n\n- MUST pour", ["lead-in: A client"]),
            (
                "A client takes the following steps.\n\n- It MUST pour.",
                ["lead-in: A client takes the following steps."]
            ),
            ("Tea is a drink.\n\n- A client MUST pour.", []),
            ("- Add a lid. (Otherwise it spills)\n  - A server MUST check it.", ["lead-in: Add a lid."]),
            ("- if it is cold\n  - A client MUST wait.", ["lead-in: if it is cold"]),
            ("- lid names a cover. It is round.\n  - A server MUST check it.", ["lead-in: lid names a cover."]),
            ("1. If it is cold, wait.\n\n   A client MUST retry.", ["lead-in: If it is cold, wait."]),
            ("A client:\n\n- MAY sip.\n\n```\nsip\n```\n\n- MUST pour.", ["lead-in: A client:"]),
            ("If it is cold:\n\nA client MUST wait.", ["lead-in: If it is cold:"]),
            ("At sea:\n\nPart | Rule\n--|--\nLid | MUST fit", ["lead-in: At sea:", "row: Part: Lid; Rule:"]),
        ] as [(String, [String])])
    func whatIntroducesABlockIsItsLeadIn(body: String, expected: [String]) throws {
        #expect(try parts(body) == expected)
    }

    @Test func aParameterHasItsListsLeadInAndItsTermOnce() throws {
        let input = Fixture.xml("<t>A brew has:</t><dl><dt>size</dt><dd>REQUIRED. In cups.</dd></dl>")
        let found = try #require(extract(input).requirements.first)
        #expect(found.context == "A brew has:")
        #expect(found.term == "size")
    }

    @Test(
        arguments: [
            (
                "- if it is full:\n  - A server MAY boil.\n- otherwise:\n  - A server MUST wait.",
                ["lead-in: otherwise (as opposed to \"if it is full\"):"]
            ),
            (
                "- if full:\n  - boil.\n- else if half full:\n  - warm.\n- otherwise:\n  - A server MUST wait.",
                ["lead-in: otherwise (as opposed to \"if full\" and \"else if half full\"):"]
            ),
            (
                "If the kettle is full, a server MAY boil. That takes a while. Otherwise, it MUST wait.",
                ["condition: If the kettle is full,", "reminder: a server MAY boil."]
            ),
            (
                "1. If the kettle is full, boil.\n2. Otherwise, a server MUST wait.",
                ["condition: If the kettle is full,", "reminder: boil."]
            ),
            ("A lid can be loose. In this case, a server MUST stop.", ["condition: A lid can be loose."]),
            ("A lid can be loose.\n\nIf so, a server MUST stop.", ["condition: A lid can be loose."]),
            (
                "A lid can be loose. In such cases:\n\n- A server MUST stop.",
                ["condition: A lid can be loose.", "lead-in: In such cases:"]
            ),
            ("The lid is round. It MUST be closed.", ["referent: The lid is round."]),
            ("The server heats. It MUST stop.", ["reminder: The server heats."]),
            ("The lid has a size. This value MUST be even.", ["reminder: The lid has a size."]),
            ("Tea is hot. Instead, a client MUST sip.", ["reminder: Tea is hot."]),
            ("Tea is hot. This document MUST be read.", []),
        ] as [(String, [String])])
    func whatASentencePointsBackToIsItsContext(body: String, expected: [String]) throws {
        #expect(try parts(body) == expected)
    }

    @Test func aSectionsConditionGovernsItsSubsectionsOnly() throws {
        let found = try requirements(
            inMarkdown: """
                ## Condition 1.1\n\n> It holds tea.\n\n### Rule\n\nA server MUST steep.\n
                ## Condition Codes\n\nThere are two.\n\n### Rule\n\nA server MUST log.\n
                ## If It Is Empty\n\nA server MUST stop.
                """)
        #expect(found.map(\.context) == ["It holds tea.", nil, "If It Is Empty:"])
        #expect(
            found.map(\.heading.path) == [["Condition 1.1", "Rule"], ["Condition Codes", "Rule"], ["If It Is Empty"]])
    }

    @Test func aListKeepsItsNesting() throws {
        let found = try lastRequirement(inMarkdown: "A server MUST:\n\n1. Fill:\n   1. Open.\n   2. Pour.\n2. Boil.")
        #expect(found.list.map(\.depth) == [0, 1, 1, 0])
    }
}
