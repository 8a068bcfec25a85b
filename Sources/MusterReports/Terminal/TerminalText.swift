import MusterModel

/// What the place that text goes to can show.
package struct Display: Hashable, Sendable {
    package var isColored: Bool
    /// The columns to wrap at. Nil for a file or a pipe, where a sentence stays on one line for `grep`.
    package var width: Int?

    package static var plain: Display { Display(isColored: false, width: nil) }

    package init(isColored: Bool, width: Int?) {
        self.isColored = isColored
        self.width = width
    }
}

/// A run of text in one style.
package struct TextRun: Hashable, Sendable, ExpressibleByStringInterpolation {
    /// The raw values are the parameters of the terminal's escape sequence.
    package enum Style: String, Sendable {
        case plain = ""
        case bold = "1"
        case dim = "2"
        case red = "1;31"
        case green = "1;32"
        case yellow = "1;33"
        case cyan = "36"
        case struck = "9;31"
    }

    package var text: String
    package var style: Style

    package init(_ text: String, _ style: Style = .plain) {
        self.text = text
        self.style = style
    }

    package init(stringLiteral text: String) {
        self.init(text)
    }
}

/// Builds text for people to read. Its own styles are the only escape sequences that can get in.
package struct TerminalText: Sendable {
    package let display: Display
    package private(set) var bytes: [UInt8] = []

    package init(_ display: Display) {
        self.display = display
    }

    package mutating func blankLine() {
        bytes.append(.lineFeed)
    }

    package mutating func line(_ runs: TextRun..., indent: Int = 0, hang: Int = 0) {
        line(runs, indent: indent, hang: hang)
    }

    /// Adds one line, wrapped where the display has a width. Wrapped lines are indented by `hang` more.
    package mutating func line(_ runs: [TextRun], indent: Int = 0, hang: Int = 0, wraps: Bool = true) {
        pad(indent)
        let runs = runs.map { TextRun(Printable.line($0.text), $0.style) }
        if wraps, let width = display.width {
            wrap(runs, from: indent, margin: indent + hang, width: width)
        } else {
            for run in runs { append(run.text.utf8, run.style) }
        }
        blankLine()
    }

    private mutating func wrap(_ runs: [TextRun], from start: Int, margin: Int, width: Int) {
        var cells = runs.flatMap { run in run.text.utf8.map { (byte: $0, style: run.style) } }[...]
        var column = start
        while !cells.isEmpty {
            var end = cells.startIndex
            var lastSpace: Int?
            // A word that is longer than the line stays whole.
            while end < cells.endIndex, column <= width || lastSpace == nil {
                if cells[end].byte == .space, column > margin { lastSpace = end }
                if cells[end].byte.startsScalar { column += 1 }
                end += 1
            }
            if column > width, let lastSpace { end = lastSpace }
            var row = cells[..<end]
            while let style = row.first?.style {
                let run = row.prefix { $0.style == style }
                append(run.map(\.byte), style)
                row = row.dropFirst(run.count)
            }
            cells = cells[end...].drop { $0.byte == .space }
            guard !cells.isEmpty else { return }
            blankLine()
            pad(margin)
            column = margin
        }
    }

    private mutating func append(_ text: some Collection<UInt8>, _ style: TextRun.Style) {
        let isStyled = display.isColored && style != .plain && !text.isEmpty
        if isStyled { bytes += "\u{1B}[\(style.rawValue)m".utf8 }
        bytes += text
        if isStyled { bytes += "\u{1B}[0m".utf8 }
    }

    private mutating func pad(_ count: Int) {
        bytes += repeatElement(UInt8.space, count: count)
    }
}
