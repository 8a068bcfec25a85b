import MusterModel

/// The numbers of an RFC XML document's sections, figures and tables, and the text of references to them.
struct XMLNumbering {
    private struct Target {
        var label: String
        var counter: String
        var title: String = ""
    }

    /// By the index of the section's node.
    private(set) var sectionNumbers: [Int: String] = [:]
    /// "Figure 3" or "Table 1", by the index of the node.
    private(set) var captionLabels: [Int: String] = [:]
    /// For the items of numbered lists, by the index of the node.
    private(set) var itemLabels: [Int: ItemLabel] = [:]
    private var targets: [String: Target] = [:]
    /// The node of each cited document's title.
    private var citedTitles: [String: Int] = [:]
    private let tree: XMLTree
    private var counter = SectionCounter()
    /// The next number in each group of lists that count on from one another.
    private var groups: [String: Int] = [:]
    private var figures = 0
    private var tables = 0

    init(_ tree: XMLTree) {
        self.tree = tree
        visit(childrenOf: 0, in: tree, level: 1, isNumbered: true, enclosing: nil)
    }

    private mutating func visit(
        childrenOf parent: Int, in tree: XMLTree, level: Int, isNumbered: Bool, enclosing: Target?
    ) {
        let isList = tree.nodes[parent].tag == .ol || tree.nodes[parent].tag == .list
        let group = isList ? tree.nodes[parent][.group] : nil
        var items = isList ? counter(of: tree.nodes[parent]) : nil
        let showsNumbers = isList && Self.showsNumbers(tree.nodes[parent])
        defer { if let group { groups[group] = items?.upcoming } }
        for index in tree.children(of: parent) where tree.nodes[index].tag != .characters {
            // Most elements are of these kinds, which hold no target.
            if case .xref = tree.nodes[index].tag { continue } else if case .tt = tree.nodes[index].tag { continue }
            let node = tree.nodes[index]
            var target = enclosing
            switch node.tag {
            case .front, .artwork, .sourcecode: continue
            case .reference:
                if let anchor = node[.anchor],
                    let title = tree.child(.front, of: index).flatMap({ tree.child(.title, of: $0) })
                {
                    citedTitles[anchor] = title
                }
                continue
            case .references, .referencegroup:
                visit(childrenOf: index, in: tree, level: level, isNumbered: false, enclosing: nil)
                continue
            case .displayreference:
                if let anchor = node[.target], let name = node[.to] {
                    targets[anchor] = Target(label: "[\(name.prefix(200))]", counter: anchor)
                }
                continue
            case .section, .appendix:
                if tree.nodes[parent].tag == .back { counter.startAppendices() }
                let title = String(tree.title(of: index).prefix(200))
                let takesNumber = isNumbered && !["false", "no"].contains(node[.numbered])
                target = Target(label: "\"\(title)\"", counter: title, title: title)
                if takesNumber {
                    let number = counter.next(level: level)
                    sectionNumbers[index] = number
                    target = Target(label: SectionCounter.citation(of: number), counter: number, title: title)
                }
                if let anchor = node[.anchor] { targets[anchor] = target }
                visit(childrenOf: index, in: tree, level: level + 1, isNumbered: takesNumber, enclosing: target)
                continue
            case .figure where node[.anchor] != nil || !tree.title(of: index).isEmpty:
                figures += 1
                captionLabels[index] = "Figure \(figures)"
                target = Target(
                    label: "Figure \(figures)", counter: String(figures),
                    title: String(tree.title(of: index).prefix(200)))
            case .table, .texttable:
                tables += 1
                captionLabels[index] = "Table \(tables)"
                target = Target(
                    label: "Table \(tables)", counter: String(tables), title: String(tree.title(of: index).prefix(200)))
            case .li, .t:
                items?.skip()
                if showsNumbers { itemLabels[index] = items?.itemLabel }
                if let items, node[.anchor] != nil { target?.counter = items.label }
            default: break
            }
            if let anchor = node[.anchor], let target { targets[anchor] = target }
            guard node.end > index + 1 else { continue }
            visit(childrenOf: index, in: tree, level: level, isNumbered: isNumbered, enclosing: enclosing)
        }
    }

    private func counter(of list: XMLNode) -> ListCounter {
        ListCounter(
            type: list[.type] ?? list[.style], start: list[.start], resuming: list[.group].flatMap { groups[$0] })
    }

    private static func showsNumbers(_ list: XMLNode) -> Bool {
        let style = list[.style] ?? ""
        return list.tag == .ol || style == "numbers" || style == "letters" || style.hasPrefix("format ")
    }

    /// What an `<xref>` with no text of its own shows.
    func text(ofReference node: XMLNode) -> String {
        let anchor = node[.target] ?? ""
        let target = targets[anchor] ?? Target(label: "[\(node[.derivedContent] ?? anchor)]", counter: anchor)
        if let section = node[.section] ?? node[.sec] {
            let part = SectionCounter.citation(of: section)
            switch node[.sectionFormat] ?? node[.displayFormat] ?? node[.fmt] {
            case "comma", ",": return "\(target.label), \(part)"
            case "parens", "()": return "\(target.label) (\(part))"
            case "bare", "number": return section
            case "sec": return part
            default: return "\(part) of \(target.label)"
            }
        }
        switch node[.format] {
        case "none": return ""
        case "counter": return node[.derivedContent].flatMap { $0.isEmpty ? nil : $0 } ?? target.counter
        case "title" where target.title.isEmpty:
            return citedTitles[anchor].map { String(tree.plainText(of: $0).prefix(200)) } ?? target.label
        case "title": return target.title
        default: return target.label
        }
    }

    /// What goes before an `<xref>`'s own text: the "Section 5 of " of "Section 5 of HTTP [RFC9110]".
    func prefix(ofReference node: XMLNode) -> String {
        guard let section = node[.section], [nil, "of"].contains(node[.sectionFormat] ?? node[.displayFormat]),
            node.tag == .xref, [nil, "default"].contains(node[.format])
        else { return "" }
        return SectionCounter.citation(of: section) + " of "
    }

    /// What follows an `<xref>`'s own text: the citation of another document stays, a place in this one does not.
    func suffix(ofReference node: XMLNode) -> String {
        let isCitation = targets[node[.target] ?? ""]?.label.hasPrefix("[") ?? true
        let isBare = (node[.sectionFormat] ?? node[.displayFormat]) == "bare"
        guard isCitation, !isBare, [nil, "default"].contains(node[.format]) else { return "" }
        return " " + text(ofReference: node).dropFirst(prefix(ofReference: node).count)
    }
}

extension XMLTree {
    /// A section's, figure's or table's title, from its attribute (version 2) or its `<name>` (version 3).
    func title(of index: Int) -> String {
        child(.name, of: index).map(plainText) ?? Passage(Array((nodes[index][.title] ?? "").utf8), line: 1).string
    }

    func plainText(of index: Int) -> String {
        var bytes: [UInt8] = []
        var node = index
        while node < nodes[index].end {
            bytes.append(text, nodes[node].text)
            node = nodes[node].tag == .cref ? nodes[node].end : node + 1
        }
        return TextCleaner.foldingTypography(bytes).collapsed
    }
}
