import MusterModel

extension HTMLReader {
    mutating func appendText(_ index: Int) {
        let text = tree.nodes[index].text
        let isLeadingSpace = passage.bytes.isEmpty && passage.innermostOpen == nil && tree.text.trimmed(text).isEmpty
        guard !isLeadingSpace, index != bullet else { return }
        passage.advance(to: tree.nodes[index].line)
        passage.append(lines: tree.text, text)
    }

    mutating func readInline(_ index: Int) {
        switch tree.name(of: index) {
        case .link: readLink(index)
        case .code: readSpan(index, as: .code)
        case .superscript where tree.hasText(index): readSpan(index, as: .superscript)
        case .struckOut: readSpan(index, as: .struckOut(""))
        case .subscript where tree.hasText(index):
            passage.append(label: "_")
            readChildren(of: index)
        case .quotation:
            passage.advance(to: tree.nodes[index].line)
            passage.append(label: "\"")
            readChildren(of: index)
            passage.append(label: "\"")
        case .lineBreak: breakLine()
        default: readChildren(of: index)
        }
    }

    /// Older W3C pages write `must`, and leave the capitals to their style sheet.
    mutating func readKeyword(_ index: Int) {
        let (start, blocks) = (passage.bytes.count, builder.document.blocks.count)
        readChildren(of: index)
        guard blocks == builder.document.blocks.count, (start...start + 40).contains(passage.bytes.count) else {
            return
        }
        let capitals = passage.bytes[start...].map { $0.isLowercaseLetter ? $0 - 0x20 : $0 }
        if capitals.hasKeyword(in: capitals.indices) { passage.bytes.replaceSubrange(start..., with: capitals) }
    }

    private mutating func readSpan(_ index: Int, as kind: Span.Kind) {
        passage.advance(to: tree.nodes[index].line)
        passage.openSpan(kind)
        inlineDepth += 1
        readChildren(of: index)
        inlineDepth -= 1
        passage.closeSpan()
    }

    private mutating func readLink(_ index: Int) {
        guard let address = tree.nodes[index][.href] else { return readChildren(of: index) }
        let isInPage = address.utf8.first == UInt8(ascii: "#")
        let target = isInPage ? String(address.dropFirst()) : address
        guard tree.nodes[index].end == index + 1 else { return readSpan(index, as: .reference(target: target)) }
        // ReSpec and Bikeshed fill an empty link with the name of its target.
        guard isInPage, !outline.labels.isEmpty else { return }
        passage.advance(to: tree.nodes[index].line)
        passage.openSpan(.reference(target: target))
        passage.append(label: outline.labels[target] ?? "[\(target)]")
        passage.closeSpan()
    }

    /// Authors use `<br>` both between paragraphs and to shape the lines of one sentence.
    private mutating func breakLine() {
        let text = passage.bytes.trimmed(passage.bytes.indices.suffix(400))
        guard !text.isEmpty else { return }
        let isLabel = passage.bytes.wordCount(in: text.prefix(80)) <= 3 && !passage.bytes.hasKeyword(in: text)
        if inlineDepth == 0, kind != .term, isLabel || SentenceEnd.closes(passage.bytes, text) {
            endParagraph()
        } else {
            passage.append([.space])
        }
    }
}
