import MusterModel
import MusterTestSupport
import Testing

/// Prose that resembles a title, a table of contents, page furniture or markup, and must not be lost as one.
struct LookalikeTests {
    @Test(arguments: [
        Fixture.text("   1.  Servers «MUST» boil\n\n   2.  Clients «MUST» wait\n\n   3.  Proxies «MUST» pour"),
        "Servers «MUST» boil\n\nClients «MUST» wait.",
        "The server «MUST» boil",
        Fixture.markdown("## Contents\n\n- Servers «MUST» send a length"),
        Fixture.text("   1.  Servers «MUST» count to ... 9\n   2.  Clients «MUST» wait."),
        Fixture.text(
            "   Hot.\n\u{C}\n   A server «MUST» boil\n   now.\n   Hot.\n\u{C}\n   A server «MUST» boil\n   later."),
        Fixture.markdown("{::comment}\nHot.\n{:/}A server «MUST» boil."),
    ])
    func noRequirementIsLost(input: String) throws {
        try expectMarked(input)
    }

    @Test(arguments: [
        (
            Fixture.text("   Water is weighed by the cook\twithin a day.  The\n   client MUST wait."),
            "The client «MUST» wait."
        ),
        (Fixture.markdown("- ```\n  code\n  ```\n\n| a | b |\n|-|-|\n| x | It MUST boil |"), "It «MUST» boil"),
        (Fixture.markdown("A &#29; lid &#31; MUST fit."), "A lid «MUST» fit."),
    ])
    func noSentenceIsCut(input: String, sentence: String) throws {
        #expect(try extract(input).markedSentences == [sentence])
    }

    @Test(arguments: ["```", "<!--", "{::comment}", "{/*"])
    func anOpeningThatSwallowsTheRestDrawsAWarning(opening: String) throws {
        let found = try extract(Fixture.markdown("A lid MUST fit.\n\n\(opening)\nHot.\n\nA spout MUST pour."))
        #expect(found.warnings.map(\.line) == [5])
    }
}
