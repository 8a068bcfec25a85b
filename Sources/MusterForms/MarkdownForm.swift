import MusterModel

/// Reads the Markdown of `muster checklist`, whose rows are list items like this one:
///
///     - [x] The server **MUST** reply.<!-- MUST 3fa91c07be52-1d4e --><br>`server-reply` · Answer: Yes · a note
enum MarkdownForm {
    /// What people put between an answer and its note. After a comma or a "but", the answer would be in doubt.
    private static var noteSeparators: [StaticString] {
        ["·", " - ", " -- ", "–", "—", "\n", "<br>", "Note:", "note:"]
    }

    static func read(_ text: [UInt8], into builder: inout FormBuilder) {
        var item: (line: Int, bytes: [UInt8], isStamped: Bool)?
        var (section, origin): (String?, [String]) = (nil, [])
        func finishItem() {
            guard let (line, bytes, isStamped) = item else { return }
            guard var fields = fields(of: bytes, line: line) else {
                guard isStamped else { return }
                builder.isForm = true
                let problem = "this row has lost its id or its 'Answer:'; end it with `id` · Answer: and the answer"
                return builder.report(problem, in: FormBuilder.Fields(line: line))
            }
            (fields[.section], fields[.role], fields[.spec]) = (section, origin.first, origin.dropFirst().first)
            builder.add(fields)
        }
        let lines = text.withLineFeeds.split(omittingEmptySubsequences: false) { $0.isOne(of: "\r\n") }
        for (index, bytes) in lines.enumerated() {
            let line = Array(bytes)
            let content = line.trimmed(line.indices)
            if content.isEmpty { continue }
            let isListed = line[content.lowerBound].isOne(of: "-*+") && line.has(prefix: " ", in: content.dropFirst())
            let isStamped = hasStamp(line)
            let hasBox = isListed && line.has(prefix: " [", in: content.dropFirst())
            let isRowWithoutBox = isStamped ? item?.isStamped != false : isListed && idAndAnswer(in: line) != nil
            let startsItem = hasBox || isRowWithoutBox
            let followsDirectly = index > 0 && !lines[index - 1].allSatisfy(\.isBlank)
            let startsBlock = startsItem || line[0] == "#" || line.has(prefix: "- ", in: line.indices)
            if !startsBlock, item != nil, followsDirectly || content.lowerBound > 0 {
                item?.bytes += [UInt8.lineFeed] + Array(line[content])
                if isStamped { item?.isStamped = true }
                continue
            }
            finishItem()
            item = startsItem || isStamped ? (index + 1, Array(line[content]), isStamped) : nil
            if line[0] == "#" { section = sectionName(in: line) }
            if line.has(prefix: "Product:", in: content) { builder.name(product: plain(line, content.dropFirst(8))) }
            if line.has(prefix: "<!-- muster form: ", in: content) {
                origin = plain(line, content.dropFirst(18).dropLast(3)).split(separator: "·").map(String.init)
            }
        }
        finishItem()
    }

    private static func hasStamp(_ line: [UInt8]) -> Bool {
        guard let start = line.find(text: "<!--", in: line.indices),
            let end = line.find(text: "-->", in: start..<line.count)
        else { return false }
        return FormStamp(line.string(start..<end)) != nil
    }

    /// What stands between the brackets that open a row, if it still has them, and where its statement starts.
    private static func box(in item: [UInt8], before end: Int) -> (text: String?, statement: Int) {
        let start = item.skip(in: 0..<end) { $0.isOne(of: "-*+>.)0123456789 \\") }
        guard item.has(prefix: "[", in: start..<end), let close = item.find("]", in: start..<end) else {
            return (nil, item.skip(in: 0..<end) { $0.isOne(of: "-+ ") })
        }
        return (item.string(start + 1..<close).filter { $0 != "\\" }.trimmedOrNil, close + 1)
    }

    /// A written answer wins over a tick. A word in the box that says something else leaves the answer unclear.
    private static func answer(written: String?, box: String?) -> String? {
        let isStale = written?.hasPrefix("stale (was") == true
        guard let box else { return isStale ? nil : written }
        if ["x", "X", "✓", "✔", "✔\u{FE0F}"].contains(box) { return isStale ? nil : written ?? "Yes" }
        guard let written, !isStale else { return box }
        return Assessment(words: box) == Assessment(words: written) ? written : "[\(box)] \(written)"
    }

    /// Nil for a list item that is no row of the form.
    private static func fields(of item: [UInt8], line: Int) -> FormBuilder.Fields? {
        guard let (id, answer) = idAndAnswer(in: item) else { return nil }
        var fields = FormBuilder.Fields(line: line)
        fields[.id] = item.string(id)
        let box = box(in: item, before: id.lowerBound)
        var statement = box.statement..<max(id.lowerBound - 1, box.statement)
        if let comment = item.find(text: "<!--", in: statement) {
            let end = item.find(text: "-->", in: comment..<statement.upperBound) ?? statement.upperBound
            fields[.wording] = item.string(comment..<end)
            statement = statement.lowerBound..<comment
        }
        if let address = item.find(text: "](https://", in: statement),
            let link = item[statement.lowerBound..<address].lastIndex(of: UInt8(ascii: "("))
        {
            statement = statement.lowerBound..<link
        }
        let pieces = item[statement].split(separator: UInt8(ascii: "*")).map { String(decoding: $0, as: UTF8.self) }
        fields[.keyword] = pieces.dropFirst().first { Keyword(rawValue: $0.uppercased()) != nil }
        fields[.requirement] = plain(item, statement, withoutMarks: true)

        // What follows is another requirement's note, which muster put there.
        let said = answer..<(item.find(text: "<br>From `", in: answer..<item.count) ?? item.count)
        let words = item.skip(in: said, while: \.isBlank)..<said.upperBound
        let separator = noteSeparators.compactMap { mark in
            item.find(text: mark, in: words).map { $0..<$0 + mark.utf8CodeUnitCount }
        }.min { $0.lowerBound < $1.lowerBound }
        let head = plain(item, words.lowerBound..<(separator?.lowerBound ?? said.upperBound), withoutMarks: true)
        fields[.answer] = Self.answer(written: head.filter { $0 != "_" }.trimmedOrNil, box: box.text)
        if let separator {
            let note = item.trimmed(separator.upperBound..<said.upperBound)
            fields[.note] = plain(item, note.dropFirst(item.has(caselessPrefix: "note:", in: note) ? 5 : 0))
        }
        return fields
    }

    /// The code span that "Answer:" follows, in any case, and where the answer starts.
    private static func idAndAnswer(in item: [UInt8]) -> (id: Range<Int>, answer: Int)? {
        var start = 0
        func isLabel(at index: Int) -> Bool { item.has(caselessPrefix: "answer:", in: index..<item.count) }
        while let label = (start..<item.count).first(where: isLabel) {
            let end = item.skipBack(in: start..<label) { $0 != "`" && !$0.isLetterOrDigit } - 1
            if end > start, item[end] == "`", let opening = item[start..<end].lastIndex(of: UInt8(ascii: "`")) {
                return (opening + 1..<end, label + "Answer:".utf8.count)
            }
            start = label + 1
        }
        return nil
    }

    /// "7.3" from "## 7.3 Loopback (in Redirects)", or the title where there is no number.
    private static func sectionName(in heading: [UInt8]) -> String {
        let label = plain(heading, heading.skip(in: heading.indices) { $0.isOne(of: "# ") }..<heading.count)
        return label.first?.isNumber == true ? String(label.prefix { $0 != " " }) : label
    }

    /// Without Markdown's escapes. Empty for the line of underscores that stands for a blank.
    private static func plain(_ text: [UInt8], _ range: Range<Int>, withoutMarks: Bool = false) -> String {
        var (result, index): ([UInt8], Int) = ([], range.lowerBound)
        while index < range.upperBound {
            let (byte, next) = (text[index], text[orZero: index + 1])
            let rest = index..<range.upperBound
            if byte == "\\", next.isOne(of: "\\`*_[]|~$#-+=.)") {
                result.append(next)
                index += 1
            } else if withoutMarks, let tag = tags.first(where: { text.has(prefix: $0, in: rest) }) {
                result.append(.space)
                index += tag.utf8CodeUnitCount - 1
            } else if !withoutMarks || !byte.isOne(of: "*`") {
                result.append(byte)
            }
            index += 1
        }
        return result.allSatisfy { $0.isOne(of: "_ ") } ? "" : String(decoding: result, as: UTF8.self).withoutEntities
    }

    private static var tags: [StaticString] { ["<br>", "<code>", "</code>", "&emsp;"] }
}
