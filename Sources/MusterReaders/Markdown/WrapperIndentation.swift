import MusterModel

/// Authors indent what stands inside `<Note>` or `<div>` for looks alone. Left in place, that indentation would make
/// it code, or a part of the list before it.
struct WrapperIndentation {
    /// For each open wrapper, the indentation of its first line; nil until that line comes.
    private var margins: [Int?] = []

    mutating func cross(isClosing: Bool) {
        if isClosing { _ = margins.popLast() } else { margins.append(nil) }
    }

    mutating func removed(from line: Range<Int>, in source: [UInt8]) -> Range<Int> {
        guard let known = margins.last else { return line }
        let indent = source.skip(in: line) { $0 == " " } - line.lowerBound
        guard indent < line.count else { return line }
        margins[margins.count - 1] = known ?? indent
        return line.dropFirst(min(indent, known ?? indent))
    }
}
