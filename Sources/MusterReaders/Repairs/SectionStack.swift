import MusterModel

/// Nests the sections of a document whose headings' ranks cannot be trusted: xml2rfc 2 makes every heading an `h1`.
/// Numbers decide where there are any, and ranks elsewhere.
struct SectionStack {
    private var open: [(index: Int, parts: Int?, rank: Int)] = []

    mutating func open(
        number: String?, title: String, rank: Int, line: Int, anchor: String? = nil, in builder: inout DocumentBuilder
    ) {
        let parts = number.map { $0.utf8.count { $0 == "." } + 1 }
        while let last = open.last,
            !Self.encloses(last.parts, last.rank, parts, rank) || open.count >= ReadingLimits.nesting
        {
            open.removeLast()
        }
        open.append((builder.document.sections.count, parts, rank))
        builder.openSection(number: number, title: title, level: open.count, line: line, anchor: anchor)
    }

    /// Closes the sections that were opened since there were `count` of them.
    mutating func close(since count: Int, in builder: inout DocumentBuilder) {
        while let last = open.last, last.index >= count {
            open.removeLast()
            builder.closeSection()
        }
    }

    private static func encloses(_ outerParts: Int?, _ outerRank: Int, _ parts: Int?, _ rank: Int) -> Bool {
        guard let parts else { return outerRank < rank }
        return outerParts.map { $0 < parts } ?? (parts > 1 && outerRank < rank)
    }
}
