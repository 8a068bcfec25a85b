import MusterModel
import Testing

struct FormRuleTests {
    @Test func onlyPublishedDocumentsHaveLinks() {
        func link(_ name: String, _ number: String) -> String? {
            DocumentIdentity(name: name, title: "").link(to: Heading(number: number, title: "Title"))
        }
        #expect(link("rfc1", "3.10") == "https://www.rfc-editor.org/rfc/rfc1#section-3.10")
        #expect(link("draft-a-b-05", "B.1") == "https://datatracker.ietf.org/doc/html/draft-a-b-05#appendix-B.1")
        #expect(link("rfc1", "Title") == "https://www.rfc-editor.org/rfc/rfc1")
        #expect(["", "draft-a-latest", "draft-a)b-05", "guide"].allSatisfy { link($0, "1") == nil })
    }

    @Test func eachKeywordHasItsOwnPartEvenWhereTheClauseIsTheWholeSentence() {
        let sentence = "It MUST wait and MAY log."
        let parts = [(Keyword.must, 3), (.may, 17)].map { keyword, offset in
            Requirement(
                id: Slug("a"), section: "1", keyword: keyword, sentence: sentence, keywordOffset: offset,
                clause: sentence
            ).ownPart
        }
        #expect(parts == ["It MUST wait and …", "… MAY log."])
    }

    @Test func daysFollowTheCalendar() {
        #expect(Day(secondsSince1970: 951_782_400)?.description == "2000-02-29")
        #expect(Day(secondsSince1970: 1_798_761_599) == Day("2026-12-31"))
        #expect(["2100-02-29", "2026-13-01", "2026-1-1", "01/02/2026", "2026-+1-01"].allSatisfy { Day($0) == nil })
    }
}
