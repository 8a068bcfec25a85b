import MusterModel

/// A heading of RFC text.
struct TextHeading {
    var number: String?
    var title: String
    var level: Int
    /// The lines that it takes up. None for a numbered paragraph, whose text is the section's first.
    var lines: Range<Int>
    /// Where the text after the number starts.
    var textStart: Int = 0
}

extension TextPage {
    /// A line that starts as a heading does, with the lines up to the next gap.
    private struct NumberedRun {
        let heading: NumberedHeading
        let run: Range<Int>
    }

    /// The headings, in order.
    func findHeadings() -> [TextHeading] {
        var numbered: [NumberedRun] = []
        numbered.reserveCapacity(lines.count / 16)
        var others: [Int] = []
        var flush = 0
        var index = 0
        while index < lines.count {
            let run = run(from: index)
            index = run.upperBound
            let line = lines[run.lowerBound]
            guard line.role == .prose else { continue }
            if line.indent == 0 && run.count > 1 { flush += run.count }
            if let heading = NumberedHeading(source, line.range) {
                numbered.append(NumberedRun(heading: heading, run: run))
                if run.count > 1 { numbered += stackedHeadings(under: heading, in: run) }
            } else if firstByte(run.lowerBound).isUppercaseLetter, line.range.count < 70,
                run.count == 1 || isUnderlined(run.lowerBound)
            {
                others.append(run.lowerBound)
            }
        }

        let usesMargin =
            numbered.count { lines[$0.run.lowerBound].indent == 0 && $0.heading.path.count == 1 } >= 2
            || numbered.first.map { lines[$0.run.lowerBound].indent == 0 && $0.heading.path == [1] } == true
        var candidates: [Outline.Candidate] = []
        var drafts: [TextHeading] = []
        candidates.reserveCapacity(numbered.count)
        drafts.reserveCapacity(numbered.count)
        for line in numbered {
            let draft = draft(line.heading, run: line.run)
            guard let weight = weight(of: line.heading, draft: draft, usesMargin: usesMargin) else { continue }
            candidates.append(Outline.Candidate(path: line.heading.path, weight: weight))
            drafts.append(draft)
        }
        let chosen = Outline.choose(from: candidates).map { drafts[$0] }
        let unnumbered = others.compactMap {
            unnumberedHeading(at: $0, among: chosen, bodyIsFlush: flush * 3 > lines.count)
        }
        var headings = chosen + unnumbered
        headings.sort { $0.lines.lowerBound < $1.lines.lowerBound }
        return headings
    }

    /// Subheadings that stand straight under their parent, with no blank line between.
    private func stackedHeadings(under parent: NumberedHeading, in run: Range<Int>) -> [NumberedRun] {
        guard run.count > 1, let child = NumberedHeading(source, lines[run.lowerBound + 1].range),
            child.path.dropLast().elementsEqual(parent.path)
        else { return [] }
        return [NumberedRun(heading: child, run: run.dropFirst())] + stackedHeadings(under: child, in: run.dropFirst())
    }

    private func draft(_ heading: NumberedHeading, run: Range<Int>) -> TextHeading {
        let start = run.lowerBound
        let first = lines[start]
        let titleColumn = first.indent + heading.title.lowerBound - first.range.lowerBound
        var end = start + 1
        var isTitle = NumberedHeading.isTitle(source, heading.title)
        if run.count > 1, !isUnderlined(start), NumberedHeading(source, lines[start + 1].range) == nil {
            let nextWord = source.skip(in: lines[end].range) { !$0.isBlank } - lines[end].range.lowerBound
            let wraps =
                first.width + nextWord >= 62 || firstByte(end).isLowercaseLetter
                || lines[end].indent == titleColumn && titleColumn > 3
            if wraps || heading.title.isEmpty && run.count == 2 {
                let whole = heading.title.lowerBound..<lines[run.upperBound - 1].range.upperBound
                isTitle =
                    run.count <= 3 && !lastByte(run.upperBound - 1).isOne(of: ".:,;")
                    && source.wordCount(in: whole) <= 24
                end = run.upperBound
            }
        }
        guard isTitle else {
            return TextHeading(
                number: heading.number, title: "", level: heading.path.count, lines: start..<start,
                textStart: heading.title.lowerBound)
        }
        var title = source.collapsedString(heading.title)
        for index in start + 1..<end {
            title += (title.isEmpty || title.hasSuffix("-") ? "" : " ") + source.collapsedString(lines[index].range)
        }
        if isUnderlined(end - 1) { end += 1 }
        return TextHeading(number: heading.number, title: title, level: heading.path.count, lines: start..<end)
    }

    private func weight(of heading: NumberedHeading, draft: TextHeading, usesMargin: Bool) -> Int? {
        let line = lines[draft.lines.lowerBound]
        let isTitle = !draft.lines.isEmpty
        let isCompound = heading.path.count > 1 || heading.isLabelled
        if line.indent == 0 {
            if isTitle { return isCompound ? Outline.gapPenalty + 2 : 4 }
            return heading.isLabelled ? nil : isCompound ? 2 : 1
        }
        guard isTitle, gap(ofWidth: 4, in: heading.title) == nil else { return nil }
        let isCapitals = !source[heading.title].contains(where: \.isLowercaseLetter)
        let isCentred = line.indent >= 10 && abs(line.indent + line.width - 72) <= 8
        if isCentred && (isCapitals || heading.isLabelled || !usesMargin) { return 3 }
        if isCompound { return heading.isLabelled && usesMargin ? nil : 2 }
        return usesMargin ? nil : 1
    }

    /// Between numbered sections, only a customary title is taken for a heading: any other lone line there is a label,
    /// and the requirements under it are better known by their section's number.
    private func unnumberedHeading(at index: Int, among numbered: [TextHeading], bodyIsFlush: Bool) -> TextHeading? {
        let line = lines[index]
        let isOutside = index < numbered.first?.lines.lowerBound ?? .max || index > numbered.last?.lines.lowerBound ?? 0
        guard line.indent == 0 || numbered.isEmpty || line.indent >= 20 && isOutside,
            NumberedHeading.isTitle(source, line.range)
        else { return nil }
        let title = source.collapsedString(line.range)
        let headsIndentedText =
            !bodyIsFlush && line.indent == 0 && index + 1 < lines.count && lines[index + 1].indent > 0
        let standsOut =
            (headsIndentedText || isUnderlined(index)) && !lastByte(index).isOne(of: ".:{")
            && gap(ofWidth: 3, in: line.range) == nil
        guard CustomaryTitle.isKnown(title) || isOutside && standsOut else { return nil }
        return TextHeading(number: nil, title: title, level: 1, lines: index..<index + (isUnderlined(index) ? 2 : 1))
    }

    private func isUnderlined(_ index: Int) -> Bool {
        guard index + 1 < lines.count, !lines[index + 1].followsGap, firstByte(index + 1).isOne(of: "-=") else {
            return false
        }
        let range = lines[index + 1].range
        return range.count >= 3 && source.skip(in: range) { $0 == source[range.lowerBound] } == range.upperBound
    }
}
