/// The label and the title of a figure or a table. Its words are in no block.
package struct Caption: Hashable, Sendable {
    /// "Figure 3" or "Table 1", as published.
    package var label: String
    package var title: String
    /// The indices of the code blocks or the cells. Empty for a picture, which has no text.
    package var blocks: Range<Int>
    /// The fragment by which a link reaches it, where the document gives one.
    package var anchor: String?

    package init(label: String, title: String, blocks: Range<Int>, anchor: String? = nil) {
        self.label = label
        self.title = title
        self.blocks = blocks
        self.anchor = anchor
    }
}
