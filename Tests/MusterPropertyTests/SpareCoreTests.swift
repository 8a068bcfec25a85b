import MusterExtraction
import MusterModel
import MusterReaders
import MusterTestSupport
import Testing

/// A spare core changes how soon a result comes, and never the result.
struct SpareCoreTests {
    /// It runs each job at once, on the thread of the test.
    private final class Jobs: @unchecked Sendable {
        var count = 0

        var core: SpareCore {
            SpareCore { job in
                self.count += 1
                job()
                return {}
            }
        }
    }

    private static func chapters(_ numbers: ClosedRange<Int>) -> String {
        numbers.map { number in
            """
            ## \(number). Lid \(number)

            A kettle boils. It MUST whistle \(number) times. \("The water is hot. " * 20)

            If the lid is open, the server:

            - MUST stop, as [the guide] says; and
            - otherwise, MAY go on.


            """
        }.joined()
    }

    private func read(_ text: String, on core: SpareCore?) throws(Diagnostic) -> Specification {
        try Extractor().extract(DocumentReader.read(Array(text.utf8), on: core), on: core)
    }

    /// Each stands where the text is cut in two.
    @Test(arguments: [
        "",
        "```\n\("code\n" * 20)# a comment, MUST\n```\n",
        "<pre>\n\("code\n" * 20)# A pot MUST fit\n\n* MAY\n</pre>\n",
        "\("Words and\n" * 20)#hashtags SHOULD go on.\n",
        "> - [the\n>   guide]: https://example.com/guide\n",
    ])
    func theHalvesGiveWhatTheWholeDoes(middle: String) throws {
        let text = "# Kettles\n\n" + Self.chapters(100...149) + middle + "\n" + Self.chapters(150...199)
        let jobs = Jobs()
        let (whole, halves) = try (read(text, on: nil), read(text, on: jobs.core))
        #expect(jobs.count > 0)
        #expect(whole.requirements.count >= 300)
        #expect(halves.requirements == whole.requirements)
        #expect(halves.sections == whole.sections)
        #expect(halves.document?.text == whole.document?.text)
        #expect(halves.warnings == whole.warnings)
    }

    @Test(arguments: [">" * 300 + " deep\n", "A pot " + "MUST fit and " * 300 + "boil.\n"])
    func anErrorInTheSecondHalfIsTheSame(ending: String) {
        let text = Self.chapters(100...299) + ending
        let errors = [nil, Jobs().core].map { core in #expect(throws: Diagnostic.self) { try read(text, on: core) } }
        #expect(errors[0] == errors[1])
    }
}
