import MusterModel

/// Renders the cross-references and citations of kramdown-rfc (`{{anchor}}`) and mmark (`(#anchor)`, `[@RFC2119]`).
struct MarkdownReferences {
    /// "Section 7.3" or "Figure 2", by anchor.
    var labels: [String: String] = [:]
    /// To kramdown, `(#anchor)` is text.
    var readsMmark: Bool = false

    func resolve(in passage: inout Passage) {
        let text = passage.bytes
        var edits: [Passage.Edit] = []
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
            guard !passage.isInCode(start), let close = text.find(text: closer, in: reach) else { continue }
            let body = text.collapsedString(start + 2..<close)
            let rendered: String? =
                switch text[start] {
                case "(": !readsMmark || body.utf8.contains(.space) ? nil : labels[body] ?? "[\(body)]"
                case "[":
                    citations(Array(body.utf8))
                default: isDouble ? kramdown(body) : ""
                }
            guard let rendered else { continue }
            position = close + closer.utf8CodeUnitCount
            let span: Span.Kind? = rendered.isEmpty ? nil : .reference(target: target(of: body))
            edits.append(Passage.Edit(range: start..<position, text: rendered, span: span))
        }
        passage.apply(edits)
    }

    private func target(of body: String) -> String {
        if labels[body] != nil { return body }
        let bytes = Array(body.utf8)
        let afterOf = bytes.find(text: " of ", in: bytes.indices).map { $0 + 4 } ?? 0
        let start = bytes.skip(in: (bytes.lastIndex(of: UInt8(ascii: "<")) ?? afterOf)..<bytes.count) {
            $0.isOne(of: "<!?-")
        }
        return bytes.string(start..<bytes.skip(in: start..<bytes.count) { !$0.isOne(of: "=,; ") })
    }

    private func kramdown(_ body: String) -> String {
        if let label = labels[body] { return label }
        let bytes = Array(body.utf8)
        if let angle = bytes.find("<", in: bytes.indices) {
            guard angle == 0 else { return bytes.string(0..<angle) }
            let anchor = bytes.string(bytes.skip(in: bytes.indices) { $0 == "<" }..<bytes.count)
            return labels[anchor].map {
                String(decoding: $0.utf8.split(separator: .space).last ?? $0.utf8[...], as: UTF8.self)
            } ?? anchor
        }
        // "Section 4.1 of RFC9110", "RFC9110, Section 4.1"
        let lastWord = bytes.skipBack(in: bytes.indices) { $0 != " " }
        if bytes.has(suffix: " of ", in: 0..<lastWord) {
            return bytes.string(0..<lastWord) + citation(bytes, lastWord..<bytes.count)
        }
        let firstWord = bytes.skip(in: bytes.indices) { $0 != " " }
        return lastWord == 0 || bytes[orZero: firstWord - 1] == "," ? citation(bytes, bytes.indices) : body
    }

    private func citations(_ list: [UInt8]) -> String {
        list.split(separator: UInt8(ascii: ";")).map { citation(list, $0.indices) }.joined(separator: " ")
    }

    private func citation(_ text: [UInt8], _ source: Range<Int>) -> String {
        let start = text.skip(in: source) { $0.isOne(of: " @!?-") }
        let end = text.skip(in: start..<source.upperBound) { !$0.isOne(of: "=, ") }
        let remark = text.skip(in: end..<source.upperBound) { !$0.isOne(of: ", ") }
        return "[" + text.string(start..<end) + "]" + text.string(remark..<source.upperBound)
    }
}
