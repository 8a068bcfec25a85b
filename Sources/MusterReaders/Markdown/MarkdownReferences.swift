import MusterModel

/// Renders the cross-references and citations of kramdown-rfc (`{{anchor}}`) and mmark (`(#anchor)`, `[@RFC2119]`).
struct MarkdownReferences {
    /// A reference as it stands in the text, and what is between its brackets.
    typealias Written = (range: Range<Int>, body: String)

    struct Target {
        /// "Section 7.3" or "Figure 2"
        var label: String
        var title: String

        var counter: String { label.hasPrefix("\"") ? title : String(label.split(separator: " ").last ?? "") }
    }

    /// By anchor.
    var targets: [String: Target] = [:]
    let frontMatter: FrontMatter

    func kramdown(_ written: Written) -> Passage.Edit {
        let body = Array(written.body.utf8)
        if body.has(prefix: "&", in: body.indices) {
            let name = body.string(body.indices.dropFirst())
            return Passage.Edit(range: written.range, text: frontMatter.entities[name] ?? name)
        }
        let (text, target) = targets[written.body].map { ($0.label, written.body) } ?? render(body)
        return Passage.Edit(range: written.range, text: text, span: .reference(target: target))
    }

    /// `(#anchor)`, `(#anchor, use counter)` and `(#anchor, use title)`.
    func mmark(_ written: Written) -> Passage.Edit? {
        let anchor = String(written.body.prefix { $0 != "," })
        guard !anchor.utf8.contains(.space) else { return nil }
        var text = targets[anchor]?.label ?? "[\(anchor)]"
        if let target = targets[anchor], written.body.hasSuffix("use counter") { text = target.counter }
        if let target = targets[anchor], written.body.hasSuffix("use title") { text = target.title }
        return Passage.Edit(range: written.range, text: text, span: .reference(target: anchor))
    }

    /// `[@!RFC2119; @RFC8174, section 2]`. A minus lists a document among the references, and shows nothing.
    func citations(_ written: Written) -> Passage.Edit {
        let list = Array(written.body.utf8)
        var target = ""
        let cited = list.split(separator: UInt8(ascii: ";")).compactMap { entry -> String? in
            let start = list.skip(in: entry.indices) { $0.isOne(of: " @!?") }
            guard list[orZero: start] != "-" else { return nil }
            let name = list.string(start..<list.skip(in: start..<entry.endIndex) { !$0.isOne(of: "#@, ") })
            if target.isEmpty { target = name }
            let remark = list.trimmed(
                (list.find(",", in: entry.indices).map { $0 + 1 } ?? entry.endIndex)..<entry.endIndex)
            let number = list.string(list.skipBack(in: remark) { $0 != " " }..<remark.upperBound)
            if remark.isEmpty { return "[\(name)]" }
            if list.has(caselessPrefix: "section ", in: remark) {
                return "\(SectionCounter.citation(of: number)) of [\(name)]"
            }
            if list.has(prefix: "see, ", in: remark) { return "[\(name)], \(SectionCounter.citation(of: number))" }
            if list.has(prefix: "(see) ", in: remark) { return "[\(name)] (\(SectionCounter.citation(of: number)))" }
            return "[\(name)], \(list.string(remark))"
        }
        return Passage.Edit(range: written.range, text: cited.joined(separator: " "), span: .reference(target: target))
    }

    private func render(_ body: [UInt8]) -> (text: String, target: String) {
        let whole = body.indices
        if body.has("://", in: whole) { return (body.string(whole), body.string(whole)) }
        // "4.1<RFC9110" is that section's number, "<errors" a counter and "<<errors" a title.
        if let angle = body.find("<", in: whole) {
            let anchor = name(in: body, body.skip(in: angle..<body.count) { $0 == "<" }..<body.count)
            let own = body[orZero: angle + 1] == "<" ? targets[anchor]?.title : targets[anchor]?.counter
            return (angle > 0 ? body.string(0..<angle) : own ?? anchor, anchor)
        }
        if namesSections(body, whole), let of = body.find(text: " of ", in: whole) {
            let document = plain(body, of + 4..<body.count)
            return (body.string(0..<of + 4) + document.text, document.target)
        }
        // "RFC9110, Section 6" and "RFC9110 (Section 7)"
        let nameEnd = body.skip(in: whole) { !$0.isOne(of: ", ") }
        guard namesSections(body, body.skip(in: nameEnd..<body.count) { $0.isOne(of: ", (") }..<body.count) else {
            return plain(body, whole)
        }
        let document = plain(body, 0..<nameEnd)
        return (document.text + body.string(nameEnd..<body.count), document.target)
    }

    private func namesSections(_ body: [UInt8], _ range: Range<Int>) -> Bool {
        body.has(prefix: "Section", in: range) || body.has(prefix: "Appendi", in: range)
    }

    /// "errors", "!RFC2119", "-alias", "RFC2119@BCP14", each perhaps with "(its own text)".
    private func plain(_ body: [UInt8], _ range: Range<Int>) -> (text: String, target: String) {
        let wordEnd = body.skip(in: range) { $0 != " " }
        let hasOwnText = body.has(prefix: " (", in: wordEnd..<range.upperBound) && body.has(suffix: ")", in: range)
        guard hasOwnText || wordEnd == range.upperBound else { return (body.string(range), body.string(range)) }
        let ownText = hasOwnText ? body.string(wordEnd + 2..<range.upperBound - 1) : nil
        let anchor = name(in: body, range.lowerBound..<wordEnd)
        if let target = targets[anchor] { return (ownText ?? target.label, anchor) }
        let citation = "[\(frontMatter.displayNames[anchor] ?? anchor)]"
        return (ownText.map { "\($0) \(citation)" } ?? citation, anchor)
    }

    private func name(in body: [UInt8], _ range: Range<Int>) -> String {
        let start = body.skip(in: range) { $0.isOne(of: "!?-") }
        let name = body.string(start..<body.skip(in: start..<range.upperBound) { !$0.isOne(of: "=@") })
        return body[orZero: start - 1] == "-" ? frontMatter.aliases[name] ?? name : name
    }
}
