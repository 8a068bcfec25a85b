import MusterCodecs
import MusterModel

/// The document's text as the lock holds it: a line for each block, and one for each caption.
enum StoredText {
    /// Nil for a lock that has no text.
    static func read(_ value: JSONValue, sections: Range<Int>) throws(Diagnostic) -> LockedText? {
        guard value["blocks"] != nil else { return nil }
        let pieces = try value.list("blocks") { block throws(Diagnostic) in try piece(block, sections: sections) }
        let captions = try value.list("captions") { caption throws(Diagnostic) in
            Caption(
                label: try caption.required("label").string(), title: try caption.required("title").string(),
                blocks: try range(caption, within: pieces.count))
        }
        return LockedText(pieces: pieces, captions: captions)
    }

    private static func piece(_ value: JSONValue, sections: Range<Int>) throws(Diagnostic) -> LockedText.Piece {
        let section = try value["sectionIndex"]?.int()
        guard section.map(sections.contains) != false else {
            throw value.error("this text is in a section that the lock does not have; restore this file")
        }
        var block = Block(
            kind: try value["kind"]?.choice() ?? .paragraph, range: 0..<0, section: section,
            depth: try value["depth"]?.int() ?? 0, column: try value["column"]?.int() ?? 0)
        block.isComment = try value["comment"]?.bool() ?? false
        block.label = try value["label"].flatMap { label throws(Diagnostic) in ItemLabel(try label.string()) }
        let text = try StoredRequirement.text(value, "text")
        let sentences = try value.list("sentences") { sentence throws(Diagnostic) in
            try range(sentence, within: text.plain.utf8.count)
        }
        return LockedText.Piece(block: block, line: try value.required("line").int(), text: text, sentences: sentences)
    }

    private static func range(_ value: JSONValue, within count: Int) throws(Diagnostic) -> Range<Int> {
        let (start, end) = (try value.required("start").int(), try value.required("end").int())
        guard start >= 0, start <= end, end <= count else {
            throw value.error("this reaches outside the text; restore this file")
        }
        return start..<end
    }

    // MARK: Writing

    static func write(_ text: LockedText, to writer: inout JSONWriter) {
        writer.array("blocks", text.pieces) { writer, piece in writer.object(.inline) { write(piece, to: &$0) } }
        writer.array("captions", text.captions) { writer, caption in
            writer.object(.inline) {
                $0.member("label", caption.label)
                $0.member("title", caption.title)
                write(caption.blocks, to: &$0)
            }
        }
    }

    private static func write(_ piece: LockedText.Piece, to writer: inout JSONWriter) {
        let block = piece.block
        if block.kind != .paragraph { writer.member("kind", block.kind.rawValue) }
        if let section = block.section { writer.member("sectionIndex", section) }
        writer.member("line", piece.line)
        if block.depth != 0 { writer.member("depth", block.depth) }
        if block.column != 0 { writer.member("column", block.column) }
        if block.isComment { writer.member("comment", true) }
        writer.memberIfPresent("label", block.label?.text)
        StoredRequirement.write(piece.text, as: "text", to: &writer)
        guard !piece.sentences.isEmpty else { return }
        writer.array("sentences", piece.sentences, layout: .inline) { writer, sentence in
            writer.object { write(sentence, to: &$0) }
        }
    }

    private static func write(_ range: Range<Int>, to writer: inout JSONWriter) {
        writer.member("start", range.lowerBound)
        writer.member("end", range.upperBound)
    }
}
