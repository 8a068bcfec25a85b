import MusterModel

/// Renders the cross-references and citations of kramdown-rfc (`{{anchor}}`) and mmark (`(#anchor)`, `[@RFC2119]`).
struct MarkdownReferences {
    /// "Section 7.3" or "Figure 2", by anchor.
    var labels: [String: String] = [:]
    /// To kramdown, `(#anchor)` is text.
    var readsMmark: Bool = false

    func resolve(_ passage: Passage) -> Passage {
        let text = passage.bytes
        var output: [UInt8] = []
        var copied = 0
        var position = 0
        while let start = text.firstIndex(
            in: position..<text.count,
            matching: { here, next in
                (here .== 0x7B .& (next .== 0x7B .| next .== 0x3A)) .| (here .== 0x28 .& next .== 0x23)
                    .| (here .== 0x5B .& next .== 0x40)
            })
        {
            position = start + 1
            let reach = (start + 2..<text.count).prefix(200)
            let isDouble = text[start + 1] == "{"
            let closer: StaticString = isDouble ? "}}" : text[start] == "{" ? "}" : text[start] == "(" ? ")" : "]"
            guard let close = text.find(text: closer, in: reach) else { continue }
            let body = Passage(Array(text[start + 2..<close]), line: 1).string
            let rendered: String? =
                switch text[start] {
                case "(": !readsMmark || body.contains(" ") ? nil : labels[body] ?? "[\(body)]"
                case "[":
                    body.split(separator: ";").map { citation($0.drop { " @".contains($0) }) }.joined(separator: " ")
                default: isDouble ? kramdown(body) : ""
                }
            guard let rendered else { continue }
            output.append(text, copied..<start)
            output += rendered.utf8
            output += text[start..<close].filter { $0 == "\n" || $0 == Passage.silentBreak }.map { _ in
                Passage.silentBreak
            }
            copied = close + closer.utf8CodeUnitCount
            position = copied
        }
        guard copied > 0 else { return passage }
        output.append(text, copied..<text.count)
        return Passage(output, line: passage.firstLine)
    }

    private func kramdown(_ body: String) -> String {
        if let label = labels[body] { return label }
        if body.hasPrefix("<") {
            let anchor = body.drop { $0 == "<" }
            return labels[String(anchor)]?.split(separator: " ").last.map(String.init) ?? String(anchor)
        }
        if let angle = body.firstIndex(of: "<") { return String(body[..<angle]) }
        // "Section 4.1 of RFC9110", "RFC9110, Section 4.1"
        let words = body.split(separator: " ")
        if words.count > 2, words[words.count - 2] == "of", let last = words.last {
            return (words.dropLast().map(String.init) + [citation(last)]).joined(separator: " ")
        }
        return words.count == 1 || words.first?.hasSuffix(",") == true ? citation(body[...]) : body
    }

    private func citation(_ source: Substring) -> String {
        let name = source.drop { "!?-".contains($0) }
        let anchor = name.prefix { !"=, ".contains($0) }
        return "[\(anchor)]" + name.dropFirst(anchor.count).drop { $0 != "," && $0 != " " }
    }
}
