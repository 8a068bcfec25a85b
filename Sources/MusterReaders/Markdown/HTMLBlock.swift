import MusterModel

/// A block of raw HTML or MDX as Markdown, line for line: tags give way to the marks of paragraphs, items and cells.
struct HTMLBlock {
    private(set) var markdown: [UInt8] = []
    private(set) var omissions: [Omission] = []
    private(set) var warnings: [Diagnostic] = []
    private var line: Int

    /// These stay, for the pass after cmark to make spans of.
    private static let spanTags: Set<String> = ["a", "code", "tt", "kbd", "samp", "sup", "del", "s", "strike", "cref"]

    init(_ html: [UInt8], line firstLine: Int) {
        line = firstLine
        var position = 0
        var startsRow = true
        var isInCell = false
        var isInHeader = false
        while position < html.count {
            let rest = position..<html.count
            if html.has(prefix: "<!--", in: rest) {
                position = skip(html, rest, through: html.find(text: "-->", in: rest).map { $0 + 3 }, as: .comment)
            } else if let tag = MarkupTag(html, rest) {
                let name = tag.name.lowercased()
                if tag.holdsCode && !tag.isClosing {
                    position = skip(html, rest, through: Self.end(of: tag, in: html), as: .code)
                    continue
                }
                if !tag.isClosing && (name == "td" || name == "th") {
                    markdown.append(
                        !startsRow ? Sentinel.cellBreak : name == "th" ? Sentinel.headerRowStart : Sentinel.rowStart)
                    (startsRow, isInCell, isInHeader) = (false, true, name == "th")
                } else if name == "tr" || name == "table" {
                    markdown.append(Sentinel.paragraphBreak)
                    (startsRow, isInCell) = (true, false)
                } else if name == "br" || tag.isBlock && isInCell {
                    let followsText = tag.isBlock ? markdown.cellHasText : SentenceEnd.isAtLineBreak(inCell: markdown)
                    markdown.append(isInCell && !isInHeader && followsText ? Sentinel.breakInCell : .space)
                } else if name == "ul" || name == "ol" {
                    markdown.append(tag.isClosing ? Sentinel.listEnd : Sentinel.listStart)
                } else if tag.isBlock, !isInCell, name != "p" || markdown.last != Sentinel.itemStart {
                    markdown.append(name == "li" && !tag.isClosing ? Sentinel.itemStart : Sentinel.paragraphBreak)
                } else if Self.spanTags.contains(name) {
                    // A tag that opens a line would make cmark see raw HTML once more.
                    if markdown.last ?? .lineFeed == .lineFeed { markdown.append(Sentinel.filler) }
                    markdown += html[position..<tag.end].lazy.map { max($0, .space) }
                }
                position = skip(html, rest, through: tag.end, as: .markup)
            } else {
                append(html[position])
                position += 1
            }
        }
    }

    private static func end(of tag: MarkupTag, in html: [UInt8]) -> Int? {
        var position = tag.end
        while let close = html.find(text: "</", in: position..<html.count) {
            if let closing = MarkupTag(html, close..<html.count), closing.name == tag.name { return closing.end }
            position = close + 2
        }
        return nil
    }

    private mutating func append(_ byte: UInt8) {
        let startsLine = markdown.last ?? .lineFeed == .lineFeed
        if byte == "\n" {
            line += 1
            // An empty line would end the paragraph in the middle of a row.
            if startsLine { markdown.append(Sentinel.filler) }
        }
        if byte == "<" {
            markdown += "&lt;".utf8
        } else if byte == "\n" || !(startsLine && byte.isBlank) {
            markdown.append(byte)
        }
    }

    private mutating func skip(_ html: [UInt8], _ rest: Range<Int>, through end: Int?, as reason: Exclusion.Reason)
        -> Int
    {
        let first = line
        if end == nil {
            warnings.append(UnreadContent.neverClosed(reason == .comment ? "comment" : "element", line: line))
        }
        for byte in html[rest.lowerBound..<(end ?? rest.upperBound)] where byte == "\n" { append(byte) }
        if reason != .markup || html.hasKeyword(in: rest.lowerBound..<(end ?? rest.upperBound)) {
            omissions.append(Omission(lines: first...line, reason: reason))
        }
        return end ?? rest.upperBound
    }
}
