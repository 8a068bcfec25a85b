import MusterDiff
import MusterModel
import MusterTestSupport
import Testing

struct ContextJudgingTests {
    private static let nested: String = "The server:\n\n- on an order:\n  - if it is full:\n    - MUST stop."

    @Test(arguments: [
        (nested, nested.replacing("an order", with: "a refund")), (nested, nested.replacing("server", with: "client")),
        (nested, "The server:\n\n- if it is full:\n  - MUST stop."),
        ("- if it is full\n  - A server MUST stop.", "- if it is dry\n  - A server MUST stop."),
        ("A pot can be dry. In this case, a server MUST stop.", "A pot can be old. In this case, a server MUST stop."),
    ])
    func whatStandsAboveARequirementCounts(old: String, new: String) throws {
        #expect(try compare(markdown: old, new).changes.map(\.kind) == [.changed])
        #expect(try compare(markdown: new, old).changes.map(\.kind) == [.changed])
    }

    @Test func aSentenceThatOnlyHelpsTheReaderDoesNot() throws {
        let comparison = try compare(markdown: "The server boils. It MUST stop.", "The server pours. It MUST stop.")
        #expect(comparison.changes.map(\.new?.contextParts.first?.kind) == [.reminder])
        #expect(comparison.changes.map(\.kind) == [.unchanged])
    }

    @Test(
        arguments: [
            (nested, "if it is full:", .same), (nested, "if it is dry:", .changed),
            ("- if it is full\n  - A server MUST stop.", nil, .same),
            ("A server MUST stop.", "If it is full:", .changed),
            ("A server MUST:\n\n- if it is full:\n  - stir", nil, .same),
            ("A pot can be dry. In this case, a server MUST stop.", "A pot can be dry.", .same),
            ("A pot can be dry. In this case, a server MUST stop.", "A pot can be old.", .changed),
            ("The server boils. It MUST stop.", "The server pours.", .same),
        ] as [(String, String?, Change.Wording)])
    func onlyWhatAnOldLockKnewIsCompared(body: String, locked: String?, wording: Change.Wording) throws {
        let new = try lastRequirement(inMarkdown: body)
        let old = Requirement(
            id: new.id, section: new.section, sectionTitle: new.sectionTitle, keyword: new.keyword,
            sentence: new.sentence, keywordOffset: new.keywordOffset, clause: new.clause, items: new.items,
            context: locked)
        #expect(Differ.judge(old, new).wording == wording)
    }
}
