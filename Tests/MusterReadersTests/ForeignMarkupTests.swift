import MusterModel
import MusterTestSupport
import Testing

struct ForeignMarkupTests {
    @Test(arguments: [
        ("= Kettles\n\n== Lids\n\nA lid MUST fit.\n", "AsciiDoc"),
        ("==Lids==\n\nA lid MUST fit.\n\n==Spouts==\n", "MediaWiki"),
        (".. _lids:\n\nLids\n====\n\nA lid MUST fit.\n\n.. note:: Hot.\n", "reStructuredText"),
    ])
    func whatCanBeReadDrawsAWarning(input: String, name: String) throws {
        let found = try extract(input)
        #expect(found.requirements.count == 1)
        #expect(found.warnings.map { $0.message.contains(name) && $0.message.contains("pandoc") } == [true])
    }

    @Test(arguments: [
        ("==Lids==\n\n# A lid MUST fit.\n# It MAY lock.\n\n==Spouts==\n", "MediaWiki"),
        ("Kettles\n=======\n\nLids\n~~~~\n\nA lid MUST fit.\n\nSpouts\n~~~~~~\n", "reStructuredText"),
    ])
    func whatWouldLoseRequirementsIsRefused(input: String, name: String) {
        expectRefusal(of: input.utf8, saying: name)
    }

    @Test func markdownThatShowsAnotherLanguageIsMarkdown() throws {
        #expect(try read(Fixture.markdown("```\n== Lids\n\n== Spouts\n```")).warnings.isEmpty)
    }
}
