import MusterModel

/// Reads the page of `muster checklist`, as its own button or the browser saves it. The page keeps each answer in the
/// attributes of its controls, so that both are the same.
struct PageForm {
    private struct Tag {
        /// With a slash in front where it closes an element.
        var name: String
        var attributes: [String: String] = [:]
    }

    private let text: [UInt8]
    private var position = 0
    private var line = 1

    static func read(_ text: [UInt8], into builder: inout FormBuilder) {
        var page = PageForm(text: text)
        var row: FormBuilder.Fields?
        while let tag = page.nextTag() {
            let attributes = tag.attributes
            switch tag.name {
            case "script", "style": _ = page.content(of: tag.name)
            case "article" where attributes["data-id"] != nil:
                var fields = FormBuilder.Fields(line: page.line)
                for field in FormBuilder.Field.allCases { fields[field] = attributes["data-" + field.rawValue] }
                // These two are for the page's filters.
                (fields[.answer], fields[.role]) = (nil, attributes["data-for"])
                row = fields
            case "input" where attributes["name"] == "product": builder.name(product: attributes["value"])
            case "input" where attributes["type"] == "radio" && attributes["checked"] != nil:
                let answers = [row?[.answer], attributes["value"]].compactMap { $0 }
                row?[.answer] = answers.joined(separator: " and ")
            case "textarea":
                let note = page.content(of: tag.name)
                row?[.note] = note
            case "/article":
                if let row { builder.add(row) }
                row = nil
            default: break
            }
        }
        if let row { builder.report("the page ends in the middle of this row; ask for it again", in: row) }
    }

    private mutating func nextTag() -> Tag? {
        guard let start = text.find("<", in: position..<text.count) else { return nil }
        move(to: start + 1)
        if text.has(prefix: "!--", in: position..<text.count) {
            move(to: text.find(text: "-->", in: position..<text.count) ?? text.count)
            return Tag(name: "")
        }
        var tag = Tag(name: take { !$0.isBlank && $0 != ">" }.lowercased())
        while true {
            _ = take { $0.isBlank || $0 == "/" }
            guard position < text.count, text[position] != ">" else { return tag }
            let name = take { !$0.isBlank && !$0.isOne(of: "=>") }.lowercased()
            tag.attributes[name] = text[orZero: position] == "=" ? attributeValue() : ""
        }
    }

    private mutating func attributeValue() -> String {
        move(to: position + 1)
        let quote = text[orZero: position]
        guard quote.isOne(of: "\"'") else { return take { !$0.isBlank && $0 != ">" }.withoutEntities }
        move(to: position + 1)
        defer { move(to: position + 1) }
        return take { $0 != quote }.withoutEntities
    }

    /// The text up to the end of an element that holds no others.
    private mutating func content(of name: String) -> String {
        let (start, closing) = (min(position + 1, text.count), Array("</\(name)".utf8))
        let end = text[start...].indices.first {
            text[$0] == "<" && text[$0...].lazy.map(\.lowercasedLetter).starts(with: closing)
        }
        move(to: end ?? text.count)
        return String(decoding: Array(text[start..<position]).withLineFeeds, as: UTF8.self).withoutEntities
    }

    private mutating func take(while belongs: (UInt8) -> Bool) -> String {
        let start = position
        move(to: text.skip(in: position..<text.count, while: belongs))
        return text.string(start..<position)
    }

    private mutating func move(to index: Int) {
        let end = min(index, text.count)
        line += text[position..<end].count { $0 == .lineFeed }
        position = end
    }
}

extension String {
    /// With the characters for the references that muster and browsers write.
    var withoutEntities: String {
        let named: [Substring: Unicode.Scalar] = ["amp": "&", "lt": "<", "gt": ">", "quot": "\"", "nbsp": "\u{A0}"]
        let pieces = utf8.split(separator: UInt8(ascii: "&"), omittingEmptySubsequences: false)
        return pieces.enumerated().map { index, piece in
            let whole = String(decoding: piece, as: UTF8.self)
            guard index > 0 else { return whole }
            guard let end = piece.prefix(10).firstIndex(of: UInt8(ascii: ";")) else { return "&" + whole }
            let name = Substring(decoding: piece[..<end], as: UTF8.self)
            let number = name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
            guard let scalar = name.hasPrefix("#") ? number.flatMap(Unicode.Scalar.init) : named[name] else {
                return "&" + whole
            }
            return String(scalar) + String(decoding: piece[end...].dropFirst(), as: UTF8.self)
        }.joined()
    }
}
