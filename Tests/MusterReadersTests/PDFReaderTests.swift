import MusterModel
import MusterTestSupport
import Testing

struct PDFReaderTests {
    @Test(arguments: [false, true])
    func aSentenceRunsOverFurnitureAndKeepsItsPage(numbersLines: Bool) throws {
        var layout = PDFLayout()
        layout.numbersLines = numbersLines
        layout.heading("Kettles")
        layout.heading("1 Boiling")
        layout.paragraph([
            "A kettle MUST boil the water that it holds, and", "after that is done and the light is out, the",
        ])
        layout.breakPage()
        layout.paragraph(["cook SHOULD pour it."])
        layout.heading("1.1 What a Lid MAY Do")
        let found = try extract(pdfLayout: layout.bytes)
        let sentence =
            "A kettle MUST boil the water that it holds, and after that is done and the light is out, the cook SHOULD pour it."
        #expect(found.requirements.map(\.sentence) == [sentence, sentence])
        #expect(found.requirements.map(\.line) == [1, 2])
        #expect(found.title == "Kettles" && found.outline == ["1 Boiling", "1.1 What a Lid MAY Do"])
        #expect(found.exclusions.map { "\($0.line) \($0.reason)" } == ["2 heading"])
    }

    @Test(arguments: [["• fit", "• close"], ["1. Fit", "2. Close"], ["Fit", "Close"]])
    func itemsBelongToTheirLeadIn(items: [String]) throws {
        var layout = PDFLayout()
        layout.heading("1 Lids")
        layout.paragraph(["Whatever it is made of and however old it is, a lid MUST:"])
        for item in items { layout.paragraph([item], left: 130) }
        layout.paragraph(["Nothing else is asked."])
        let found = try extract(pdfLayout: layout.bytes)
        #expect(found.document?.blocks.map(\.kind) == [.paragraph, .item, .item, .paragraph])
        #expect(found.requirements.map(\.items.count) == [2])
    }

    @Test func aTableHasCellsAndACaption() throws {
        var layout = PDFLayout()
        layout.heading("1 Parts")
        layout.paragraph(["Table 1-1 Parts of a kettle"])
        layout.line([(100, "<b>Part</b>"), (300, "<b>Rule</b>")])
        layout.line([(100, "lid"), (300, "The lid MUST close when")])
        layout.line([(300, "the water is hot.")], gap: 0)
        layout.line([(100, "spout"), (300, "It MAY whistle.")])
        let found = try extract(pdfLayout: layout.bytes)
        #expect(found.markedSentences == ["The lid «MUST» close when the water is hot.", "It «MAY» whistle."])
        #expect(found.document?.blocks.map(\.column) == [0, 1, 0, 1, 0, 1])
        #expect(found.document?.captions == [Caption(label: "Table 1-1", title: "Parts of a kettle", blocks: 0..<6)])
    }

    @Test func anEmptyCellKeepsItsColumn() throws {
        var layout = PDFLayout()
        layout.line([(100, "<b>Part</b>"), (300, "<b>Size</b>"), (500, "<b>Use</b>")])
        layout.line([(100, "lid"), (500, "OPTIONAL")])
        let blocks = try #require(extract(pdfLayout: layout.bytes).document?.blocks)
        #expect(blocks.map(\.column) == [0, 1, 2, 0, 1, 2] && blocks[4].range.isEmpty)
    }

    @Test func aMarkThatWrapsIsTakenOutOfItsSentence() throws {
        var layout = PDFLayout()
        layout.paragraph([
            "A lid MUST fit the kettle [POT-", "1.1-1]. It MUST close [POT-1.1-2].", "It MUST shine [POT-1.1-3].",
        ])
        let found = try extract(pdfLayout: layout.bytes)
        #expect(found.requirements.first?.sentence == "A lid MUST fit the kettle.")
        #expect(found.document?.marks.map(\.name) == ["POT-1.1-1", "POT-1.1-2", "POT-1.1-3"])
    }

    @Test func contentsAndCodeGiveNoRequirement() throws {
        var layout = PDFLayout()
        layout.paragraph(["1 What a Lid MUST Do ........ 2"])
        layout.breakPage()
        layout.heading("1 Lids")
        layout.paragraph(["The definition of a lid is this, and a lid MUST match it."])
        layout.code("lid BOOLEAN OPTIONAL")
        let found = try extract(pdfLayout: layout.bytes)
        #expect(found.requirements.count == 1 && found.outline == ["1 Lids"])
        #expect(found.exclusions.map(\.reason) == [.tableOfContents, .code])
    }

    @Test func aTypesettersHyphenAndLigaturesAreUndone() throws {
        var layout = PDFLayout()
        layout.paragraph(["A thermostat is ﬁtted. The ther-", "mostat MUST be ﬁxed and heat-", "proof."])
        #expect(
            try extract(pdfLayout: layout.bytes).markedSentences == ["The thermostat «MUST» be fixed and heat-proof."])
    }

    @Test func printedTextIsReadAsText() throws {
        var layout = PDFLayout()
        layout.family = "Courier"
        layout.line([(100, "1.  Boiling")])
        layout.line([(124, "A kettle MUST boil")], gap: 18)
        layout.line([(124, "water.")], gap: 0)
        let found = try extract(pdfLayout: layout.bytes)
        #expect(found.markedSentences == ["A kettle «MUST» boil water."] && found.outline == ["1 Boiling"])
        #expect(found.requirements.map(\.line) == [1])
    }

    @Test func embeddedXMLIsUsedOnlyIfItIsWhatIsPrinted() throws {
        var layout = PDFLayout()
        layout.paragraph(["Water is wet and kettles are hot."])
        layout.breakPage()
        layout.paragraph(["A kettle MUST boil all the water in it."])
        let own = Fixture.xml("<t>Water is wet and kettles are hot.</t><t>A kettle MUST boil all the water in it.</t>")
        let found = try extract(pdfLayout: layout.bytes, embeddedXML: own)
        #expect(found.outline == ["1 Boiling"] && found.requirements.map(\.line) == [2])
        let other = try extract(pdfLayout: layout.bytes, embeddedXML: Fixture.xml("<t>A toaster MAY glow red.</t>"))
        #expect(other.requirements.map(\.keyword) == [.must])
    }

    @Test func aPageWithoutTextDrawsAWarning() throws {
        var layout = PDFLayout()
        layout.paragraph(["A lid MUST fit."])
        let warnings = try extract(pdfLayout: layout.bytes + "<page number=\"2\">".utf8).warnings
        #expect(warnings.map(\.line) == [2] && warnings[0].message.contains("no text"))
    }
}
