import MusterModel
import MusterTemplates

/// An old figure or table and a new one, with the lines that differ.
struct LineDiff: Hashable, Sendable {
    /// One for each line. The kept ones have the new text's indentation.
    private(set) var lines: [Edit] = []
    private let old: [Edit]
    private let new: [Edit]

    /// Enough to tell where in a figure a change is.
    private static let linesOfContext: Int = 3

    init(old: String?, new: String?) {
        func split(_ text: String?) -> [Edit] {
            (text?.utf8.split(separator: .lineFeed, omittingEmptySubsequences: false) ?? []).map {
                Edit(.kept, String(Substring($0)))
            }
        }
        var (before, after) = (split(old), split(new))
        var differences = Alignment.differences(Self.hashes(before, trims: true), Self.hashes(after, trims: true))
        // Indentation is marked only where nothing else differs.
        if differences.isEmpty {
            differences = Alignment.differences(Self.hashes(before, trims: false), Self.hashes(after, trims: false))
        }
        var position = 0
        for difference in differences {
            for index in difference.old { before[index].kind = .removed }
            for index in difference.new { after[index].kind = .inserted }
            lines += after[position..<difference.new.lowerBound] + before[difference.old] + after[difference.new]
            position = difference.new.upperBound
        }
        lines += after[position...]
        (self.old, self.new) = (before, after)
    }

    private static func hashes(_ lines: [Edit], trims: Bool) -> [UInt64] {
        lines.map { line in
            let bytes = Array(line.text.utf8)
            return Word(keepingCaseOf: bytes, trims ? bytes.trimmed(bytes.indices) : bytes.indices).hash
        }
    }

    /// As `diff -u` marks them, with "…" for a long run of lines that stay.
    var unified: [Edit] {
        var shown: [Edit] = []
        for (index, line) in lines.enumerated() {
            let around = (index - Self.linesOfContext..<index + Self.linesOfContext + 1).clamped(to: lines.indices)
            let mark = line.kind == .kept ? "  " : line.kind == .removed ? "- " : "+ "
            if lines[around].contains(where: { $0.kind != .kept }) {
                shown.append(Edit(line.kind, mark + line.text))
            } else if shown.last?.text != "…" {
                shown.append(Edit(.kept, "…"))
            }
        }
        return shown
    }

    /// A fenced block, whose fence is longer than any that the figure holds.
    var markdown: String {
        let body = unified.map { Printable.line($0.text) }.joined(separator: "\n")
        let longestRun = body.utf8.split { $0 != "`" }.map(\.count).max() ?? 0
        let fence = String(repeating: "`", count: max(3, longestRun + 1))
        return "\(fence)diff\n\(body)\n\(fence)"
    }

    var oldHTML: String? { Self.html(old) }
    var newHTML: String? { Self.html(new) }

    private static func html(_ lines: [Edit]) -> String? {
        lines.isEmpty ? nil : "<pre>\(lines.map { $0.marked(escape: HTML.escape) }.joined(separator: "\n"))</pre>"
    }
}
