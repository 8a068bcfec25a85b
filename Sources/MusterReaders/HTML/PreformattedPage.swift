import MusterModel

/// A page that is a text document in `<pre>` elements, as the "htmlized" RFC is.
struct PreformattedPage {
    /// Their text, with each line where it is in the page.
    private(set) var text: [UInt8] = []

    /// Nil unless most of the text is preformatted, and the rest has no keyword and no numbered heading.
    init?(_ tree: HTMLTree) {
        var (pages, inside, index) = ([Int](), 0, 0)
        while index < tree.nodes.count {
            if tree.name(of: index) == .pre, !tree.has([.navigation, .settings, .include], index) {
                pages.append(index)
                inside += tree.descendants(of: index).reduce(0) { $0 + tree.nodes[$1].text.count }
                index = tree.nodes[index].end
                continue
            }
            if tree.text.hasKeyword(in: tree.nodes[index].text) || tree.has([.include, .keyword], index) { return nil }
            if tree.name(of: index).isHeading, tree.label(of: index).text.utf8.first?.isDigit == true { return nil }
            index += 1
        }
        guard inside * 10 > tree.text.count * 6 else { return nil }
        var line = 1
        for page in pages {
            var startsPage = tree.has(.newPage, page)
            for node in tree.descendants(of: page)
            where tree.name(of: node) == .text || tree.name(of: node) == .lineBreak {
                text += repeatElement(.lineFeed, count: max(0, tree.nodes[node].line - line))
                if startsPage { text.append(0x0C) }
                if tree.name(of: node) == .lineBreak { text.append(.space) }
                startsPage = false
                text.append(tree.text, tree.nodes[node].text)
                line = max(line, tree.nodes[node].lastLine)
            }
        }
    }
}
