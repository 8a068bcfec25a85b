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
                first.followsGap = !(kept.last.map { runsOn(from: $0, toPage: start..<end) } ?? false)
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

}
