import MusterModel

typealias HTMLTree = MarkupTree<HTMLElement, HTMLAttribute>

struct HTMLElement: Equatable {
    var name: HTMLName
    var traits: HTMLTraits = []
}

/// The elements that need treatment, with those that are treated alike under one name. The text of any other is read in place.
enum HTMLName: Equatable {
    case text, inline, block, section, paragraph, quote, list, item, term, definition
    case heading(rank: UInt8)
    case table, row, headerCell, cell, figure, caption, pre
    case link, span, bold, code, superscript, `subscript`, struckOut, quotation, lineBreak
    case title, meta, navigation, drawing, frame, template

    init(_ name: Word) { self = Self.byTag[name.hash] ?? .inline }

    var isBlock: Bool {
        switch self {
        case .block, .section, .paragraph, .quote, .list, .item, .term, .definition, .heading: true
        case .table, .row, .headerCell, .cell, .figure, .caption, .pre: true
        default: false
        }
    }

    var isHeading: Bool { if case .heading = self { true } else { false } }

    private static let byTag: HashedTable<HTMLName> = HashedTable(words: [
        ("html head body div main article aside header footer address center details summary hr", .block),
        ("form fieldset legend hgroup dialog noscript thead tbody tfoot", .block),
        ("section", .section), ("p", .paragraph), ("blockquote", .quote), ("ul ol dl menu dir", .list),
        ("li", .item), ("dt", .term), ("dd", .definition), ("h1", .heading(rank: 1)), ("h2", .heading(rank: 2)),
        ("h3", .heading(rank: 3)), ("h4", .heading(rank: 4)), ("h5", .heading(rank: 5)), ("h6", .heading(rank: 6)),
        ("table", .table), ("tr", .row), ("th", .headerCell), ("td", .cell), ("figure", .figure),
        ("figcaption caption", .caption), ("pre listing", .pre), ("a", .link), ("span", .span),
        ("code tt kbd samp", .code), ("sup", .superscript), ("sub", .subscript), ("del s strike", .struckOut),
        ("b strong", .bold), ("q", .quotation), ("br", .lineBreak), ("title", .title), ("meta", .meta),
        ("nav button select", .navigation), ("svg", .drawing), ("iframe frame", .frame), ("template", .template),
    ])
}

enum HTMLAttribute: Equatable {
    case id, name, href, content, source, colspan, rowspan
    /// A style that indents, which is how Word nests.
    case style
    /// How a list counts. Every `<ol>` has a type.
    case type, start
}

/// What the tools that publish specifications say about an element through its classes, its id and its role.
struct HTMLTraits: OptionSet {
    let rawValue: UInt32

    static let contents = HTMLTraits(rawValue: 1 << 0)
    static let navigation = HTMLTraits(rawValue: 1 << 1)
    static let frontMatter = HTMLTraits(rawValue: 1 << 2)
    static let hidden = HTMLTraits(rawValue: 1 << 3)
    static let informative = HTMLTraits(rawValue: 1 << 4)
    static let normative = HTMLTraits(rawValue: 1 << 5)
    static let appendix = HTMLTraits(rawValue: 1 << 6)
    static let unnumbered = HTMLTraits(rawValue: 1 << 7)
    static let title = HTMLTraits(rawValue: 1 << 8)
    /// A paragraph that Word styles as a heading.
    static let heading = HTMLTraits(rawValue: 1 << 9)
    /// The W3C's testable statement, whose id is its mark.
    static let assertion = HTMLTraits(rawValue: 1 << 10)
    /// A keyword, which a style sheet can show in capitals although it is written in lower case.
    static let keyword = HTMLTraits(rawValue: 1 << 11)
    /// A link of xml2rfc 1, whose `span`s are its tooltip.
    static let hasTooltip = HTMLTraits(rawValue: 1 << 12)
    /// xml2rfc 1's list without bullets is a quotation of this class.
    static let plainList = HTMLTraits(rawValue: 1 << 13)
    /// Front matter on a table. On a row it is pandoc's name for the column headings.
    static let header = HTMLTraits(rawValue: 1 << 14)
    static let documentName = HTMLTraits(rawValue: 1 << 15)
    static let newPage = HTMLTraits(rawValue: 1 << 16)
    /// A block of Bikeshed's settings.
    static let settings = HTMLTraits(rawValue: 1 << 17)
    static let include = HTMLTraits(rawValue: 1 << 18)
    static let sectionNumber = HTMLTraits(rawValue: 1 << 19)
    /// Word's style for code.
    static let code = HTMLTraits(rawValue: 1 << 20)

    static func of(class name: UnsafeBufferPointer<UInt8>.SubSequence) -> HTMLTraits {
        if let known = classes[Word(name).hash] { return known }
        if name.suffix(9).elementsEqual("assertion".utf8) { return .assertion }
        // Word numbers its styles by their level: MsoToc2, AppendixHeading1.
        guard name.last?.isDigit == true else { return [] }
        return levelledClasses[Word(name.dropLast()).hash] ?? []
    }

    static func of(id: Word) -> HTMLTraits { ids[id.hash] ?? [] }
    static func of(role: Word) -> HTMLTraits { role == "navigation" ? .navigation : role == "doc-toc" ? .contents : [] }

    private static let classes: HashedTable<HTMLTraits> = HashedTable(words: [
        ("toc table-of-contents msotof", .contents),
        ("tocbug pilcrow toplink headerlink dfn-panel navbar breadcrumb breadcrumbs docinfo", .navigation),
        ("mdn-anno mdn caniuse-status", .navigation), ("head ears document-information", .frontMatter),
        ("informative non-normative nonnormative", .informative), ("normative", .normative), ("appendix", .appendix),
        ("introductory notoc no-num", .unnumbered), ("title msotitle", .title), ("rfc2119 bcp14", .keyword),
        ("info", .hasTooltip), ("text", .plainList), ("header", .header), ("filename", .documentName),
        ("newpage", .newPage), ("metadata anchors biblio link-defaults ignored-specs", .settings),
        ("include", .include), ("secno", .sectionNumber), ("code codesmall sourcecode", .code),
    ])
    private static let levelledClasses: HashedTable<HTMLTraits> = HashedTable(words: [
        ("msotoc toc", .contents), ("appendixheading annexheading heading msoheading", .heading),
    ])
    private static let ids: HashedTable<HTMLTraits> = HashedTable(words: [
        ("toc", .contents), ("back-to-top toc-nav respec-ui", .navigation), ("abstract sotd", .unnumbered),
    ])
}

extension HashedTable {
    /// Gives each value to every word in the list beside it.
    fileprivate init(words lists: [(String, Value)]) {
        self.init(capacity: 100)
        for (list, value) in lists {
            for word in Array(list.utf8).split(separator: .space) { self[Word(word).hash, default: value] = value }
        }
    }
}

extension HTMLTree {
    func name(of index: Int) -> HTMLName { nodes[index].tag.name }
    func has(_ traits: HTMLTraits, _ index: Int) -> Bool { !nodes[index].tag.traits.isDisjoint(with: traits) }
    func descendants(of index: Int) -> Range<Int> { index + 1..<nodes[index].end }
    func holdsBlock(_ index: Int) -> Bool { descendants(of: index).contains { name(of: $0).isBlock } }
    func holdsKeyword(_ index: Int) -> Bool {
        (index..<nodes[index].end).contains { text.hasKeyword(in: nodes[$0].text) }
    }
    func firstText(in index: Int) -> Int? { descendants(of: index).first { !text.trimmed(nodes[$0].text).isEmpty } }

    /// The words of a heading or a caption, up to the first block in it, without links to itself.
    func label(of index: Int) -> (text: String, end: Int) {
        var bytes: [UInt8] = []
        var node = index + 1
        // A caption can hold its words in a paragraph.
        var entersBlocks = name(of: index) == .caption
        while node < nodes[index].end, entersBlocks || !name(of: node).isBlock {
            if has([.navigation, .hidden, .documentName], node) || name(of: node) == .struckOut || isPermalink(node)
                || isTooltip(node)
            {
                node = nodes[node].end
                continue
            }
            if name(of: node) == .lineBreak { bytes.append(.space) }
            bytes.append(text, nodes[node].text)
            if !text.trimmed(nodes[node].text).isEmpty { entersBlocks = false }
            node += 1
        }
        return (bytes.collapsed, node)
    }

    /// A link whose whole text is a sign such as ¶.
    func isPermalink(_ index: Int) -> Bool {
        guard name(of: index) == .link, nodes[index].end == index + 2 else { return false }
        let sign = text.trimmed(nodes[index + 1].text)
        return sign.count <= 4
            && (text.equals("¶", in: sign) || text.equals("§", in: sign) || text.equals("#", in: sign)
                || text.equals("🔗", in: sign))
    }

    private func isTooltip(_ index: Int) -> Bool { name(of: index) == .span && has(.hasTooltip, index) }
}
