typealias XMLTree = MarkupTree<XMLTag, XMLAttribute>
typealias XMLNode = XMLTree.Node

/// The elements of RFC 2629, 7749 and 7991 that need treatment, by local name. The text of any other is read in place.
enum XMLTag: String {
    case characters = "#text"
    case other = "#other"
    case rfc, front, middle, back, title, abstract, note, section, appendix, name, boilerplate, toc, seriesInfo
    case references, reference, referencegroup, displayreference
    case t, list, ul, ol, li, dl, dt, dd, lt, aside, blockquote, preamble, postamble, vspace, br
    case table, tr, td, th, texttable, ttcol, c, figure, artwork, sourcecode, artset, svg
    case xref, relref, eref, iref, cref, contact, author, sup, sub, tt, spanx, del, include
    /// Metadata of the rfc2629.xslt extensions.
    case description = "Description"
}

enum XMLAttribute: String {
    case initials, surname
    case anchor, target, title, numbered, hangText, docName, number, format, section, sec, sectionFormat, fmt
    case displayFormat, derivedContent, pn, fullname, href, src, to, name, value, colspan, rowspan, style, type, start,
        group
}
