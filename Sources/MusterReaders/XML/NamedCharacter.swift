internal import CCMark

/// The entities that RFC XML takes from its DTD, which muster never opens.
enum NamedCharacter {
    /// The text of `&name;`, or nil for an unknown name.
    static func text(of name: String) -> String? {
        switch name {
        case "nbhy": "\u{2011}"
        case "wj", "zwsp": "\u{2060}"
        default: htmlText(of: name)
        }
    }

    /// cmark knows every entity of HTML. libxml2 has a table too, but has deprecated the way to it.
    private static func htmlText(of name: String) -> String? {
        guard name.allSatisfy({ $0.isLetter || $0.isNumber }) else { return nil }
        let reference = "&\(name);"
        guard let document = cmark_parse_document(reference, reference.utf8.count, CMARK_OPT_DEFAULT) else {
            return nil
        }
        defer { cmark_node_free(document) }
        let literal = cmark_node_get_literal(cmark_node_first_child(cmark_node_first_child(document)))
        let text = literal.map { String(cString: $0) }
        return text == reference ? nil : text
    }
}
