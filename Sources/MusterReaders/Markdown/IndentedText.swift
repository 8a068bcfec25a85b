import MusterModel

/// Tells prose from code in what cmark took for an indented code block. Dialects indent the later paragraphs of a
/// definition or a callout further than CommonMark allows.
enum IndentedText {
    struct Piece {
        /// Without its common indentation.
        var text: [UInt8]
        var lineOffset: Int
        var isProse: Bool
    }

    /// The stretches of prose and of code, judged a paragraph at a time. Fenced code within prose stays with it.
    static func pieces(of text: [UInt8]) -> [Piece] {
        let lines = text.lineRanges()
        var stretches: [(lines: Range<Int>, isProse: Bool)] = []
        var start = 0
        var isFenced = false
        while start < lines.count {
            let end = lines[start...].firstIndex { text.trimmed($0).isEmpty } ?? lines.count
            if end > start {
                let fences = lines[start..<end].count {
                    text.has(prefix: "```", in: text.trimmed($0)) || text.has(prefix: "~~~", in: text.trimmed($0))
                }
                let isProse =
                    isFenced || fences > 0
                    || isProse(text, text.trimmed(lines[start].lowerBound..<lines[end - 1].upperBound))
                if fences % 2 == 1 { isFenced.toggle() }
                if let last = stretches.last, last.isProse == isProse {
                    stretches[stretches.count - 1].lines = last.lines.lowerBound..<end
                } else {
                    stretches.append((start..<end, isProse))
                }
            }
            start = end + 1
        }
        return stretches.map { stretch in
            let first = lines[stretch.lines.lowerBound]
            let margin = text.trimmed(first).lowerBound - first.lowerBound
            var piece: [UInt8] = []
            for line in lines[stretch.lines] {
                piece.append(text, text.skip(in: line.prefix(margin)) { $0.isBlank }..<line.upperBound)
                piece.append(.lineFeed)
            }
            return Piece(text: piece, lineOffset: stretch.lines.lowerBound, isProse: stretch.isProse)
        }
    }

    private static func isProse(_ text: [UInt8], _ range: Range<Int>) -> Bool {
        let marker = ListMarker(text, range)
        let body = (marker?.content ?? range.lowerBound)..<range.upperBound
        guard !body.isEmpty,
            text[body.lowerBound].isLetter || text[body.lowerBound].isOne(of: "\"`*_([")
                || text[body.lowerBound] >= 0x80
        else { return false }
        let codeSigns: [StaticString] = [" ; ", " // ", " /* ", "  # ", "::=", "  -- ", "{\n", ";\n", "--->"]
        if codeSigns.contains(where: { text.has($0, in: body) }) && !SentenceEnd.closes(text, body) { return false }
        let firstWord = text.skip(in: body) { !$0.isBlank }
        if text[orZero: text.skip(in: firstWord..<body.upperBound) { $0.isBlank }] == "=" { return false }
        let words = text[body].split(whereSeparator: \.isBlank)
        let plain = words.count { word in word.count { $0.isLetter } * 3 >= word.count * 2 }
        let lowerCase = words.count { $0.allSatisfy(\.isLowercaseLetter) }
        if marker != nil { return plain * 2 >= words.count }
        // A term alone on its line is followed by its definition's bullet.
        if text.has("\n+ ", in: body) { return true }
        return plain * 2 >= words.count
            && (SentenceEnd.closes(text, body) ? lowerCase >= 1 : lowerCase * 2 >= words.count && words.count >= 5)
    }
}
