import MusterModel

/// An XML document as a flat list of nodes in document order, with its entities expanded.
struct XMLTree {
    var nodes: [XMLNode] = []
    /// The text of all text nodes. A line feed in it is a line break of the input.
    var text: [UInt8] = []
    var comments: [ClosedRange<Int>] = []
    var warnings: [Diagnostic] = []

    func children(of parent: Int) -> Children { Children(nodes: nodes, upcoming: parent + 1, end: nodes[parent].end) }

    struct Children: Sequence, IteratorProtocol {
        let nodes: [XMLNode]
        var upcoming: Int
        let end: Int

        mutating func next() -> Int? {
            guard upcoming < end else { return nil }
            defer { upcoming = nodes[upcoming].end }
            return upcoming
        }
    }

    func child(_ tag: XMLTag, of parent: Int) -> Int? {
        children(of: parent).first { nodes[$0].tag == tag }
    }
}

struct XMLNode {
    var tag: XMLTag
    var line: Int
    var lastLine: Int
    /// The index after the last descendant.
    var end: Int
    var text: Range<Int> = 0..<0
    var attributes: [(name: XMLAttribute, value: String)] = []

    subscript(name: XMLAttribute) -> String? { attributes.first { $0.name == name }?.value }
}

/// The elements of RFC 2629, 7749 and 7991 that need treatment, by local name. The text of any other is read in place.
enum XMLTag: String {
    case characters = "#text"
    case other = "#other"
    case rfc, front, middle, back, title, abstract, note, section, appendix, name, boilerplate, toc, seriesInfo
    case references, reference, referencegroup, displayreference
    case t, list, ul, ol, li, dl, dt, dd, lt, aside, blockquote, preamble, postamble, vspace, br
    case table, tr, td, th, texttable, ttcol, c, figure, artwork, sourcecode, artset, svg
    case xref, relref, eref, iref, cref, contact, author, sup, sub, include
    /// Metadata of the rfc2629.xslt extensions.
    case description = "Description"
}

enum XMLAttribute: String {
    case anchor, target, title, numbered, hangText, docName, number, format, section, sec, sectionFormat, fmt
    case displayFormat, derivedContent, pn, fullname, href, src, to, name, value, colspan
}
