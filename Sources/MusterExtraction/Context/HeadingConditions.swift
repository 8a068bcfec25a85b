import MusterModel

/// The conditions that sections set for all that they hold: the paragraph under "Condition 1.1.2", and a title such as
/// "If the Deck Is Full".
struct HeadingConditions {
    private let document: Document
    /// For each section, its conditions with its ancestors', and the block that states its own.
    private var known: [(parts: [ContextPart], statement: Int?)?]
    private lazy var firstParagraphs: [Int: Int] = document.blocks.enumerated().reduce(into: [:]) { firsts, entry in
        guard let section = entry.element.section, entry.element.kind == .paragraph else { return }
        firsts[section] = firsts[section] ?? entry.offset
    }

    init(_ document: Document) {
        self.document = document
        known = Array(repeating: nil, count: document.sections.count)
    }

    mutating func parts(above block: Int) -> [ContextPart] {
        guard let section = document.blocks[block].section else { return [] }
        let (parts, statement) = conditions(of: section)
        return statement == block ? parts.dropLast() : parts
    }

    private mutating func conditions(of index: Int) -> (parts: [ContextPart], statement: Int?) {
        if let found = known[index] { return found }
        let section = document.sections[index]
        var found = (parts: section.parent.map { conditions(of: $0).parts } ?? [], statement: Int?.none)
        // The words that are looked for open with these letters.
        let mayBeCondition = section.title.utf8.first?.lowercasedLetter.isOne(of: "cpiu") == true
        let title = mayBeCondition ? Array(section.title.utf8.prefix(Self.longestLabel)) : []
        if Self.labelsCondition(title), let statement = firstParagraphs[index] {
            found.parts.append(ContextPart(.condition, document.spannedText(document.blocks[statement].range)))
            found.statement = statement
        } else if title.has(prefix: "If ", in: title.indices) || title.has(prefix: "Unless ", in: title.indices) {
            found.parts.append(ContextPart(.condition, SpannedText(section.title + ":")))
        }
        known[index] = found
        return found
    }

    /// The word alone or with a number. "Condition Codes" is a topic.
    private static func labelsCondition(_ title: [UInt8]) -> Bool {
        let (word, end) = Tokenizer.word(in: title, title.indices, joints: .none)
        return (word == "condition" || word == "precondition") && !title[end...].contains(where: \.isLowercaseLetter)
    }

    private static let longestLabel: Int = 40
}
