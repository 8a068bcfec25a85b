import MusterModel
import MusterTestSupport
import Testing

struct GroupingTests {
    @Test func anEditMadeManyTimesIsOneGroup() throws {
        func body(_ frame: String, _ section: Int, _ wait: Int) -> String {
            """
            A server MUST send \(frame) first (Section \(section)). A client MUST answer each \(frame). \
            A proxy MUST wait \(wait) seconds for \(frame), then leave.
            """
        }
        let groups = try compare(markdown: body("BOIL", 1, 5), body("HEAT", 2, 6)).changes.grouped
        #expect(groups.map(\.changes.count) == [2, 1])
        guard case .repeatedEdit(let replacements) = groups[0].kind else {
            Issue.record("not a repeated edit")
            return
        }
        #expect(replacements.map { [$0.old, $0.new] } == [["BOIL", "HEAT"]])
    }

    @Test func eachChangeOfAKeywordStandsAlone() throws {
        let body = "A server SHOULD boil. A client SHOULD stir."
        #expect(try compare(markdown: body, body.replacing("SHOULD", with: "MUST")).changes.grouped.count == 2)
    }

    @Test func aSplitOrAMergeIsOneGroup() throws {
        let whole = "A server MUST descale the heating element and polish the copper spout."
        let parts = "A server MUST descale the heating element. A server MUST polish the copper spout."
        #expect(try compare(markdown: whole, parts).changes.grouped.map(\.kind) == [.split])
        #expect(try compare(markdown: parts, whole).changes.grouped.map(\.kind) == [.merge])
    }
}
