import MusterModel

/// The document that the rules look at. It is a class so that handing it to a rule copies nothing.
final class Reading {
    let document: Document
    let text: [UInt8]
    let structure: BlockStructure
    let sectionsThatBind: [Bool]

    init(_ document: Document, structure: BlockStructure) {
        self.document = document
        self.structure = structure
        text = document.text
        sectionsThatBind = ExclusionRule.whichBind(document.sections)
    }
}

/// A block that holds a keyword.
struct BlockSite {
    let reading: Reading
    let index: Int

    var text: [UInt8] { reading.text }
    var block: Block { reading.document.blocks[index] }

    /// Whether the block is keywords and marks alone: "MUST NOT", "SHOULD+:", "MUST / SHALL".
    var holdsOnlyKeywords: Bool { text.holdsOnlyKeywords(block.range) }
}

/// The words of a section's title, without its marks and its parentheses.
struct SectionTitle {
    let text: [UInt8]
    let words: [Word]
    let isNumbered: Bool
    /// Its number opens with a digit, as that of an appendix does not.
    let isInBody: Bool

    init(_ section: Section, tagger: Tagger) {
        text = Array(section.title.utf8)
        var tokens: [Token] = []
        tagger.tag(text, text.indices.prefix(400), into: &tokens)
        tokens.removeAll { $0.mark != 0 }
        words = tokens.map(\.word)
        isNumbered = section.number != nil
        isInBody = section.number?.utf8.first?.isDigit == true
    }
}
