import MusterModel

extension TextPage {
    /// Marks each caption, and as code the figure above it, which may have no other sign of being one.
    mutating func markCaptions(headings: [TextHeading]) {
        var floor = 0
        var upcoming = headings[...]
        for index in lines.indices where lines[index].followsGap && firstByte(index).isOne(of: "FT") {
            guard lines[index].role == .prose, let caption = caption(at: index) else { continue }
            while let heading = upcoming.first, heading.lines.lowerBound <= index {
                floor = max(floor, heading.lines.upperBound, heading.lines.lowerBound + 1)
                upcoming.removeFirst()
            }
            guard floor <= index else { continue }
            let run = run(from: index)
            if !caption.isOfTable { markFigure(within: floor..<index) }
            for member in run { lines[member].role = .caption }
            floor = run.upperBound
        }
    }

    func caption(at index: Int) -> WrittenCaption? {
        let first = lines[index].range
        guard source.has(prefix: "Figure ", in: first) || source.has(prefix: "Table ", in: first) else { return nil }
        let run = run(from: index)
        guard run.count <= 3 else { return nil }
        let text = bytes(of: run)
        // At the margin of the body, "Figure 3.  The client then ..." ends a sentence from the page before.
        let isProse = lines[index].indent <= 3 && SentenceEnd.closes(source, text) && !source.has(":", in: first)
        return isProse ? nil : WrittenCaption(source, text)
    }

    /// Walks up from a caption until prose comes.
    private mutating func markFigure(within reach: Range<Int>) {
        var end = reach.upperBound
        while end > reach.lowerBound {
            var start = end - 1
            while start > reach.lowerBound, !lines[start].followsGap { start -= 1 }
            guard belongsToFigure(start..<end) else { return }
            for member in start..<end { lines[member].role = .code }
            end = start
        }
    }

    private func belongsToFigure(_ run: Range<Int>) -> Bool {
        if run.allSatisfy({ lines[$0].role == .code }) { return true }
        guard run.allSatisfy({ lines[$0].role == .code || lines[$0].role == .prose }) else { return false }
        let text = bytes(of: run)
        if source.hasKeyword(in: text) { return false }
        let first = lines[run.lowerBound].range
        let opensWithWords = ListMarker(source, first) != nil || gap(ofWidth: 3, in: first) == nil
        let unbracketed = text.lowerBound..<source.skipBack(in: text) { $0.isOne(of: "\")]") }
        let isSentence = SentenceEnd.closes(source, text) && !source.has(suffix: "...", in: unbracketed)
        return !(opensWithWords && isSentence && source.wordCount(in: text) >= 3)
    }
}
