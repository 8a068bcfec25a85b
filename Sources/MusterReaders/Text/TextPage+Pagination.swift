import MusterModel

extension TextPage {
    /// Takes out running headers and footers, and closes the gap where a paragraph runs on to the next page.
    mutating func removePageFurniture(noting builder: inout DocumentBuilder) {
        let isFurniture = findFurniture()
        var kept: [TextLine] = []
        kept.reserveCapacity(lines.count)
        var tops = pageTops[...]
        var (start, followsFurniture) = (0, false)
        while start < lines.count {
            if isFurniture[start] {
                builder.omit(lines: lines[start].number, lines[start].number, as: .pageFurniture)
                (start, followsFurniture) = (start + 1, true)
                continue
            }
            while let top = tops.first, top <= start { (tops, followsFurniture) = (tops.dropFirst(), true) }
            let endOfPage = min(tops.first ?? .max, lines.count)
            let end = (start..<endOfPage).first { isFurniture[$0] } ?? endOfPage
            var first = lines[start]
            if followsFurniture {
                let second = start + 1 < end && !lines[start + 1].followsGap ? lines[start + 1] : nil
                first.followsGap =
                    kept.last.map { !runsOn(from: $0, to: first) || opensEntry(first, over: second, after: $0) } ?? true
            }
            kept.append(first)
            kept += lines[start + 1..<end]
            (start, followsFurniture) = (end, false)
        }
        (lines, pageTops) = (kept, [])
    }

    private func findFurniture() -> [Bool] {
        var isFurniture = [Bool](repeating: false, count: lines.count)
        var tops = pageTops
        for index in lines.indices {
            let range = lines[index].range
            let last = lastByte(index)
            if last == "]" || firstByte(index) == "[", PageFurniture.isFooter(source, range) {
                isFurniture[index] = true
                tops.append(index + 1)
            } else if last.isDigit, lines[index].indent == 0, PageFurniture.isHeader(source, range),
                gap(ofWidth: 2, in: range) != nil
            {
                isFurniture[index] = true
            }
        }
        tops.sort()
        // Other layouts are known by their place and by standing there again and again.
        let edges = tops.indices.filter {
            tops[$0] > 0 && tops[$0] <= lines.count && ($0 == 0 || tops[$0 - 1] != tops[$0])
        }.map { tops[$0] }
        markRecurring(edges.map { $0 - 1 }, step: -1, in: &isFurniture)
        markRecurring(edges, step: 1, in: &isFurniture)
        return isFurniture
    }

    /// Marks the lines at page edges that recur, page numbers aside, with up to two lines that adjoin them.
    private func markRecurring(_ edges: [Int], step: Int, in isFurniture: inout [Bool]) {
        let unknown = edges.filter { $0 < lines.count && !isFurniture[$0] }
        var counts: [Int: Int] = [:]
        for index in unknown { counts[shape(index), default: 0] += 1 }
        for index in unknown {
            let range = lines[index].range
            let recurs =
                counts[shape(index), default: 0] >= max(3, edges.count / 5) && !SentenceEnd.closes(source, range)
            let isDatedHeader =
                step > 0 && gap(ofWidth: 3, in: range) != nil
                && (PageFurniture.endsInDate(source, range) || PageFurniture.opensHeader(source, range))
            // In a short document, a header is known by its spread from margin to margin after a footer.
            let isSpread =
                step > 0 && isFurniture[index - 1] && lines[index].indent == 0 && range.count >= 60
                && gap(ofWidth: 5, in: range) != nil && self.run(from: index).count == 1
                && !SentenceEnd.closes(source, range)
            guard recurs || isDatedHeader || isSpread else { continue }
            var run = index..<index + 1
            if step > 0 { run = self.run(from: index) }
            // A longer run is a header with the body straight under it.
            let isAllHeader =
                run.count <= 3 && !SentenceEnd.closes(source, bytes(of: run)) && !PageFurniture.isHeader(source, range)
            for member in isAllHeader ? run : index..<index + 1 { isFurniture[member] = true }
        }
    }

    private func shape(_ index: Int) -> Int {
        source[lines[index].range].reduce(0) { $1.isDigit || $1.isBlank ? $0 : $0 &* 31 &+ Int($1) }
    }

    /// A page break hides whether a blank line stood there. This guesses that none did.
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
        let isOfWords =
            last.width > 55 && source[last.range.lowerBound].isLetter && source.wordCount(in: last.range) >= 6
            && gap(ofWidth: 3, in: last.range) == nil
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
        let isFullLineOfWords =
            next.width > 55 && source.wordCount(in: next.range) >= 7 && gap(ofWidth: 3, in: next.range) == nil
        return opensLowercase || !(isFullLineOfWords && hadRoom(last, for: next, within: marker == nil ? 45 : 64))
    }

    /// Whether a page opens with the term of a definition, which may stand in lower case or follow an open sentence.
    private func opensEntry(_ first: TextLine, over second: TextLine?, after last: TextLine) -> Bool {
        guard let second, first.indent == last.indent, source.wordCount(in: first.range) <= 2,
            source[first.range].allSatisfy({ $0.isLetterOrDigit || $0.isOne(of: "_- ") })
        else { return false }
        // "enum { dry, full } Level;", and then "dry" over its meaning.
        let hangs = second.indent > first.indent && source[second.range.lowerBound].isUppercaseLetter
        if hangs { return source[last.range.upperBound - 1].isOne(of: ".;") }
        // "Status:   Optional" is a whole entry.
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

    /// Closes a gap in the middle of a sentence, as double spacing and text copied from a PDF have them.
    mutating func joinSplitParagraphs() {
        for index in lines.indices.dropFirst() where lines[index].followsGap && firstByte(index).isLowercaseLetter {
            let (last, next) = (lines[index - 1], lines[index])
            guard last.width > 55, last.indent == next.indent, lastByte(index - 1).isLetter,
                source[orZero: next.range.lowerBound + 1].isLetter,
                gap(ofWidth: 4, in: next.range) == nil,
                source.wordCount(in: next.range) > 3 || SentenceEnd.closes(source, next.range),
                !opensGrammarRule(next.range)
            else { continue }
            lines[index].followsGap = false
        }
    }

    /// Takes the bar from the margin of asides, block quotes and changed lines.
    mutating func unwrapAsides() {
        guard source.has("|", in: source.indices) else { return }
        var index = 0
        while let barred = (index..<lines.count).first(where: { firstByte($0) == "|" }) {
            let run = run(from: (index...barred).last { lines[$0].followsGap } ?? index)
            index = run.upperBound
            let isAside = run.allSatisfy(isAsideLine)
            // A bar in the first column marks a changed line, among others that have none.
            for member in run where isAside || lines[member].indent == 0 && isAsideLine(member) {
                let old = lines[member].range
                lines[member].range = source.trimmed(old.lowerBound + 1..<old.upperBound)
                lines[member].indent += lines[member].range.lowerBound - old.lowerBound
                if member > run.lowerBound, lines[member - 1].range.isEmpty { lines[member].followsGap = true }
            }
        }
        lines.removeAll { $0.range.isEmpty }
    }

    private func isAsideLine(_ index: Int) -> Bool {
        let range = lines[index].range
        return firstByte(index) == "|" && source.find("|", in: range.dropFirst()) == nil
    }

    /// In text saved from a browser or a word processor, each line is a whole paragraph.
    mutating func separateUnwrappedLines() {
        guard lines.contains(where: { $0.range.count > 130 }) else { return }
        var long = 0
        var wrapped = 0
        for index in lines.indices where lines[index].range.count > 60 {
            let continues =
                index + 1 < lines.count && !lines[index + 1].followsGap && firstByte(index + 1).isLowercaseLetter
            if continues { wrapped += 1 } else if lines[index].range.count > 130 { long += 1 }
        }
        guard long > wrapped * 4 else { return }
        for index in lines.indices.dropFirst() where !firstByte(index).isOne(of: "|+") {
            let runsOn =
                firstByte(index).isLowercaseLetter && !SentenceEnd.closes(source, lines[index - 1].range)
                && lines[index].indent == lines[index - 1].indent
            if !runsOn { lines[index].followsGap = true }
        }
    }
}
