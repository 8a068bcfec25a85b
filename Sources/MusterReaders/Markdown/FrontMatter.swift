import MusterModel

/// The YAML or TOML block that opens a Markdown file. Only the few keys that name the document are read.
struct FrontMatter {
    /// The number of lines, fences included.
    private(set) var lineCount: Int = 0
    private(set) var title: String = ""
    private(set) var name: String = ""
    /// The file is the source of an Internet-Draft, whose sections get their numbers from the tool chain.
    private(set) var isDraftSource: Bool = false
    private(set) var isYAML: Bool = false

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
                isYAML = fence == "---"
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
}
