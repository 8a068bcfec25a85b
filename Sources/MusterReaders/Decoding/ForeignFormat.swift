import MusterModel

/// Formats that people try and muster does not read, each with what to do instead.
enum ForeignFormat: String {
    case pdf = "this is a PDF; save it, and give muster the file"
    case word = "this is a Word file; save it as plain text, or convert it with `pandoc -t gfm`"
    case richText = "this is a Rich Text (Word) file; save it as plain text, or convert it with `pandoc -t gfm`"
    case archive = "this is a binary archive, or a Word or OpenDocument file; unpack it, or save it as plain text"

    var refusal: Diagnostic { .error(line: 1, rawValue) }

    static func refuseBySignature(_ bytes: [UInt8]) throws(Diagnostic) {
        let head = bytes.trimmed(0..<min(bytes.count, 4096))
        if bytes.has(prefix: "%PDF-", in: head) { throw pdf.refusal }
        if bytes.has(prefix: "{\\rtf", in: head) { throw richText.refusal }
        if bytes.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) { throw word.refusal }
        if bytes.starts(with: [0x50, 0x4B, 3, 4]) { throw (bytes.has("word/", in: head) ? word : archive).refusal }
        if bytes.starts(with: [0x1F, 0x8B]) { throw archive.refusal }
    }

    static func otherXML(root: String, line: Int) -> Diagnostic {
        .error(
            line: line,
            "this is XML whose root is <\(root)>, not <rfc>; give muster RFC XML, or the document as Markdown or text")
    }
}
