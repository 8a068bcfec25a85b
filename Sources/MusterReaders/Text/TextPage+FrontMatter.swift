import MusterModel

extension TextPage {
    /// Reads the name and the title from the first page.
    mutating func readTitlePage(into document: inout Document) {
        var index = 0
        while index < min(lines.count, 60), document.title.isEmpty {
            let run = run(from: index)
            index = run.upperBound
            let first = lines[run.lowerBound]
            if first.indent == 0, NumberedHeading(source, first.range) != nil { break }
            if CustomaryTitle.isKnown(source.string(first.range)) { break }
            for member in run where document.name.isEmpty { document.name = name(in: lines[member].range) ?? "" }
            if run.contains(where: isTitleBlockLine) || run.count > 4 { continue }
            guard !SentenceEnd.closes(source, bytes(of: run)) else { break }
            // The name stands under the title, as one word with hyphens.
            let nameLine = run.dropFirst().first {
                source.wordCount(in: lines[$0].range) == 1 && source[lines[$0].range].count { $0 == "-" } >= 2
                    && firstByte($0).isLowercaseLetter
            }
            if let nameLine, document.name.isEmpty { document.name = source.string(lines[nameLine].range) }
            let title = run.filter {
                $0 != nameLine
                    && (!source.has("draft-", in: lines[$0].range) || source.wordCount(in: lines[$0].range) > 1)
            }
            document.title = title.map { source.collapsedString(lines[$0].range) }.joined(separator: " ")
            // A first line at the margin may as well be the text itself, so it is read as both.
            guard first.indent > 3 || run.lowerBound > 0 else { continue }
            for member in run { lines[member].role = .frontMatter }
        }
        if document.name.isEmpty, index < lines.count { document.name = name(in: lines[index].range) ?? "" }
    }

    private func isTitleBlockLine(_ index: Int) -> Bool {
        let range = lines[index].range
        return gap(ofWidth: 5, in: range) != nil || source.has(suffix: "Working Group", in: range)
            || source.has(caselessPrefix: "request for comments", in: range) || lines[index].indent > 48
    }

    private func name(in line: Range<Int>) -> String? {
        if source.has(caselessPrefix: "request for comments", in: line) || source.has(prefix: "RFC", in: line) {
            let start = source.skip(in: line) { $0.isLetter || $0.isOne(of: " :#") }
            let digits = start..<source.skip(in: start..<line.upperBound) { $0.isDigit }
            return digits.isEmpty ? nil : "rfc" + source.string(digits)
        }
        return DocumentName.draft(in: source, line)
    }

    /// Marks the table of contents, whose entries look like headings.
    mutating func markContents() {
        var index = 0
        var isUnderHeading = false
        while index < lines.count {
            let run = run(from: index)
            index = run.upperBound
            let first = lines[run.lowerBound].range
            let isHeading =
                first.count <= 18
                && source.has(caselessPrefix: "contents", in: first.suffix(8))
                && CustomaryTitle.isContents(source.string(first))
            let entries = isHeading ? run.dropFirst() : run
            let hasLeaders = entries.contains {
                endsInLeader($0) && (isUnderHeading || isHeading || NumberedHeading(source, lines[$0].range) != nil)
            }
            let isEntries = hasLeaders || (isUnderHeading || isHeading) && isBareContents(entries)
            if isEntries { for member in entries { lines[member].role = .contents } }
            isUnderHeading = isHeading || isUnderHeading && isEntries
        }
    }

    private func endsInLeader(_ index: Int) -> Bool {
        guard lastByte(index).isDigit else { return false }
        let range = lines[index].range
        let page = source.skipBack(in: range) { $0.isDigit }
        let leader = source.skipBack(in: range.lowerBound..<page) { $0 == "." || $0 == " " }..<page
        // Three dots in a row are an ellipsis.
        let dots = source[leader].count { $0 == "." }
        return dots > 3 || dots == 3 && !source.has("...", in: leader)
    }

    private func isBareContents(_ run: Range<Int>) -> Bool {
        var numbered = 0
        for index in run where NumberedHeading(source, lines[index].range) != nil {
            numbered += 1
            if numbered >= 2 && numbered * 3 >= run.count { return true }
        }
        let paged = run.count { lastByte($0).isDigit && gap(ofWidth: 3, in: lines[$0].range.suffix(8)) != nil }
        return paged > 0 && paged * 2 >= run.count
    }
}
