import MusterModel

/// A page break hides whether a blank line stood there. These rules guess it from the lines on either side.
extension TextPage {
    /// Whether the page's first line goes on from the last one of the page before.
    func runsOn(from last: TextLine, toPage page: Range<Int>) -> Bool {
        let first = lines[page.lowerBound]
        let second = lines[page].dropFirst().first.flatMap { $0.followsGap ? nil : $0 }
        return runsOn(from: last, to: first) && !opensEntry(first, over: second, after: last)
            && !headsColumns(first, over: second)
    }

    /// Underlined headings open a table, whose columns need not be those of the table before.
    private func headsColumns(_ first: TextLine, over second: TextLine?) -> Bool {
        guard let second, !isDrawn(first.range), gap(ofWidth: 2, in: first.range) != nil else { return false }
        return source[second.range.lowerBound] == "-" && TextTable.isRule(self, second.range)
    }

    private func runsOn(from last: TextLine, to next: TextLine) -> Bool {
        if source[last.range.lowerBound].isOne(of: "|+") && source[next.range.lowerBound].isOne(of: "|+") {
            return last.indent == next.indent
        }
        if next.indent == 0 && NumberedHeading(source, next.range) != nil { return false }
        if opensCaption(next) { return false }
        if last.followsGap, opensCaption(last) {
            return last.width > 55 && next.indent > 6 && !isDrawn(next.range) && gap(ofWidth: 3, in: next.range) == nil
        }
        // A grammar's alternatives.
        if source[next.range.lowerBound] == "|", next.indent > last.indent, opensGrammarRule(last.range) { return true }
        if isDrawn(last.range) && isDrawn(next.range) || closesBraces(last) && closesBraces(next) { return true }
        // A full line of words may end in a sign too: "... the server MUST return an <error>".
        let isOfWords = source[last.range.lowerBound].isLetter && isFull(last, ofWords: 6)
        let endsDrawing =
            !isOfWords && source[last.range.upperBound - 1].isOne(of: ">{}|+=") || source.has("---", in: last.range)
            || source.has("+-+", in: last.range)
            || source.has(" | ", in: last.range) && gap(ofWidth: 2, in: last.range) != nil
        if endsDrawing { return false }
        let marker = ListMarker(source, last.range)
        let hangs =
            next.indent > last.indent
            && (marker != nil || last.followsGap && last.indent > 0 && last.width > 55
                || hangsAfterWideSpace(next, under: last))
        // A paragraph's first line may be indented further than the rest.
        let outdents =
            next.indent < last.indent && last.followsGap && last.width > 55
            && source[next.range.lowerBound].isLowercaseLetter
        guard next.indent == last.indent || hangs || outdents else { return false }
        if last.followsGap && last.indent == 0 && NumberedHeading(source, last.range) != nil { return false }
        let opensLowercase = source[next.range.lowerBound].isLowercaseLetter
        if let nextMarker = ListMarker(source, next.range) {
            // A dash or a number may merely have wrapped, but not after a short line, nor with a wide space after it.
            let isSetOff = source[next.range.lowerBound + 1] == " " && nextMarker.content > next.range.lowerBound + 2
            return !SentenceEnd.closes(source, last.range) && marker == nil && !hangs && !isSetOff && last.width > 55
        }
        guard !SentenceEnd.closes(source, last.range) else {
            let endsLeadIn = source[last.range.upperBound - 1] == ":" && hadRoom(last, for: next, within: 60)
            return opensLowercase && source.wordCount(in: next.range) > 3 && !endsLeadIn
        }
        return opensLowercase
            || !(isFull(next, ofWords: 7) && hadRoom(last, for: next, within: marker == nil ? 45 : 64))
    }

    /// A line of prose that reaches the margin, and is not set in columns.
    private func isFull(_ line: TextLine, ofWords fewest: Int) -> Bool {
        line.width > 55 && source.wordCount(in: line.range) >= fewest && gap(ofWidth: 3, in: line.range) == nil
    }

    /// Whether a page opens with the term of a definition, which may stand in lower case or follow an open sentence.
    private func opensEntry(_ first: TextLine, over second: TextLine?, after last: TextLine) -> Bool {
        guard let second, first.indent == last.indent, source.wordCount(in: first.range) <= 2,
            source[first.range].allSatisfy({ $0.isLetterOrDigit || $0.isOne(of: "_- ") })
        else { return false }
        // "enum { dry, full } Level;", and then "dry" over its meaning.
        let hangs = second.indent > first.indent && source[second.range.lowerBound].isUppercaseLetter
        if hangs { return source[last.range.upperBound - 1].isOne(of: ".;") }
        // "Size:   Small" is a whole entry.
        let isLabelled = gap(ofWidth: 3, in: last.range).map { source[$0 - 1] == ":" } ?? false
        return last.followsGap && isLabelled
    }

    private func opensCaption(_ line: TextLine) -> Bool {
        (source.has(prefix: "Figure ", in: line.range) || source.has(prefix: "Table ", in: line.range))
            && source.has(": ", in: line.range.prefix(13))
    }

    /// It has strokes, or next to no letters: a line of boxes, of arrows, or of the bit numbers above a packet diagram.
    private func isDrawn(_ line: Range<Int>) -> Bool {
        let isBoxed = source[line.lowerBound] == "|" && source[line.upperBound - 1] == "|"
        let hasBars = isBoxed || source[line].count { $0.isOne(of: "|!") } >= 2 && gap(ofWidth: 2, in: line) != nil
        let isOpenField = source.has(prefix: "...", in: line) && source[line.upperBound - 1].isOne(of: ".|")
        return hasBars || isOpenField || source.has("---", in: line) || source.has("+-+", in: line)
            || line.count > 8 && !source[line].contains(where: \.isLetter)
    }

    private func closesBraces(_ line: TextLine) -> Bool { source[line.range.lowerBound] == "}" }

    /// The second line of a definition starts where the text after its term did.
    private func hangsAfterWideSpace(_ next: TextLine, under last: TextLine) -> Bool {
        guard let gap = gap(ofWidth: 2, in: last.range) else { return false }
        return last.indent + source.trimmed(gap..<last.range.upperBound).lowerBound - last.range.lowerBound
            == next.indent
    }

    /// A line that could have taken the next word was ended on purpose.
    private func hadRoom(_ last: TextLine, for next: TextLine, within width: Int) -> Bool {
        last.width + source.skip(in: next.range) { !$0.isBlank } - next.range.lowerBound < width
    }
}
