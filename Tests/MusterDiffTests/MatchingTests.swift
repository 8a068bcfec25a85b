import MusterDiff
import MusterModel
import MusterTestSupport
import Testing

struct MatchingTests {
    /// Each link as "old>new kind", with requirements numbered from 1 in their own version.
    private func links(_ old: String, _ new: String) throws -> [String] {
        let (before, after) = try (requirements(inMarkdown: old), requirements(inMarkdown: new))
        func place(_ requirement: Requirement?, in all: [Requirement]) -> String {
            all.firstIndex { $0.id == requirement?.id }.map { "\($0 + 1)" } ?? ""
        }
        return try compare(markdown: old, new).changes.map {
            "\(place($0.old, in: before))>\(place($0.new, in: after)) \($0.kind)"
        }
    }

    private static let lid: String = "A server MUST close the lid before heating."
    private static let cup: String = "A client SHOULD rinse each cup daily."

    @Test(
        arguments: [
            ("\(lid) \(cup)", "\(cup) \(lid)", ["2>1 unchanged", "1>2 unchanged"]),
            ("## 1. Lids\n\n\(lid)", "## 4. Lids\n\n\(lid)", ["1>1 moved"]),
            ("## Lids\n\n\(lid)", "## Safety\n\n\(lid)", ["1>1 moved"]),
            (lid, cup, [">1 added", "1> removed"]),
            ("Nothing.", lid, [">1 added"]),
            ("Nothing.", "Still nothing.", []),
            ("\(lid) \(lid)", lid, ["1>1 unchanged", "2> removed"]),
            (
                "\(lid) \(cup)", "\(cup) Before heating starts, servers MUST have closed and locked the lid.",
                ["2>1 unchanged", "1>2 changed"]
            ),
            (
                "## Kettles\n\n\(lid)\n\n## Urns\n\n\(lid)", "## Urns\n\n\(lid)", ["2>1 unchanged", "1> removed"]
            ),
        ] as [(String, String, [String])])
    func aRequirementIsFollowed(old: String, new: String, expected: [String]) throws {
        #expect(try links(old, new) == expected)
    }

    @Test func sectionsThatSwapAValueHaveBothChanged() throws {
        func body(_ first: Int, _ second: Int) -> String {
            "## Kettles\n\nA server MUST wait \(first) seconds.\n\n## Urns\n\nA server MUST wait \(second) seconds."
        }
        #expect(try links(body(5, 9), body(9, 5)) == ["1>1 changed", "2>2 changed"])
    }

    @Test func aSplitOrAMergeIsSeveralLinks() throws {
        let whole = "A server MUST descale the heating element and polish the copper spout."
        let parts = "A server MUST descale the heating element. A server MUST polish the copper spout."
        #expect(try links(whole, parts) == ["1>1 changed", "1>2 changed"])
        #expect(try links(parts, whole).sorted() == ["1>1 changed", "2>1 changed"])
        #expect(try compare(markdown: whole, parts).changes.count(where: \.isSecondary) == 1)
    }

    @Test(
        arguments: [
            // Nothing but the id joins the two wordings.
            ([("K-1", lid)], [("K-1", "Boiling MUST wait for a shut top.")], ["K-1>K-1"]),
            ([("K-1", lid), ("K-2", lid)], [("K-2", lid)], ["K-2>K-2", "K-1>"]),
            (
                [("K-1", lid), ("K-2", cup)],
                [("K-1", "A proxy MAY count spoons."), ("K-2", lid.replacing("close", with: "lock")), ("K-3", cup)],
                [">K-1", "K-1>K-2", "K-2>K-3"]
            ),
        ] as [([(String, String)], [(String, String)], [String])])
    func aDocumentsOwnIDsAreFollowedUnlessRenumbered(
        old: [(String, String)], new: [(String, String)], expected: [String]
    ) throws {
        func version(_ statements: [(String, String)]) throws -> Specification {
            var specification = try extract(Fixture.markdown(statements.map(\.1).joined(separator: "\n\n")))
            for index in statements.indices { specification.requirements[index].marks = [statements[index].0] }
            return specification
        }
        let changes = try Differ.compare(version(old), version(new)).changes
        #expect(changes.map { "\($0.old?.marks[0] ?? "")>\($0.new?.marks[0] ?? "")" } == expected)
    }

    @Test func onlyADistantMatchIsDoubtful() throws {
        let near = try compare(markdown: Self.lid, "A server MUST close the lid after heating.")
        #expect(near.changes.map(\.isDoubtful) == [false])
        let far = try compare(markdown: Self.lid, "A server SHOULD lock every lid with a brass key during storms.")
        #expect(far.changes.map(\.isDoubtful) == [true])
    }
}
