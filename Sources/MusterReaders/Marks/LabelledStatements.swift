import MusterModel

/// Headings and terms that name a statement: "Requirement 1.1.1", "Conditional Requirement 2.4", "REQ-7:".
struct LabelledStatements {
    private let document: Document

    init(_ document: Document) {
        self.document = document
    }

    func find() -> [WrittenMarks.Found] {
        var found: [WrittenMarks.Found] = []
        var section: Int?
        for index in document.blocks.indices {
            let block = document.blocks[index]
            if block.section != section, let own = block.section {
                section = own
                if let name = Self.name(inTitle: document.sections[own].title) {
                    found.append(
                        .init(mark: Mark(name: name, range: block.range.lowerBound..<document.endOfSection(at: index))))
                }
            }
            if block.kind == .term, let name = Self.name(in: document.text, block.range) {
                found.append(
                    .init(mark: Mark(name: name, range: block.range.lowerBound..<document.endOfStatement(at: index))))
            }
        }
        return found
    }

    private static func name(inTitle title: String) -> String? {
        var title = title
        guard title.withUTF8({ $0.contains { $0.isDigit } }) else { return nil }
        let text = Array(title.utf8)
        return name(in: text, text.indices)
    }

    /// The label and its number, after at most one other word, where nothing but a title of its own follows.
    private static func name(in text: [UInt8], _ range: Range<Int>) -> String? {
        let digit = text.skip(in: range.prefix(40)) { $0.isLetter || $0.isOne(of: " -_#") }
        guard digit < range.upperBound, text[digit].isDigit else { return nil }
        let labelEnd = text.skipBack(in: range.lowerBound..<digit) { !$0.isLetter }
        let label = text.skipBack(in: range.lowerBound..<labelEnd) { $0.isLetter }..<labelEnd
        guard labels.contains(Word(text, label)), text.wordCount(in: range.lowerBound..<labelEnd) <= 2 else {
            return nil
        }
        let number = digit..<text.skip(in: digit..<range.upperBound) { $0.isLetterOrDigit || $0.isOne(of: ".-") }
        let end = text.skipBack(in: number) { $0.isOne(of: ".-") }
        let rest = text.trimmed(end..<range.upperBound)
        return rest.isEmpty || !text[rest.lowerBound].isLetter ? text.collapsedString(range.lowerBound..<end) : nil
    }

    private static let labels: WordSet = "requirement req recommendation permission assertion"
}
