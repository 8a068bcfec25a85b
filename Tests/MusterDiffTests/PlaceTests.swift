import MusterDiff
import MusterModel
import MusterTestSupport
import Testing

/// Equal sentences, which only their sections tell apart.
struct PlaceTests {
    private static let rule: String = "The server MUST return status 400."

    /// Each link as "old path > new path", with a question mark where it is doubtful.
    private func links(_ old: String, _ new: String) throws -> [String] {
        try compare(markdown: old, new).changes.map { change in
            let paths = [change.old, change.new].map { $0?.heading.path.joined(separator: "/") ?? "" }
            return paths.joined(separator: " > ") + (change.isDoubtful ? "?" : "")
        }
    }

    private func sections(_ parents: String...) -> String {
        parents.map { "## \($0)\n\n### Errors\n\n\(Self.rule)" }.joined(separator: "\n\n")
    }

    @Test func twinsPairByTheirParents() throws {
        #expect(try links(sections("Tea", "Soup"), sections("Soup")) == ["Soup/Errors > Soup/Errors", "Tea/Errors > "])
        #expect(
            try links(sections("Tea", "Soup"), sections("Soup", "Tea")) == [
                "Soup/Errors > Soup/Errors", "Tea/Errors > Tea/Errors",
            ])
    }

    @Test func aTwinIsDoubtfulWhereItsPlaceDoesNotDecide() throws {
        #expect(try links(sections("Tea", "Soup"), sections("Drinks")).count { $0.hasSuffix("Drinks/Errors?") } == 1)
    }

    @Test func aMoveBetweenSectionsOfOneTitleIsShown() throws {
        func body(_ first: String, _ second: String) -> String {
            "## Tea\n\n### Errors\n\nA client MAY stir. \(first)\n\n## Soup\n\n### Errors\n\nA proxy MAY sip. \(second)"
        }
        let shown = try compare(markdown: body(Self.rule, ""), body("", Self.rule)).changes.filter(\.isSubstantive)
        #expect(shown.map(\.kind) == [.moved])
        #expect(shown.map(\.new?.heading.path) == [["Soup", "Errors"]])
    }

    @Test(arguments: [
        ("BOIL Frame", "POUR Frame", true), ("Boiling", "Pouring", true), ("Boiling", "Boiling Water", false),
        ("Boiling", "Boil", false),
    ])
    func aSectionAboutSomethingElseIsDoubtful(old: String, new: String, isDoubtful: Bool) throws {
        let changes = try compare(markdown: "## 1. \(old)\n\n\(Self.rule)", "## 1. \(new)\n\n\(Self.rule)").changes
        #expect(changes.map(\.isDoubtful) == [isDoubtful])
    }

    @Test(arguments: [
        ("Section 2", "Section 3", ["Tea", "Soup"], true), ("Section 2", "Section 3", ["Soup", "Tea"], false),
        ("Section 2 of RFC 99991", "Section 3 of RFC 99991", ["Tea", "Soup"], true),
        ("Section 2 of [POTS]", "Section 3 of [POTS]", ["Tea", "Soup"], true),
        ("Section 2 of [POTS]", "[POTS], Section 2", ["Tea", "Soup"], false),
    ])
    func aReferenceChangesUnlessItFollowsARenumbering(old: String, new: String, order: [String], isChange: Bool) throws
    {
        func body(_ place: String, _ titles: [String]) -> String {
            "## 1. Rules\n\nA server MUST boil as in \(place).\n\nCups are in \(place).\n\n"
                + "## 2. \(titles[0])\n\n## 3. \(titles[1])"
        }
        let comparison = try compare(markdown: body(old, ["Tea", "Soup"]), body(new, order))
        #expect(comparison.changes.map(\.kind) == [isChange ? .changed : .unchanged])
        #expect(comparison.changes.map(\.wording) == [.same])
        #expect(comparison.textChanges.count == (isChange ? 1 : 0))
    }

    @Test(arguments: [("Refunds", "Form", true), ("Errors", "Header", true), ("Tea", "Errors", false)])
    func formulasUnderAnotherLeadInDoNotVouchForEachOther(parent: String, title: String, isDoubtful: Bool) throws {
        func section(_ parent: String, _ title: String, _ leadIn: String) -> String {
            "## \(parent)\n\n### \(title)\n\nIf \(leadIn):\n\n- \(Self.rule)\n- A client MAY stir.\n- A proxy MAY sip.\n\n"
        }
        let kept = section("Soup", "Errors", "the soup is cold")
        let changes = try compare(
            markdown: kept + section("Tea", "Errors", "the tea is weak"),
            kept + section(parent, title, "a bill is wrong")
        ).changes
        #expect(changes.map(\.isDoubtful) == [false, false, false, isDoubtful, isDoubtful, isDoubtful])
    }

    @Test func aRewordingDoesNotHideThatTheSectionIsAboutSomethingElse() throws {
        let (old, new) = ("## BOIL Frame\n\n" + Self.rule, "## POUR Frame\n\nThe server MUST return status 404.")
        #expect(try links(old, new) == ["BOIL Frame > POUR Frame?"])
    }

    @Test func aRetitledSectionIsKnownByWhatItHolds() throws {
        let body = "\n\n\(Self.rule) A client MAY stir. A proxy MAY sip."
        #expect(try links("## Boiling" + body, "## Heat" + body) == Array(repeating: "Boiling > Heat", count: 3))
        let prose = "\n\nWater gets hot.\n\n\(Self.rule)"
        #expect(try links("## Boiling" + prose, "## Heat" + prose) == ["Boiling > Heat"])
    }
}
