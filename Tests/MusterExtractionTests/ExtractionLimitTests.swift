import MusterExtraction
import MusterModel
import MusterTestSupport
import Testing

struct ExtractionLimitTests {
    @Test func keywordsInASentenceAreLimited() throws {
        let most = "A server " + "MUST boil and " * ExtractionLimits.keywordsInSentence
        #expect(try requirements(inMarkdown: most + "stop.").count == ExtractionLimits.keywordsInSentence)
        #expect(expectRefusal(of: Fixture.markdown(most + "MAY stop.").utf8, saying: "251 keywords")?.line == 3)
    }

    @Test func theLengthOfASentenceIsLimited() {
        let body = "<t>A server MUST send \("x" * ExtractionLimits.sentenceSize).</t>"
        expectRefusal(of: Fixture.xml(body).utf8, saying: "longer than 1 MiB")
    }

    /// Every requirement repeats its section's title, which is its number too.
    @Test func theSizeOfTheResultIsLimited() {
        let title = "x" * (1 << 16)
        let body = "A server MUST boil. " * (ExtractionLimits.resultSize / title.utf8.count / 2 + 1)
        expectRefusal(of: "# \(title)\n\n\(body)".utf8, saying: "128 MiB")
    }
}
