import MusterModel

/// The fragments that follow each other along a line, up to a gap as wide as that between two cells.
struct PDFLine {
    let page: Int
    /// The box of the whole line, with the height and the style of its longest fragment, and all its text.
    private(set) var box: PDFFragment
    private(set) var spans: [Span] = []
    private(set) var isAllBold: Bool
    private(set) var isAllMonospaced: Bool
    private var longest: Int

    var text: [UInt8] { box.text }

    static func lines(of page: PDFPage, number: Int) -> [PDFLine] {
        var lines: [PDFLine] = []
        for fragment in page.fragments {
            if lines.last?.isContinued(by: fragment) == true {
                lines[lines.count - 1].append(fragment)
            } else {
                lines.append(PDFLine(fragment, page: number))
            }
        }
        return lines
    }

    private init(_ fragment: PDFFragment, page: Int) {
        (self.page, box, longest) = (page, fragment, fragment.trimmed.count)
        (isAllBold, isAllMonospaced) = (fragment.style.isBold, fragment.style.isMonospaced)
        if isAllMonospaced, !isLabel { spans = [Span(.code, fragment.trimmed)] }
    }

    private func isContinued(by next: PDFFragment) -> Bool {
        let (gap, size) = (next.left - box.right, max(box.style.size, next.style.size))
        guard box.isLevel(with: next), gap >= -size else { return false }
        // Justified text has wide spaces, though not as wide as a tab.
        let mayBeSpace =
            next.text[orZero: next.trimmed.lowerBound].isLowercaseLetter && text.count > 3 || text.count > 30
        if gap * 20 <= size * (mayBeSpace ? 25 : 17) { return true }
        // A tab follows a bullet, and a heading's number.
        let isHeadingNumber =
            isAllBold && next.style.isBold && next.text[orZero: next.trimmed.lowerBound].isLetter
            && box.text.count <= 24
            && NumberedHeading(text + " x".utf8, 0..<text.count + 2).map { $0.title.count == 1 } == true
        let isDottedNumber =
            text.count <= 24 && text.contains(UInt8(ascii: ".")) && text.allSatisfy { $0.isDigit || $0.isOne(of: ". ") }
            && next.text.count > 3
        return gap <= size * 5 && (isLabel || isHeadingNumber || isDottedNumber)
    }

    /// The line is so far only the bullet or the number of an item.
    private var isLabel: Bool {
        guard text.count <= 12 else { return false }
        let sign = Array(text[box.trimmed]) + " x".utf8
        return Self.itemStart(in: sign) == sign.count - 1
    }

    /// Where an item's text starts, after its bullet or its number.
    static func itemStart(in text: [UInt8]) -> Int? {
        let line = text.trimmed(text.indices)
        let bullets: [StaticString] = ["•", "◦", "▪", "■", "●", "○", "·", "‣", "∗"]
        if let bullet = bullets.first(where: { text.has(prefix: $0, in: line) }) {
            return text.trimmed(line.dropFirst(bullet.utf8CodeUnitCount)).lowerBound
        }
        return line.isEmpty ? nil : ListMarker(text, line)?.content
    }

    private mutating func append(_ next: PDFFragment) {
        let wasLabel = isLabel
        if (next.left - box.right) * 6 > next.style.size, text.last != .space { box.text.append(.space) }
        let start = text.count
        let isRaised =
            next.style.size * 6 <= box.style.size * 5 && (box.bottom - next.bottom) * 5 >= box.style.size
            && !next.style.isMonospaced
        if isRaised, next.text.count <= 12, text.last != .space, !wasLabel {
            box.text.append(UInt8(ascii: "^"))
            spans.append(Span(.superscript, start..<start + 1 + next.trimmed.upperBound))
        } else if next.style.isMonospaced {
            spans.append(Span(.code, start + next.trimmed.lowerBound..<start + next.trimmed.upperBound))
        }
        box.text += next.text
        box.right = max(box.right, next.right)
        isAllBold = (isAllBold || wasLabel) && next.style.isBold
        isAllMonospaced = isAllMonospaced && next.style.isMonospaced
        let outweighs =
            next.style.isMonospaced == box.style.isMonospaced ? next.trimmed.count > longest : box.style.isMonospaced
        guard wasLabel || outweighs && !isRaised else { return }
        (box.top, box.bottom, box.style, longest) = (next.top, next.bottom, next.style, next.trimmed.count)
    }
}
