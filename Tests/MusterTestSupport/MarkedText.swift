import MusterModel
import Testing

/// Expects that the requirements are exactly the keywords in «marks», each on its line.
package func expectMarked(
    _ input: String, informal: Bool = false, sourceLocation: SourceLocation = #_sourceLocation
) throws {
    let marked = input.split(separator: "\n", omittingEmptySubsequences: false).enumerated().flatMap { index, line in
        line.split(separator: "«", omittingEmptySubsequences: false).dropFirst().map {
            "\(index + 1): \($0.prefix { $0 != "»" }.uppercased())"
        }
    }
    let found = try extract(input, informal: informal).requirements.map { "\($0.line): \($0.keyword.rawValue)" }
    #expect(found == marked, sourceLocation: sourceLocation)
}

extension String {
    var unmarked: String { String(unicodeScalars.filter { $0 != "«" && $0 != "»" }) }
}

extension Requirement {
    /// The sentence, with marks where the offset and the keyword's length put them.
    package var markedSentence: String {
        let rest = sentence.unicodeScalars.dropFirst(keywordOffset)
        let length = keyword.rawValue.count
        return String(sentence.unicodeScalars.prefix(keywordOffset))
            + "«\(String(rest.prefix(length)))»\(String(rest.dropFirst(length)))"
    }
}

extension Specification {
    package var markedSentences: [String] { requirements.map(\.markedSentence) }
    package var outline: [String] { sections.map { [$0.number, $0.title].compactMap { $0 }.joined(separator: " ") } }
}
