import MusterModel

/// An XML or HTML document as a flat list of nodes in document order, with its entities expanded. Each format brings
/// its own names of elements and attributes.
struct MarkupTree<Tag: Equatable, Attribute: Equatable> {
    struct Node {
        var tag: Tag
        var line: Int
        var lastLine: Int
        /// The index after the last descendant.
        var end: Int
        var text: Range<Int> = 0..<0
        var attributes: [(name: Attribute, value: String)] = []

        subscript(name: Attribute) -> String? { attributes.first { $0.name == name }?.value }
    }

    struct Children: Sequence, IteratorProtocol {
        let nodes: [Node]
        var upcoming: Int
        let end: Int

        mutating func next() -> Int? {
            guard upcoming < end else { return nil }
            defer { upcoming = nodes[upcoming].end }
            return upcoming
        }
    }

    var nodes: [Node] = []
    /// The text of all text nodes. A line feed in it is a line break of the input.
    var text: [UInt8] = []
    var comments: [ClosedRange<Int>] = []
    /// The lines of the tags and instructions that hold a keyword.
    var markupWithKeywords: [ClosedRange<Int>] = []
    var warnings: [Diagnostic] = []

    func children(of parent: Int) -> Children { Children(nodes: nodes, upcoming: parent + 1, end: nodes[parent].end) }

    func child(_ tag: Tag, of parent: Int) -> Int? {
        children(of: parent).first { nodes[$0].tag == tag }
    }

    func hasText(_ index: Int) -> Bool {
        (index..<nodes[index].end).contains { !text.trimmed(nodes[$0].text).isEmpty }
    }
}
