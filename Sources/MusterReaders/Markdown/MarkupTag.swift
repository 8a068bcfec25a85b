import MusterModel

/// An HTML, RFC XML or MDX tag in Markdown.
struct MarkupTag {
    let name: String
    let isClosing: Bool
    /// The index after the closing angle bracket.
    let end: Int

    init?(_ source: [UInt8], _ range: Range<Int>) {
        guard source.has(prefix: "<", in: range) else { return nil }
        isClosing = source[orZero: range.lowerBound + 1] == "/"
        let rest = range.dropFirst(isClosing ? 2 : 1).prefix(2000)
        let nameEnd = source.skip(in: rest) { $0.isLetterOrDigit || $0 == "-" || $0 == "." }
        guard source[orZero: rest.lowerBound].isLetter,
            source[orZero: nameEnd].isBlank || source[orZero: nameEnd].isOne(of: "/>")
        else { return nil }
        var braces = 0
        var quote: UInt8?
        let close = source.skip(in: nameEnd..<rest.upperBound) { byte in
            if let open = quote {
                if byte == open { quote = nil }
                return true
            }
            if byte == "\"" { quote = byte } else if byte == "{" { braces += 1 } else if byte == "}" { braces -= 1 }
            return byte != ">" && byte != "<" || braces > 0
        }
        guard close < rest.upperBound, source[close] == ">" else { return nil }
        name = source.string(rest.lowerBound..<nameEnd)
        end = close + 1
    }

    static func isHTML(_ name: String) -> Bool {
        blocks.contains(name.lowercased()) || inlines.contains(name.lowercased())
    }

    /// MDX components are capitalised. A word in capitals, as in `<CRLF>`, is notation.
    var isComponent: Bool { name.first?.isUppercase == true && name.contains(where: \.isLowercase) }
    var isBlock: Bool { Self.blocks.contains(name.lowercased()) }
    var holdsCode: Bool { ["pre", "script", "style", "artwork", "sourcecode", "svg"].contains(name.lowercased()) }
    /// Any other tag, such as `<token>`, is a placeholder in the text.
    var isMarkup: Bool { Self.isHTML(name) }

    private static let blocks: Set<String> = [
        "address", "article", "aside", "blockquote", "caption", "center", "dd", "details", "div", "dl", "dt", "figure",
        "figcaption", "footer", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "li", "main", "nav", "ol", "p",
        "pre",
        "section", "summary", "t", "table", "tbody", "td", "tfoot", "th", "thead", "tr", "ul", "script", "style",
        "artwork", "sourcecode", "svg",
    ]
    private static let inlines: Set<String> = [
        "a", "abbr", "b", "bcp14", "br", "cite", "code", "contact", "cref", "del", "dfn", "em", "font", "i", "img",
        "ins",
        "kbd",
        "mark", "q", "s", "samp", "small", "span", "spanx", "strike", "eref", "strong", "sub", "sup", "tt", "u", "var",
        "vspace", "xref",
    ]
}
