import Foundation
import MusterDiff
import MusterModel
import MusterTestSupport
import Testing

struct ReadingPropertyTests {
    private func withoutLines(_ input: String) throws -> [Requirement] {
        try extract(input).requirements.map {
            var requirement = $0
            (requirement.line, requirement.range, requirement.heading.index) = (0, nil, nil)
            return requirement
        }
    }

    @Test(arguments: seeds)
    func everyFormatGivesTheRequirementsThatWereWritten(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let sample = SampleDocument(using: &random)
        let found = try withoutLines(sample.written(as: .xml))
        #expect(found.map(\.sentence) == sample.rules.map(\.rule.sentence))
        #expect(found.map(\.section) == sample.rules.map(\.section))
        #expect(found.map(\.keyword) == sample.rules.map(\.rule.keyword))
        #expect(found.map(\.roles) == sample.rules.map { SampleDocument.Rule.actors[$0.rule.actor] })
        #expect(try withoutLines(sample.written(as: .text)) == found)
        #expect(try withoutLines(sample.written(as: .markdown)) == found)
        #expect(try withoutLines(sample.written(as: .html)) == found)
        #expect(try withoutLines(sample.written(as: .bikeshed)) == found)
    }

    @Test(arguments: seeds, SampleDocument.Format.allCases)
    func rewrappingAndRepaginatingChangeNothing(seed: Int, format: SampleDocument.Format) throws {
        var random = SeededGenerator(seed: seed)
        let sample = SampleDocument(using: &random)
        let input = sample.written(
            as: format, width: random.number(in: 40..<120), pageLength: random.number(in: 5..<30))
        #expect(try withoutLines(input).difference(from: withoutLines(sample.written(as: format))).isEmpty, "\(input)")
    }

    @Test(arguments: seeds.prefix(seeds.count / 4), SampleDocument.Format.allCases)
    func reencodingChangesNothing(seed: Int, format: SampleDocument.Format) throws {
        var random = SeededGenerator(seed: seed)
        let input = SampleDocument(using: &random).written(as: format, pageLength: 20)
        let expected = try extract(input).requirements
        let replacements = [
            ("\n", "\r\n"), ("\n", " \n"), (" NOT", "\u{A0}NOT"), (" within ", " within\u{A0}"), ("\n", "\t\n"),
            ("\"brew\"", "“brew”"), ("'", "’"), ("heat-", "heat\u{2011}"),
        ]
        for (old, new) in replacements {
            #expect(try extract(input.replacingOccurrences(of: old, with: new)).requirements == expected, "\([new])")
        }
        #expect(try extract("\u{FEFF}" + input).requirements == expected)
        #expect(try extract(random.pick(WideEncoding.all).encode(input)).requirements == expected)
    }

    private static let splinters: [String] = [
        "\n", "\n\n", "\u{C}", "\u{8}", "\t", "é", "MUST ", " NOT", "REQUIRED.", ":", ", and ", "(", ")", "\"", "|",
        "```",
        "\n: ", "\n# ", "{{", "<!--", "<t>", "&", "::=", "[Page 1]", "\n1.1.  ", "\n+--+--+\n", "\n|-|-|\n",
        "<table><td rowspan=2>", "<script>", "<sup>", "</section>", "<del>", "[[#", "[=", "**", "\n:: ", "&#", "<h2>",
    ]

    @Test(arguments: seeds, SampleDocument.Format.allCases)
    func mutatedInputIsReadOrRefused(seed: Int, format: SampleDocument.Format) {
        var random = SeededGenerator(seed: seed)
        var bytes = Array(SampleDocument(using: &random).written(as: format, pageLength: 20).utf8)
        for _ in 0..<6 {
            for _ in 0..<3 {
                let start = random.number(in: bytes.indices)
                let damage = random.pick([
                    [], [UInt8(random.number(in: 0..<256))], Array(random.pick(Self.splinters).utf8),
                ])
                bytes.replaceSubrange((start..<bytes.count).prefix(random.number(in: 0..<12)), with: damage)
            }
            do throws(Diagnostic) {
                let found = try extract(bytes, informal: true).requirements
                #expect(Set(found.map(\.id)).count == found.count)
                #expect(found.allSatisfy { $0.markedSentence.uppercased().contains("«\($0.keyword.rawValue)»") })
            } catch {
                #expect(error.severity == .error && error.line >= 1)
            }
        }
    }
}
