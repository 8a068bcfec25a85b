/// A paragraph, a figure or a table, as far as it is not a requirement's own sentence. It needs no document to make
/// sense, so the text that a lock keeps gives the same ones.
package struct TextPassage: Hashable, Sendable {
    package enum Kind: String, CaseIterable, Sendable {
        case prose, figure, table
    }

    /// Stands for the sentences of requirements, which are compared as such.
    package static let gap: String = "[…]"

    package var kind: Kind
    /// An index into its version's sections; nil before the first heading.
    package var section: Int?
    package var line: Int
    /// Prose is one line. A figure keeps its lines, and a table has one for each row, with " | " between the cells.
    /// Of the spans, only code is kept.
    package var text: SpannedText
    /// An item of a list or a definition, whose place among the others can matter.
    package var isListEntry: Bool
    /// "Figure 3", as published.
    package var label: String?
    package var caption: String?

    package init(
        kind: Kind, section: Int?, line: Int, text: SpannedText, isListEntry: Bool = false, label: String? = nil,
        caption: String? = nil
    ) {
        self.kind = kind
        self.section = section
        self.line = line
        self.text = text
        self.isListEntry = isListEntry
        self.label = label
        self.caption = caption
    }

    /// "Figure 3: Order Frame", or as much of that as it has.
    package var title: String? {
        let parts = [label, caption].compactMap { $0 }
        return parts.isEmpty ? nil : parts.joined(separator: ": ")
    }
}

extension Specification {
    /// What the document says beside its requirements, in order. It is made anew on each use, and is nil where the
    /// document is not at hand.
    package var passages: [TextPassage]? {
        document.map {
            PassageCutter($0, sentences: requirements.compactMap(\.range), headings: requirements.map(\.heading))
                .passages
        }
    }
}
