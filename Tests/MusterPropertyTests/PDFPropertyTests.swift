import MusterModel
import MusterTestSupport
import Testing

struct PDFPropertyTests {
    @Test(arguments: seeds)
    func aPrintGivesTheRequirementsThatWereWritten(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let sample = SampleDocument(using: &random)
        let layout = sample.printed(width: random.number(in: 50..<90), pageLength: random.number(in: 6..<30))
        let found = try extract(pdfLayout: layout.bytes).requirements
        #expect(found.map(\.sentence) == sample.rules.map(\.rule.sentence))
        #expect(found.map(\.section) == sample.rules.map(\.section))
    }

    @Test(arguments: seeds, [false, true])
    func aMutatedLayoutIsReadOrRefused(seed: Int, isMonospaced: Bool) {
        var random = SeededGenerator(seed: seed)
        var layout = SampleDocument(using: &random).printed(width: 60, pageLength: 12)
        if isMonospaced { layout.family = "Courier" }
        var bytes = layout.bytes
        for _ in 0..<6 {
            for _ in 0..<8 {
                let start = random.number(in: bytes.indices)
                let damage = random.pick([
                    "", "0", "9999999999", "-", "\"", "<", "</text>", "<page >", "•", " MUST ", "<b>",
                ])
                bytes.replaceSubrange((start..<bytes.count).prefix(random.number(in: 0..<4)), with: damage.utf8)
            }
            do throws(Diagnostic) {
                let found = try extract(pdfLayout: bytes).requirements
                #expect(found.allSatisfy { $0.markedSentence.uppercased().contains("«\($0.keyword.rawValue)»") })
            } catch {
                #expect(error.severity == .error && error.line >= 1)
            }
        }
    }
}
