/// A node of a document's section tree, which is an array in reading order. Its index there is its identity: two
/// sections called "Request" are two sections.
package struct Section: Hashable, Sendable {
    /// Nil where the published document shows none.
    package var number: String?
    package var title: String
    /// The index of the enclosing section, which is always lower than this one's.
    package var parent: Int?
    /// The line of its heading.
    package var line: Int
    /// The fragment by which a link reaches it, without the `#`. Nil where the format has none.
    package var anchor: String?
    /// The file of its heading, from the folder; nil where the specification is a single file.
    package var file: String?
    /// What markup says of it, as ReSpec's class `informative` does. Nil where markup says nothing.
    package var isNormative: Bool?

    package init(number: String?, title: String, parent: Int? = nil, line: Int = 1, anchor: String? = nil) {
        self.number = number
        self.title = title
        self.parent = parent
        self.line = line
        self.anchor = anchor
    }
}

/// How a requirement names its section, without the tree.
package struct Heading: Hashable, Sendable {
    /// The number as published (`7.3`, `B.3`), or the title where there is none.
    package var number: String
    package var title: String
    /// The titles of the sections around it, outermost first.
    package var parents: [String]
    /// The section's index in its own version's tree. Nil before the first heading.
    package var index: Int?

    package init(number: String, title: String, parents: [String] = [], index: Int? = nil) {
        self.number = number
        self.title = title
        self.parents = parents
        self.index = index
    }

    package var isNumbered: Bool { number != title }

    /// The titles of its ancestors and its own.
    package var path: [String] { title.isEmpty ? parents : parents + [title] }
}

extension [Section] {
    /// The indices of a section and of those around it, innermost first.
    package func lineage(of index: Int) -> some Sequence<Int> {
        sequence(first: index) { self[$0].parent }
    }

    /// In Markdown the document's title is a heading above all others. It tells no section from another, so it is no parent.
    package func heading(at index: Int, documentTitle: String) -> Heading {
        var parents: [String] = []
        var next = self[index].parent
        if next != nil { parents.reserveCapacity(3) }
        while let parent = next {
            let title = self[parent].title
            next = self[parent].parent
            if !title.isEmpty, next != nil || self[parent].number != nil || title != documentTitle {
                parents.append(title)
            }
        }
        parents.reverse()
        let title = self[index].title
        return Heading(number: self[index].number ?? title, title: title, parents: parents, index: index)
    }

    /// For each section, whether it is one that `name` gives the number or the title of, or lies within one.
    package func selecting(_ name: String) -> [Bool] {
        let words = name.plainWords
        let number = (name.hasSuffix(".") ? String(name.dropLast()) : name).uppercased()
        var isSelected: [Bool] = []
        for section in self {
            let own = section.number?.uppercased()
            // A document can have a section 4.1 and no heading for section 4.
            let hasNumber = own == number || own?.hasPrefix(number + ".") == true
            let isWithin = section.parent.map { isSelected[$0] } ?? false
            isSelected.append(isWithin || hasNumber || !words.isEmpty && section.title.plainWords == words)
        }
        return isSelected
    }
}
