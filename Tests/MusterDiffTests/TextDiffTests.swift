import MusterDiff
import MusterModel
import MusterTestSupport
import Testing

struct TextDiffTests {
    /// Each change as "section kind: old → new".
    private func changes(_ old: String, _ new: String) throws -> [String] {
        try compare(markdown: old, new).textChanges.map { change in
            let texts = [change.old, change.new].map { $0?.text.plain ?? "nothing" }
            return "\(change.heading.number) \(change.kind): \(texts[0]) → \(texts[1])"
        }
    }

    private func figure(_ lines: String) -> String { "## 1. Lids\n\n```\n\(lines)\n```" }

    @Test func proseIsComparedApartFromItsRequirements() throws {
        func body(_ width: Int, _ wait: Int) -> String {
            "## 1. Lids\n\nA lid is \(width) cm wide. A server MUST wait \(wait) seconds. Lids are round."
        }
        #expect(try changes(body(8, 5), body(8, 6)).isEmpty)
        #expect(
            try changes(body(8, 5), body(9, 5)) == [
                "1 prose: A lid is 8 cm wide. […] Lids are round. → A lid is 9 cm wide. […] Lids are round."
            ])
    }

    @Test(arguments: [
        ("BOIL (0x01)", "BOIL (0x02)", true), ("BOIL Frame", "HEAT Frame", true), ("Boiling", "Heating", true),
        ("BOIL (0x01)", "The BOIL (0x01)", false), ("Example 1", "Example 2", false),
        ("Mandatory Features", "Optional Features", true), ("Features", "Optional Features", true),
        ("Size < 5", "Size > 5", true), ("Boiling water", "Boiling Water", false), ("Colour", "Color", false),
        ("BOIL frame", "BOIL Frames", false),
    ])
    func aTitleCountsUnlessItsEditIsHarmless(old: String, new: String, counts: Bool) throws {
        let found = try changes("## 1. \(old)\n\nA server MUST boil.", "## 1. \(new)\n\nA server MUST boil.")
        #expect(found == (counts ? ["1 prose: \(old) → \(new)"] : []))
    }

    @Test(arguments: ["Lids are round.", "A server MUST boil.", "### Lids\n\n#### Size\n\nA server MUST boil."])
    func aRetitledSectionIsFoundByWhateverItHolds(body: String) throws {
        let other = "## Urns\n\nUrns are tall.\n\n"
        let found = try changes("## Mandatory\n\n\(body)\n\n" + other, other + "## Optional\n\n\(body)")
        #expect(found == ["Optional prose: Mandatory → Optional"])
    }

    @Test func aPassageComesAndGoes() throws {
        let (short, long) = ("## 1. Lids\n\nLids are round.", "## 1. Lids\n\nLids are round.\n\nSteam escapes.")
        #expect(try changes(short, long) == ["1 prose: nothing → Steam escapes."])
        #expect(try changes(long, short) == ["1 prose: Steam escapes. → nothing"])
        let gone = try compare(markdown: short + "\n\n## 2. Urns\n\nUrns are tall.", short).textChanges
        #expect(gone.map(\.heading.title) == ["Urns"])
        #expect(gone.map(\.isSectionGone) == [true])
    }

    @Test(arguments: [
        ("Order {\n  Size (8),\n}", "Order {\n  Size (16),\n}"), ("size = 1*DIGIT", "size = 1*digit"),
        ("[Size (8)]", "Size (8)"), ("| Kind  | Size    |", "| Kind    | Size  |"),
        ("if full:\n  stir\n  pour", "if full:\n  stir\npour"),
    ])
    func everyCharacterOfAFigureCounts(old: String, new: String) throws {
        #expect(try changes(figure(old), figure(new)) == ["1 figure: \(old) → \(new)"])
    }

    @Test func aTableIsOneEntry() throws {
        func body(_ code: Int) -> String { "## 1. Codes\n\nCode | Meaning\n--|--\n\(code) | dry\n7 | full" }
        #expect(
            try changes(body(1), body(2)) == [
                "1 table: Code | Meaning\n1 | dry\n7 | full → Code | Meaning\n2 | dry\n7 | full"
            ])
    }

    @Test(arguments: [
        ("Send LID_OPEN first.", "Send lid_open first."), ("Send `Lid` first.", "Send `lid` first."),
        ("Seals are tight [RFC99991].", "Seals are tight [RFC99992]."),
        ("- kind: one byte\n- size: two bytes", "- size: two bytes\n- kind: one byte"),
        (
            "### Tea\n\nTea is hot.\n\n- Size: one byte\n\n### Soup\n\nSoup is thick.",
            "### Tea\n\nTea is hot.\n\n### Soup\n\nSoup is thick.\n\n- Size: one byte"
        ),
    ])
    func aSmallEditIsShown(old: String, new: String) throws {
        #expect(try !changes(old, new).isEmpty)
    }

    @Test(arguments: [
        ("Lids are round, and\nfit well.", "Lids are\nround and fit well."),
        ("Lids are round. They fit well.", "Lids are round.\n\nThey fit well."),
        ("## 1. Lids\n\nSee Section 2.\n\n## 2. Urns\n\nTall.", "## 1. Urns\n\nTall.\n\n## 2. Lids\n\nSee Section 1."),
        ("```\nsize  = 8\n\nkind = 1\n```", "```\n  size = 8\n  kind = 1\n```"),
        ("## Abstract\n\nShort.\n\n## References\n\nOne book.", "## Abstract\n\nLong.\n\n## References\n\nTwo."),
    ])
    func layoutAndApparatusAreNoChange(old: String, new: String) throws {
        #expect(try changes(old, new).isEmpty)
    }

    @Test func aFigureThatMovedAndChangedIsKnownByItsCaption() throws {
        func version(_ section: String, _ lines: String, _ caption: String) -> String {
            ["Tea", "Soup"].map { title in
                "## \(title)\n\n\(title) is served hot, in a bowl or a cup, at any time of the day or night."
                    + (title == section ? "\n\n```\n\(lines)\n```\n\nFigure 1: \(caption)" : "")
            }.joined(separator: "\n\n")
        }
        let old = version("Tea", "Size (8)", "An Order")
        #expect(
            try changes(old, version("Soup", "cups = 1*DIGIT", "An Order")) == [
                "Soup figure: Size (8) → cups = 1*DIGIT"
            ])
        #expect(try changes(old, version("Soup", "cups = 1*DIGIT", "A Bill")).count == 2)
    }

    @Test func theCaptionOfATableThatReadsAsProseIsCompared() throws {
        func version(_ caption: String) throws -> Specification {
            try extract(
                Fixture.text("   TEA   -  An order for a cup.\n\n                \(caption)\n\n   Cups are round."))
        }
        let old = try version("Table 1: Orders of clients")
        let changes = try Differ.compare(old, version("Table 1: Orders of relays")).textChanges
        #expect(
            changes.map { [$0.old?.text.plain, $0.new?.text.plain] } == [["Orders of clients", "Orders of relays"]])
        #expect(try Differ.compare(old, version("Table 2: Orders of clients")).textChanges.isEmpty)
    }

    @Test(arguments: ["Spouts", "References"])
    func theCaptionOfAPictureThatOpensASectionIsCompared(sectionBefore: String) throws {
        func version(_ caption: String) throws -> Specification {
            try extract(
                """
                <!DOCTYPE html><title>Kettles</title><h2>1. \(sectionBefore)</h2><p>There are none.</p><h2>2. Flows</h2>
                <figure><img src=flow.png><figcaption>Figure 1: \(caption)</figcaption></figure><p>Cups are round.</p>
                """)
        }
        let changes = try Differ.compare(version("Orders of clients"), version("Orders of relays")).textChanges
        #expect(changes.map(\.new?.text.plain) == ["Orders of relays"])
    }

    @Test func aRequirementThatPointsToAChangedFigureSaysSo() throws {
        func version(_ size: Int) throws -> Specification {
            try extract(
                Fixture.kramdown(
                    """
                    A client MUST send orders as in {{order}}. A proxy MAY stir.

                    # Orders

                    A server MAY log them.

                    ~~~
                    Size (\(size))
                    ~~~
                    {: #order title="An Order"}
                    """))
        }
        let comparison = try Differ.compare(version(8), version(16))
        let ids = comparison.changes.compactMap(\.new?.id)
        #expect(comparison.changes.map(\.changedFigures) == [["Figure 1"], [], []])
        #expect(comparison.textChanges.map(\.requirements) == [[ids[0], ids[2]]])
    }

    @Test func aLeadInPointsToTheFigureBelowIt() throws {
        func body(_ size: Int) -> String { "## 1. Orders\n\nAn order MUST have this form:\n\n```\nSize (\(size))\n```" }
        #expect(try compare(markdown: body(8), body(9)).changes.map(\.changedFigures) == [["the figure in section 1"]])
    }

    @Test func storedPassagesStandInForTheDocument() throws {
        let (old, new) = try (extract(Fixture.markdown("Lids are round.")), extract(Fixture.markdown("Lids are oval.")))
        let stored = Specification(title: old.title, sections: old.sections)
        #expect(!Differ.compare(stored, new).hasOldText)
        let comparison = Differ.compare(Differ.Prepared(stored, passages: old.passages), Differ.Prepared(new))
        #expect(comparison == Differ.compare(old, new))
        #expect(comparison.textChanges.count == 1)
    }
}
