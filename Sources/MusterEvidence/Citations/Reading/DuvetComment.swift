import MusterModel

/// Reads Duvet's comments, behind the marks of any language:
///
///     //= https://www.rfc-editor.org/rfc/rfc2324#section-2.1
///     //= type=exception
///     //= reason=There is no pot.
///     //# The quoted text.
struct DuvetComment {
    private var fields: [(key: String, value: String, line: Int)] = []
    private var quoted: [String] = []
    private var lastLine: Int = 0

    /// Removes from `comment` the lines that it reads.
    static func take(from comment: inout Comment, in bytes: [UInt8]) -> [WrittenCitation] {
        var citations: [WrittenCitation] = []
        var rest: [Comment.Line] = []
        var lines = comment.lines[...]
        while let first = lines.first {
            var reader = DuvetComment()
            let count = reader.read(lines, in: bytes)
            if let citation = reader.citation {
                // With the type `spec`, Duvet marks text as a requirement, which says nothing of the code.
                if reader.value(of: "type")?.lowercased() != "spec" { citations.append(citation) }
                lines = lines.dropFirst(count)
            } else {
                rest += count > 1 ? lines.prefix(count) : [first]
                lines = lines.dropFirst(max(count, 1))
            }
        }
        comment.lines = rest
        return citations
    }

    /// Reads the fields and then the quote, and says how many lines they take.
    private mutating func read(_ lines: ArraySlice<Comment.Line>, in bytes: [UInt8]) -> Int {
        var count = 0
        for line in lines {
            let markEnd = bytes.skip(in: line.whole) { $0.isBlank || $0.isOne(of: "/*#-;%'!") }
            let end = max(markEnd, line.body.upperBound)
            if markEnd > line.whole.lowerBound, bytes[orZero: markEnd] == "=", bytes[orZero: markEnd + 1] != "=" {
                let field = Self.field(bytes.trimmed(min(markEnd + 1, end)..<end), in: bytes)
                let startsAnother = !quoted.isEmpty || field.key == "source" && value(of: "source") != nil
                guard !startsAnother else { break }
                fields.append((field.key, field.value, line.number))
            } else if !fields.isEmpty,
                let hash = bytes.find("#", in: line.whole.lowerBound + 1..<max(markEnd, line.whole.lowerBound + 1))
            {
                quoted.append(bytes.string(bytes.trimmed(hash + 1..<end)))
            } else {
                break
            }
            (count, lastLine) = (count + 1, line.number)
        }
        return count
    }

    /// A line without a key is the target, whose address may have an `=` of its own.
    private static func field(_ range: Range<Int>, in bytes: [UInt8]) -> (key: String, value: String) {
        let keyEnd = bytes.skip(in: range) { $0.isLetter || $0.isOne(of: "-_") }
        let rest = bytes.trimmed(keyEnd..<range.upperBound)
        guard bytes.has(prefix: "=", in: rest) else { return ("source", bytes.string(range)) }
        return (bytes.string(range.lowerBound..<keyEnd), bytes.string(bytes.trimmed(rest.dropFirst())))
    }

    private func value(of key: String) -> String? {
        let values = fields.filter { $0.key == key }.map(\.value)
        return values.isEmpty ? nil : values.joined(separator: " ")
    }

    private var citation: WrittenCitation? {
        guard let source = fields.first(where: { $0.key == "source" }), Self.isAddress(source.value) else { return nil }
        let kind = CodeCitation.Kind(named: value(of: "type") ?? "implementation")
        var citation = WrittenCitation(.duvet(Target(address: source.value)), line: source.line)
        (citation.kind, citation.lastLine) = (kind ?? .implementation, lastLine)
        if kind == nil { citation.unknownKind = value(of: "type") }
        citation.quotes = quoted.allSatisfy(\.isEmpty) ? [] : [quoted.joined(separator: "\n")]
        citation.reason = Self.reason(value(of:))
        return citation
    }

    /// Not the `2 * x;` of a line of code that opens with `*=`.
    private static func isAddress(_ text: String) -> Bool {
        !text.utf8.contains { $0.isBlank || $0 == ";" } && text.utf8.contains { $0.isOne(of: "#/.") }
            && text.utf8.contains(where: \.isLetter)
    }

    /// The reason, the feature and the tracking issue on one line.
    static func reason(_ field: (String) -> String?) -> String? {
        let issue = field("tracking-issue") ?? field("tracking_issue")
        let parts = [field("reason"), field("feature"), issue.flatMap { $0.isEmpty ? nil : "issue \($0)" }]
        let texts = parts.compactMap { $0.map { [UInt8]($0.utf8) } }.map { $0.collapsedString($0.indices) }
        return texts.allSatisfy(\.isEmpty) ? nil : texts.filter { !$0.isEmpty }.joined(separator: "; ")
    }
}
