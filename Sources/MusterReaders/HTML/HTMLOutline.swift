import MusterModel

/// A page's title and headings, with the numbers that it shows or that its tool will give them.
struct HTMLOutline {
    struct Entry {
        var number: String?
        var title: String
        var anchor: String?
        /// Of two headings without numbers, the one with the higher rank lies within the other.
        var rank: Int
        /// The node at which the text of the heading ends.
        var end: Int
    }

    /// The innermost `<section>` around a node.
    private struct Enclosing {
        var node: Int
        var firstText: Int?
        var depth: Int
    }

    /// Room for `h1` to `h6` between one level of sections and the next.
    private static let ranksInSection: Int = 8

    /// By the node of the heading, or of a section whose heading ReSpec supplies.
    private(set) var entries: [Int: Entry] = [:]
    private(set) var titleNode: Int?
    private(set) var title: String = ""
    private(set) var name: String = ""
    /// What a link with no text of its own shows, by its target.
    private(set) var labels: [String: String] = [:]

    private let tree: HTMLTree
    let dialect: HTMLDialect
    private var counter = SectionCounter()
    /// The ranks of the numbered headings that the next one can lie within.
    private var openRanks: [Int] = []
    /// The rank of the latest heading that takes no number, while those after it lie within it.
    private var unnumberedRank = Int.max
    private var latestAnchor: String?

    init(_ tree: HTMLTree, dialect: HTMLDialect) {
        (self.tree, self.dialect) = (tree, dialect)
        visit(childrenOf: 0, section: nil)
        if name.isEmpty { name = DocumentName.rfc(inTitle: title) ?? "" }
    }

    private mutating func visit(childrenOf parent: Int, section: Enclosing?) {
        for index in tree.children(of: parent) {
            switch tree.name(of: index) {
            case .text:
                if latestAnchor != nil, !tree.text.trimmed(tree.nodes[index].text).isEmpty { latestAnchor = nil }
            case .drawing, .template, .pre: continue
            case .title: if title.isEmpty { title = String(tree.label(of: index).text.prefix(400)) }
            case .meta: readMeta(index)
            case .heading(let rank): add(index, rank: Int(rank), section: section)
            case .paragraph where tree.has(.heading, index): add(index, rank: 1, section: section)
            case .section:
                let inner = Enclosing(
                    node: index, firstText: tree.firstText(in: index), depth: (section?.depth ?? 0) + 1)
                if dialect != .published { supplyHeading(of: index, depth: inner.depth) }
                visit(childrenOf: index, section: inner)
            default:
                if tree.has(.title, index), tree.name(of: index) == .paragraph, titleNode == nil, entries.isEmpty {
                    takeTitle(index)
                }
                if tree.has(.documentName, index), name.isEmpty, entries.isEmpty { name = tree.label(of: index).text }
                // xml2rfc 1 puts a section's anchor before its heading.
                if tree.name(of: index) == .link, let anchor = tree.nodes[index][.name] { latestAnchor = anchor }
                visit(childrenOf: index, section: section)
            }
        }
    }

    private mutating func readMeta(_ index: Int) {
        guard let key = tree.nodes[index][.name]?.lowercased(), let content = tree.nodes[index][.content] else {
            return
        }
        let isIdentifier = key == "dct.identifier" || key == "dcterms.identifier" || key == "dc.identifier"
        if key == "rfc.number" { name = "rfc" + content }
        if isIdentifier, content.hasPrefix("urn:ietf:rfc:") { name = "rfc" + content.dropFirst(13) }
        if isIdentifier, content.hasPrefix("urn:ietf:id:"), name.isEmpty { name = String(content.dropFirst(12)) }
        if key == "ietf.draft", name.isEmpty { name = content }
    }

    private mutating func takeTitle(_ index: Int) {
        let label = tree.label(of: index)
        guard label.end >= tree.nodes[index].end, !label.text.isEmpty, label.text.utf8.count <= 400 else { return }
        (titleNode, title) = (index, label.text)
    }

    /// ReSpec writes the headings of three sections itself.
    private mutating func supplyHeading(of section: Int, depth: Int) {
        let titles = ["abstract": "Abstract", "sotd": "Status of This Document", "conformance": "Conformance"]
        guard dialect != .bikeshed, let id = tree.nodes[section][.id], let title = titles[id] else { return }
        let opening = tree.children(of: section).first { tree.hasText($0) }
        guard opening.map({ tree.name(of: $0).isHeading }) != true else { return }
        var entry = Entry(title: title, anchor: id, rank: depth * Self.ranksInSection, end: section + 1)
        count(&entry, traits: tree.nodes[section].tag.traits)
        entries[section] = entry
    }

    private mutating func add(_ index: Int, rank: Int, section: Enclosing?) {
        defer {
            for child in tree.children(of: index) where tree.name(of: child).isBlock {
                visit(childrenOf: child, section: section)
            }
        }
        let (label, end) = tree.label(of: index)
        let text = Array(label.utf8)
        // A heading that is never closed swallows the text after it.
        let isProse =
            text.count > 300
            || text.hasKeyword(in: text.indices) && text.wordCount(in: text.indices) > 12
                && SentenceEnd.closes(text, text.indices)
        guard !text.isEmpty, !isProse, LooseCaption(text) == nil else { return }
        let written = WrittenNumber(text)
        let mayBeTitle = titleNode == nil && entries.isEmpty || tree.nodes[index][.id] == "title"
        if rank == 1, written == nil, mayBeTitle, tree.name(of: index).isHeading, !CustomaryTitle.isKnown(label) {
            if name.isEmpty, tree.nodes[index][.id] == "rfcnum" { name = DocumentName.rfc(inTitle: label) ?? "" }
            return takeTitle(index)
        }
        let ownSection = section.flatMap {
            entries[$0.node] == nil && $0.firstText == tree.firstText(in: index) ? $0.node : nil
        }
        var entry = Entry(title: label, anchor: anchor(of: index, section: ownSection), rank: rank, end: end)
        if dialect != .published {
            // To ReSpec the nesting of sections gives the level, and a heading's own rank counts only within one section.
            if dialect != .bikeshed {
                entry.rank =
                    section.map { $0.depth * Self.ranksInSection + (ownSection == nil ? rank : 0) } ?? Self
                    .ranksInSection * max(1, rank - 1)
            }
            count(
                &entry, traits: tree.nodes[index].tag.traits.union(ownSection.map { tree.nodes[$0].tag.traits } ?? []))
        }
        if entry.number == nil, let written { (entry.number, entry.title) = (written.number, written.title) }
        entries[index] = entry
        let shown = entry.number.map { "§ \($0) \(entry.title)" } ?? entry.title
        for case let anchor? in [entry.anchor, tree.nodes[index][.id]] where dialect != .published {
            labels[anchor] = String(shown.prefix(120))
        }
    }

    private func anchor(of heading: Int, section: Int?) -> String? {
        let inner = tree.descendants(of: heading).lazy.compactMap { [tree] in
            tree.nodes[$0][.id] ?? tree.nodes[$0][.name]
        }
        return section.flatMap { tree.nodes[$0][.id] } ?? tree.nodes[heading][.id] ?? inner.first ?? latestAnchor
    }

    private mutating func count(_ entry: inout Entry, traits: HTMLTraits) {
        if entry.rank <= unnumberedRank { unnumberedRank = traits.contains(.unnumbered) ? entry.rank : .max }
        guard unnumberedRank == .max else { return }
        while let last = openRanks.last, last >= entry.rank { openRanks.removeLast() }
        openRanks.append(entry.rank)
        if traits.contains(.appendix), openRanks.count == 1, dialect != .bikeshed { counter.startAppendices() }
        entry.number = counter.next(level: openRanks.count)
    }
}

/// The number that opens the text of a heading.
struct WrittenNumber {
    let number: String
    let title: String

    init?(_ text: [UInt8]) {
        let start = text.has(prefix: "§", in: text.indices) ? text.trimmed(2..<text.count) : text.indices
        guard let heading = NumberedHeading(text, start) else { return nil }
        (number, title) = (heading.number, text.string(heading.title))
        // "30 November 2021" is a date.
        if heading.path.count == 1, text.wordCount(in: start) == 3, PageFurniture.endsInDate(text, start) { return nil }
    }
}
