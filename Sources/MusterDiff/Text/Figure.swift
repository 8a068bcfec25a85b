import MusterModel

/// Code, a grammar or a drawing. Every character counts, but not how the page was laid out around it.
struct Figure {
    private let text: [UInt8]
    /// Those that are not blank, trimmed, with their indentation.
    private var lines: [(range: Range<Int>, indentation: Int, followsBlank: Bool)] = []

    init(_ text: [UInt8]) {
        self.text = text
        var followsBlank = true
        for line in text.lineRanges() {
            let content = text.trimmed(line)
            if !content.isEmpty { lines.append((content, content.lowerBound - line.lowerBound, followsBlank)) }
            followsBlank = content.isEmpty
        }
    }

    func differs(from other: Figure) -> Bool { characters != other.characters || isNestedOtherwise(than: other) }

    /// With one blank for each run of them. But between the bars of a packet diagram, the blanks are a field's width.
    private var characters: [UInt8] {
        var characters: [UInt8] = []
        for (line, _, _) in lines {
            let isRowOfBoxes = text[line.lowerBound] == "|" && text[line.upperBound - 1] == "|"
            for index in line where isRowOfBoxes || !(text[index].isBlank && text[index - 1].isBlank) {
                characters.append(max(text[index], .space))
            }
            characters.append(.space)
        }
        return characters
    }

    /// In pseudocode, a line that moves out of an "if" keeps its characters. After a blank line or a page break
    /// nothing is known of the indentation before.
    private func isNestedOtherwise(than other: Figure) -> Bool {
        guard lines.count == other.lines.count else { return false }
        func step(_ figure: Figure, _ index: Int) -> Int {
            (figure.lines[index].indentation - figure.lines[index - 1].indentation).signum()
        }
        return lines.indices.dropFirst().contains {
            !lines[$0].followsBlank && !other.lines[$0].followsBlank && step(self, $0) != step(other, $0)
        }
    }
}
