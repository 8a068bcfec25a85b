import MusterModel

/// The markers that tracing tools put above a rule: tracey's `r[frame.size]` and OpenFastTrace's `req~frame-size~1`.
struct TracingMarkers {
    private let document: Document
    private let text: [UInt8]

    init(_ document: Document) {
        self.document = document
        text = document.text
    }

    func find(at openings: [Int]) -> [WrittenMarks.Found] {
        var found: [WrittenMarks.Found] = []
        for opening in openings {
            guard let marker = text[opening] == "[" ? tracey(at: opening) : openFastTrace(at: opening) else { continue }
            let index = document.blockIndex(at: opening)
            let block = document.blocks[index]
            let start = marker.range.lowerBound
            guard block.kind != .code, !block.isCell, startsLine(start, in: block) else { continue }
            var end = text.skip(in: marker.range.upperBound..<block.range.upperBound) { $0.isOne(of: ": ") }
            // "r[i] MUST be zero" is about an array, and a list of bare ids says what a rule covers.
            guard
                startsLine(end, in: block)
                    || start == block.range.lowerBound && marker.name.contains(where: \.isPunctuation),
                block.kind != .item || end < block.range.upperBound
            else { continue }
            if text.has(prefix: "Status: ", in: end..<block.range.upperBound) {
                end = text.skip(
                    in: text.skip(in: end + 8..<block.range.upperBound) { $0.isLetter }..<block.range.upperBound
                ) { $0 == " " }
            }
            let isAlone = end == block.range.upperBound
            let ruled =
                isAlone && index + 1 < document.blocks.count && document.blocks[index + 1].section == block.section
                ? index + 1 : index
            // OpenFastTrace's item runs to the next heading.
            let reach = text[opening] == "~" ? document.endOfSection(at: index) : document.endOfStatement(at: ruled)
            if let last = found.last, last.mark.range.upperBound > start {
                found[found.count - 1].mark.range = last.mark.range.lowerBound..<max(start, last.mark.range.lowerBound)
            }
            let cutStart = isAlone ? text.skipBack(in: block.range.lowerBound..<start) { $0 == " " } : start
            found.append(
                WrittenMarks.Found(mark: Mark(name: marker.name, range: end..<max(end, reach)), cut: cutStart..<end))
        }
        return found
    }

    private func startsLine(_ offset: Int, in block: Block) -> Bool {
        offset == block.range.lowerBound || offset == block.range.upperBound
            || document.lines.line(at: offset) != document.lines.line(at: offset - 1)
    }

    /// A version (`+2`) and attributes can follow the name.
    private func tracey(at bracket: Int) -> (name: String, range: Range<Int>)? {
        guard text[orZero: bracket - 1] == "r", text[orZero: bracket - 2].isBlank, text[orZero: bracket + 1].isLetter,
            let close = text.find("]", in: (bracket..<text.count).prefix(200)), !text.has("\n", in: bracket..<close)
        else { return nil }
        let name = bracket + 1..<text.skip(in: bracket + 1..<close, while: Self.isInName)
        return text[name.upperBound].isOne(of: "]+ ") ? (text.string(name), bracket - 1..<close + 1) : nil
    }

    private func openFastTrace(at tilde: Int) -> (name: String, range: Range<Int>)? {
        let start = text.skipBack(in: (0..<tilde).suffix(20)) { $0.isLowercaseLetter }
        let second = text.skip(in: (tilde + 1..<text.count).prefix(200), while: Self.isInName)
        guard text[orZero: tilde + 1].isLetter, text[orZero: second] == "~", text[orZero: second + 1].isDigit else {
            return nil
        }
        let range = start..<text.skip(in: second + 1..<text.count) { $0.isDigit }
        return (text.string(range), range)
    }

    private static func isInName(_ byte: UInt8) -> Bool { byte.isLetterOrDigit || byte.isOne(of: "._-") }
}
