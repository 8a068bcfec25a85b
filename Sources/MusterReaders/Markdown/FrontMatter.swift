import MusterModel

/// The YAML or TOML block that opens a Markdown file. Only the keys that name the document, or that its text
/// refers to, are read.
struct FrontMatter {
    /// The number of lines, fences included.
    private(set) var lineCount: Int = 0
    private(set) var title: String = ""
    private(set) var name: String = ""
    /// The file is the source of an Internet-Draft, whose sections get their numbers from the tool chain.
    private(set) var isDraftSource: Bool = false
    private(set) var isKramdown: Bool = false
    private(set) var isMmark: Bool = false
    /// kramdown-rfc's `entity:` table, by name.
    private(set) var entities: [String: String] = [:]
    /// The names of cited documents, by the short name that `{{-name}}` uses.
    private(set) var aliases: [String: String] = [:]
    /// How a cited document is shown, by its name.
    private(set) var displayNames: [String: String] = [:]

    init(_ source: [UInt8], lines: [Range<Int>]) {
        guard let first = lines.firstIndex(where: { !source.trimmed($0).isEmpty }) else { return }
        let fence = source.string(source.trimmed(lines[first]))
        guard ["---", "%%%", "+++"].contains(fence) else { return }
        var values: [String: String] = [:]
        for index in first + 1..<lines.count {
            let line = source.trimmed(lines[index])
            let isIndented = line.lowerBound > lines[index].lowerBound
            let startsPart = !isIndented && source.has(prefix: "--- ", in: line)
            if startsPart || !isIndented && line.count == 3 && [fence, "..."].contains(source.string(line)) {
                // Two rules with prose between them are no front matter.
                guard !values.isEmpty else { return }
                lineCount = startsPart ? index : index + 1
                title = values["title"] ?? ""
                name =
                    values["number"].flatMap { Int($0) }.map { "rfc\($0)" } ?? values["docname"] ?? values["value"]
                    ?? ""
                if values["name"] == "RFC", Int(name) != nil { name = "rfc" + name }
                isDraftSource = startsPart || fence == "%%%"
                (isKramdown, isMmark) = (startsPart && fence == "---", fence == "%%%")
                if isKramdown { readTables(source, lines: lines[first + 1..<index]) }
                return
            }
            let keyEnd = source.skip(in: line) { $0.isLetterOrDigit || $0.isOne(of: "_-") }
            let rest = source.trimmed(keyEnd..<line.upperBound)
            guard !isIndented || fence != "---", keyEnd > line.lowerBound,
                source[orZero: rest.lowerBound].isOne(of: ":=")
            else { continue }
            var value = source.trimmed(rest.dropFirst())
            if value.isEmpty || source[value.lowerBound].isOne(of: ">|"), index + 1 < lines.count,
                source[orZero: lines[index + 1].lowerBound] == " "
            {
                value = source.trimmed(lines[index + 1])
            }
            if value.count >= 2, source[value.lowerBound].isOne(of: "\"'") { value = value.dropFirst().dropLast() }
            let key = source.string(line.lowerBound..<keyEnd).lowercased()
            values[key] = values[key] ?? source.collapsedString(value)
        }
    }

    private mutating func readTables(_ source: [UInt8], lines: ArraySlice<Range<Int>>) {
        var table = Word()
        var entry = (indent: Int.max, key: 0..<0)
        for line in lines {
            let text = source.trimmed(line)
            guard let colon = source.find(":", in: text) else { continue }
            let (indent, key) = (text.lowerBound - line.lowerBound, text.lowerBound..<colon)
            if indent == 0 { (table, entry) = (Word(source, key), (.max, 0..<0)) }
            guard indent > 0, table == "entity" || table == "normative" || table == "informative" else { continue }
            var value = source.trimmed(colon + 1..<text.upperBound)
            if value.count >= 2, source[value.lowerBound].isOne(of: "\"'") { value = value.dropFirst().dropLast() }
            let isEntry = indent <= entry.indent
            if isEntry { entry = (indent, key) }
            guard !value.isEmpty else { continue }
            if table == "entity" {
                entities[source.string(key)] = source.collapsedString(value)
            } else if isEntry || source.equals("-", in: key) {
                aliases[source.string(value)] = source.string(entry.key)
            } else if source.equals("display", in: key) {
                displayNames[source.string(entry.key)] = source.collapsedString(value)
            }
        }
    }
}
