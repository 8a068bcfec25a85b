import MusterModel

/// Cuts a Markdown report to what the description of a pull request can hold. It reads the rendered text, so it serves a
/// project's own templates too: an entry starts with "- " in the first column, and all else is summary.
enum PullRequestText {
    /// In bytes, which are never fewer than characters. GitHub takes 65,536; the rest is for the author's own words.
    static let limit: Int = 60_000

    /// What stands above a list, and its entries.
    private struct Part {
        var summary: [UInt8] = []
        var entries: [[UInt8]] = []
        var shown: Int = 0
    }

    static func fitting(_ page: [UInt8]) -> [UInt8] {
        guard page.count > limit else { return page }
        var parts = parts(of: page)
        let total = parts.reduce(0) { $0 + $1.entries.count }
        var room = limit - ending(total).count - parts.reduce(0) { $0 + $1.summary.count + notice(total).count }
        // The lists take an entry each in turn, so a long one does not crowd out a short one below it.
        var open = Array(parts.indices)
        while !open.isEmpty {
            open = open.filter { index in
                guard let size = parts[index].entries.dropFirst(parts[index].shown).first?.count, size <= room else {
                    return false
                }
                room -= size
                parts[index].shown += 1
                return true
            }
        }
        let leftOut = total - parts.reduce(0) { $0 + $1.shown }
        let text = parts.flatMap { part in
            part.summary + part.entries.prefix(part.shown).joined()
                + (part.shown < part.entries.count ? notice(part.entries.count - part.shown) : [])
        }
        return leftOut == 0 ? page : text + ending(leftOut)
    }

    private static func parts(of page: [UInt8]) -> [Part] {
        var parts = [Part()]
        for range in page.lineRanges() {
            let line = Array(page[range]) + "\n".utf8
            var last = parts.count - 1
            if line.starts(with: "- ".utf8) {
                parts[last].entries.append(line)
            } else if let entry = parts[last].entries.indices.last, line[0].isBlank {
                parts[last].entries[entry] += line
            } else {
                if !parts[last].entries.isEmpty { parts.append(Part()) }
                last = parts.count - 1
                parts[last].summary += line
            }
        }
        return parts
    }

    private static func notice(_ count: Int) -> [UInt8] { Array("- *… and \(count) more, left out here*\n\n".utf8) }

    private static func ending(_ count: Int) -> [UInt8] {
        Array(
            """

            **Cut to fit a pull request: \(counted(count, "entry is", plural: "entries are")) left out.** \
            `muster diff OLD NEW --all` shows every change, and `muster status` every answer. \
            `muster update` with `--all` cuts nothing.

            """.utf8)
    }
}
