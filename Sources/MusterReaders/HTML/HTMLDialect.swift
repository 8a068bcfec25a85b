import MusterModel

/// Whether a page is as its readers see it, or the source from which a tool will make that.
enum HTMLDialect {
    case published, respec, respecWithMarkdown, bikeshed

    /// ReSpec's output keeps its configuration, but no longer loads ReSpec.
    init(_ source: [UInt8]) {
        var (position, loadsReSpec, usesMarkdown) = (0, false, false)
        while let hit = source.find(text: "<script", in: position..<source.count), let tag = HTMLTag(source, at: hit) {
            position = tag.closing(in: source)?.upperBound ?? source.count
            let script = hit..<position
            guard source.has("respec", in: script) else { continue }
            loadsReSpec =
                loadsReSpec || source.has("src", in: tag.range) && source.has("respec", in: tag.range)
                || source.has("respecConfig", in: script) && source.has("remove", in: tag.range)
            usesMarkdown =
                usesMarkdown || source.has("\"markdown\"", in: script) || source.has("'markdown'", in: script)
        }
        guard loadsReSpec, !source.has("class=\"secno\"", in: source.indices) else {
            self = .published
            return
        }
        self =
            usesMarkdown || source.has("data-format=\"markdown\"", in: source.indices) ? .respecWithMarkdown : .respec
    }
}

/// The block of settings that every Bikeshed source has near its start.
struct BikeshedMetadata {
    private(set) var title: String?
    /// The text that `[NAME]` stands for.
    private(set) var macros: [String: String] = [:]

    init?(_ source: [UInt8]) {
        let head = source.indices.prefix(1 << 14)
        var position = 0
        while let hit = source.find("<", in: position..<head.upperBound) {
            position = hit + 1
            guard
                source.has(prefix: "<pre ", in: hit..<source.count)
                    || source.has(prefix: "<xmp ", in: hit..<source.count),
                let end = source.find(">", in: (hit..<source.count).prefix(40)), source.has("metadata", in: hit..<end)
            else { continue }
            // A Markdown file can show such a block as an example, or name it.
            guard
                source.skipBack(in: 0..<hit, while: { $0 == " " })
                    == source.skipBack(in: 0..<hit, while: { $0 != "\n" }),
                !source.has("```", in: 0..<hit), !source.has("~~~", in: 0..<hit), !source.has("\n#", in: 0..<hit),
                source.first != UInt8(ascii: "#")
            else { return nil }
            let block = Array(source[end + 1..<(source.find(text: "</", in: end..<source.count) ?? source.count)])
            guard block.has("Shortname:", in: block.indices) || block.has("Title:", in: block.indices) else {
                return nil
            }
            for line in block.lineRanges() { read(block, block.trimmed(line)) }
            return
        }
        return nil
    }

    private mutating func read(_ block: [UInt8], _ line: Range<Int>) {
        if block.has(caselessPrefix: "title:", in: line) { title = block.collapsedString(line.dropFirst(6)) }
        guard block.has(caselessPrefix: "text macro:", in: line) else { return }
        let definition = block.trimmed(line.dropFirst(11))
        let nameEnd = block.skip(in: definition) { !$0.isBlank }
        // A long text, used often, would multiply the size of the document.
        guard definition.count <= 120 else { return }
        macros[block.string(definition.lowerBound..<nameEnd)] = block.collapsedString(nameEnd..<definition.upperBound)
    }
}
