import MusterModel
import MusterTestSupport
import Testing

struct KeywordTests {
    @Test(
        arguments: [
            ("MUST", .must, false), ("MUST NOT", .must, true), ("MUST not", .must, true), ("SHALL", .must, false),
            ("SHALL NOT", .must, true), ("REQUIRED", .must, false), ("MAY NOT", .must, true),
            ("SHOULD", .should, false),
            ("SHOULD NOT", .should, true), ("SHOULD not", .should, true), ("RECOMMENDED", .should, false),
            ("NOT RECOMMENDED", .should, true), ("MAY", .may, false), ("OPTIONAL", .may, false),
            ("NOT REQUIRED", .may, false),
        ] as [(String, Level, Bool)])
    func eachKeywordHasItsLevel(words: String, level: Level, isNegated: Bool) throws {
        let found = try extract(Fixture.markdown("Boiling \(words) here."))
        #expect(found.markedSentences == ["Boiling «\(words)» here."])
        #expect(found.requirements.map(\.level) == [level])
        #expect(found.requirements.map(\.isNegated) == [isNegated])
        #expect(found.warnings.map { $0.message.contains("ambiguous") } == (words == "MAY NOT" ? [true] : []))
    }

    @Test(arguments: ["MAY, or MAY NOT,", "MAY (or MAY NOT)"])
    func mayOrMayNotCanBeSetOff(words: String) throws {
        let found = try extract(Fixture.markdown("A client \(words) send a lid."))
        #expect(found.requirements.map(\.level) == [.may, .may])
    }

    @Test func mayOrMayNotPermitsBoth() throws {
        let found = try extract(
            Fixture.markdown("A client MAY or MAY NOT send a lid. A server MAY or may not warm cups."))
        #expect(
            found.requirements.map(\.id.text) == ["client-send-lid", "client-need-not-send-lid", "server-warm-cups"])
        #expect(found.requirements.allSatisfy { $0.level == .may && !$0.isNegated })
        #expect(found.warnings.isEmpty)
    }

    @Test(
        arguments: [
            ("A café lid MUST never leak.", "MUST", .must, true),
            ("A lid SHOULD no longer leak.", "SHOULD", .should, true),
            ("A lid SHALL neither leak nor rust.", "SHALL", .must, true), ("A lid MAY never fit.", "MAY", .may, false),
            ("A lid MUST nevertheless fit.", "MUST", .must, false),
            ("A lid is NOT OPTIONAL.", "OPTIONAL", .must, false),
            ("A lid is not OPTIONAL.", "OPTIONAL", .must, false), ("Tie a knot OPTIONAL.", "OPTIONAL", .may, false),
        ] as [(String, String, Level, Bool)])
    func aWordBesideAKeywordCanReverseIt(body: String, keyword: String, level: Level, isNegated: Bool) throws {
        let found = try lastRequirement(inMarkdown: body)
        #expect(found.keywordText == keyword && found.level == level && found.isNegated == isNegated)
        // A lock holds no more than this.
        let stored = Requirement(
            id: found.id, section: "1", keyword: found.keyword, sentence: found.sentence,
            keywordOffset: found.keywordOffset, clause: found.clause)
        #expect(stored.level == level && stored.isNegated == isNegated)
    }

    @Test(arguments: [
        ("A lid is NOT OPTIONAL.", ["NOT OPTIONAL"]), ("This guide RECOMMENDS a cosy.", ["RECOMMENDS"]),
        ("```\nit RECOMMENDS tea\n```", []), ("Send X-RECOMMENDS first.", []),
    ])
    func aFormThatIsNotDefinedDrawsAWarning(body: String, forms: [String]) throws {
        let warnings = try extract(Fixture.markdown("A pot MUST be warm.\n\n" + body)).warnings
        #expect(warnings.map(\.line) == forms.map { _ in 5 })
        #expect(zip(warnings, forms).allSatisfy { $0.message.contains($1) })
    }

    @Test(arguments: [
        "A lid «MUST» not only close but lock.", "A lid «MAY» not fit.", "A lid «MUST» notify the cook.",
        "A lid «SHOULD»+ close, and a spout «MUST»- pour.",
        "MUSTARD, DISMAY and MAYBE are no keywords; a lid «MAY» be.",
    ])
    func neighbouringWordsAreNoPartOfAKeyword(body: String) throws {
        try expectMarked(Fixture.markdown(body))
    }

    @Test(arguments: [
        "A lid «must» close and «MAY» lock.", "A lid «should not» leak.", "A lid is «required», a cosy «recommended».",
        "Should the lid leak, dry it as required by law. It may rust.", "```\nA lid must close.\n```",
    ])
    func informalKeywordsAreAddedOnRequest(body: String) throws {
        try expectMarked(Fixture.markdown(body), informal: true)
        let all = try extract(Fixture.markdown(body), informal: true).requirements
        #expect(try all.filter { !$0.isInformal }.map(\.keyword) == requirements(inMarkdown: body).map(\.keyword))
    }

    @Test(arguments: [("Water boils.", [String]()), ("A lid must fit.", ["--informal"]), ("`A_MUST`", ["--explain"])])
    func aDocumentWithNoRequirementIsNotSilent(body: String, hints: [String]) throws {
        let warning = try #require(extract(Fixture.markdown(body)).warnings.first)
        #expect(warning.message.contains("no requirements"))
        #expect(["--explain", "--informal"].filter { warning.message.contains($0) } == hints)
    }
}
