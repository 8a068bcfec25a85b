import MusterModel

/// Finds page headers and footers in Markdown that was converted from a paginated document. A converter may put each
/// of their three fields on a line of its own, and dress it as a link or a heading.
enum ConvertedFurniture {
    /// The indices of their lines.
    static func find(in source: [UInt8], lines: [Range<Int>]) -> Set<Int> {
        let filled = lines.indices.filter { !source.trimmed(lines[$0]).isEmpty }
        func field(_ place: Int) -> [UInt8]? {
            guard filled.indices.contains(place), lines[filled[place]].count <= 160 else { return nil }
            let text = plain(source, lines[filled[place]])
            return text.isEmpty || SentenceEnd.closes(text, text.indices) && !text.has(suffix: "al.", in: text.indices)
                ? nil : text
        }

        var found: Set<Int> = []
        var footers: [Int] = []
        for place in filled.indices where mayOpenFurniture(source, lines[filled[place]]) {
            guard let text = field(place) else { continue }
            if PageFurniture.isFooter(text, text.indices) {
                found.insert(filled[place])
                if text[0] == "[" { footers.append(place) }
            } else if PageFurniture.isHeader(text, text.indices) {
                found.insert(filled[place])
            } else if PageFurniture.opensHeader(text, text.indices), text.wordCount(in: text.indices) <= 2, place > 4,
                let last = (place + 1...place + 2).first(where: {
                    field($0).map { $0.count <= 60 && PageFurniture.endsInDate($0, $0.indices) } ?? false
                }),
                field(place + 1) != nil
            {
                found.formUnion(filled[place...last])
            }
        }

        // The author and the category stand before a lone page number: the same on each page, and brief.
        for distance in 1...2 {
            var counts: [[UInt8]: Int] = [:]
            for text in footers.compactMap({ field($0 - distance) }) { counts[text, default: 0] += 1 }
            footers = footers.filter { place in
                guard let text = field(place - distance), text.wordCount(in: text.indices) <= 5,
                    text[0].isUppercaseLetter
                else { return false }
                return footers.count == 1 || counts[text, default: 0] > 1
            }
            found.formUnion(footers.map { filled[$0 - distance] })
        }
        return found
    }

    private static func mayOpenFurniture(_ source: [UInt8], _ line: Range<Int>) -> Bool {
        let words = source.skip(in: line) { !$0.isLetter }..<line.upperBound
        return PageFurniture.opensHeader(source, words) || source.has("[Page", in: line.suffix(24))
    }

    private static func plain(_ source: [UInt8], _ line: Range<Int>) -> [UInt8] {
        var text = source[line].filter { !$0.isOne(of: "\\*#") }
        if let link = text.find(text: "](", in: text.indices),
            let open = text[..<link].lastIndex(of: UInt8(ascii: "[")), let close = text.find(")", in: link..<text.count)
        {
            text.removeSubrange(link...close)
            text.remove(at: open)
        }
        return Array(text[text.trimmed(text.indices)])
    }
}
