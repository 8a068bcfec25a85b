import MusterModel

/// Mends paragraphs that spacing, a bar in the margin or the lack of wrapping would hide.
extension TextPage {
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
