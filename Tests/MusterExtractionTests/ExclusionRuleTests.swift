import MusterModel
import MusterReaders
import MusterTestSupport
import Testing

@testable import MusterExtraction

struct ExclusionRuleTests {
    /// Texts whose keywords one rule alone leaves out.
    static let examples: [(rule: String, input: String)] =
        [
            ("code block", "```\nA lid MUST fit.\n```"),
            ("column heading", "| Part | MUST | SHOULD NOT |\n| --- | --- | --- |\n| lid | fit | rattle |"),
            ("non-normative section", "## Summary (non-normative)\n\n### Lids\n\nA lid MUST fit."),
            ("non-normative section", "## Annex B (informative) Tips\n\nA lid MUST fit."),
            ("reference entry", "## References\n\n[POTS] What Pots SHOULD Do, 2031."),
            ("index entry", "## Index\n\nREQUIRED 4, 17"),
            ("legal notice", "## Copyright Notice\n\nCopies MUST keep this licence."),
            ("legal notice", "## Notices\n\nPatents SHOULD be disclosed, and patent holders named."),
            ("change log", "## Changes since draft 2\n\nA lid MUST now fit."),
            ("change log", "## Revision History\n\nA lid MUST now fit."),
            ("change log", "## Summary of Changes\n\nA lid MUST now fit."),
            ("change log", "## Changes from the Previous Edition\n\nA lid MUST now fit."),
            ("identifier", "The code is LID_REQUIRED, or MUST-7."),
            ("plural", "Cooks count MUSTs daily."),
            ("quoted keyword", "Few cooks like \"MUST\"."),
            ("plain English", "Should the lid leak, dry it as required."),
            ("month", "It is dated 4 MAY 1999."),
            ("ASN.1 field", "Pot ::= SEQUENCE { lid BOOLEAN OPTIONAL }"),
            ("LDAP schema", "( 1.2.3 NAME 'pot' MUST ( lid $ spout ) )"),
            ("disclaimer", "IN NO CASE SHALL ANY COOK BE LIABLE."),
            ("definition", "SHALL denotes a rule with no exception."),
            ("definition", "MAY: This word leaves a choice."),
            ("definition", "In this guide, OPTIONAL means that a cook can choose."),
            ("named keyword", "Avoid the word OPTIONAL."),
            ("named keyword", "Cooks argue over the meaning of RECOMMENDED."),
            ("quoted phrase", "\"MUST NOT pour\" here covers dripping too."),
            ("name in capitals", "It shows \"WATER REQUIRED\" in red."),
            ("name in capitals", "It answers 499 WATER REQUIRED."),
            ("class label", "Wash each part marked as REQUIRED."),
            ("class label", "Wash each part that is listed as OPTIONAL."),
            ("keyword as a noun", "Test every MUST below."),
            ("keyword as a noun", "Tidiness is a SHOULD."),
            ("keyword as a noun", "Each SHOULD requirement has a test."),
            ("keyword as a noun", "Here SHALL was never needed."),
            ("change of level", "It went from OPTIONAL to a duty."),
            ("change of level", "We changed it to SHOULD in the spring."),
            ("keyword series", "Rules use MUST, SHOULD, or MAY alone."),
            ("code span", "Write `lid BOOLEAN OPTIONAL` there."),
        ].map { ($0, Fixture.markdown($1)) } + [
            ("defined term", Fixture.xml("<dl><dt>SHALL</dt><dd>Indicates a rule with no exception.</dd></dl>")),
            ("defined term", Fixture.xml("<dl><dt>OPTIONAL</dt><dd>This word leaves a choice.</dd></dl>")),
        ]

    @Test func everyRuleHasAnExample() {
        #expect(Set(Self.examples.map(\.rule)) == Set(ExclusionRule.all.map(\.name)))
    }

    @Test(arguments: examples)
    func anExampleIsLeftOutByItsRuleAndByNoOther(name: String, input: String) throws {
        let rule = try #require(ExclusionRule.all.first { $0.name == name })
        #expect(try Set(reasons(in: input, by: ExclusionRule.all)) == [rule.reason])
        #expect(try Set(reasons(in: input, by: ExclusionRule.all.filter { $0.name != name })) == [nil])
        #expect(try extract(input, informal: true).requirements.isEmpty)
    }

    @Test(arguments: [
        "A lid `«MUST»` fit and `«MUST NOT»` rattle.", "The lid is marked as «REQUIRED».",
        "Parts that are not OPTIONAL «MUST» be washed.", "A part listed as OPTIONAL «MAY» stay dirty.",
        "The key words MAY and MUST are to be interpreted as in BCP 14. A lid «MAY» fit.",
        "The keyword «MUST» be unique.", "Of the pots, each «MUST» be warm.", "Support for lids is a «SHOULD».",
        "A cook \"«MUST NOT» pour\" at night.", "- \"«MUST» be zero\"", "The kettle «MUST» indicates its heat.",
        "size: «OPTIONAL». Indicates the cups.", "«OPTIONAL» means of escape are listed.", "TLS «REQUIRED»",
        "The meaning of «OPTIONAL» fields varies.", "A lid «MUST» or «SHOULD» fit, by size.",
        "| lid | «MUST» |\n| --- | --- |\n| cosy | «MAY» |", "## Copyright Notice\n\nA lid «MUST» fit.",
        "## Informative Responses\n\nA lid «MUST» fit.", "## Tips\n\nThis section is non-normative. A lid «MUST» fit.",
        "## Tips (informative)\n\n### Lids (normative)\n\nA lid «MUST» fit.",
    ])
    func aUseThatResemblesAnExampleIsKept(body: String) throws {
        try expectMarked(Fixture.markdown(body))
    }

    /// Each block of an example is one sentence.
    private func reasons(in input: String, by rules: [ExclusionRule]) throws -> [Exclusion.Reason?] {
        let document = try DocumentReader.read(Array(input.utf8))
        let tagger = Tagger(vocabulary: .standard, document: document, keywords: [])
        var filter = ExclusionFilter(document, structure: BlockStructure(document), tagger: tagger, rules: rules)
        let all = KeywordScanner.scan(document.text) + KeywordScanner.scanInformal(document.text)
        return document.blocks.enumerated().flatMap { index, block -> [Exclusion.Reason?] in
            var uses = all.filter { block.range.contains($0.core) }
            if let reason = filter.reason(forBlock: index) { return uses.map { _ in reason } }
            filter.classify(&uses, uses.indices, sentence: block.range, block: block.range)
            return uses.map(\.exclusion)
        }
    }
}
