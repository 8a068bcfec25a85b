import MusterModel

/// Reads `muster: ID, ID KIND: reason`, and the lines after it that quote the requirement behind a `>`.
enum IDComment {
    /// Removes from `comment` the lines that it reads.
    static func take(from comment: inout Comment, in bytes: [UInt8]) -> [WrittenCitation] {
        var citations: [WrittenCitation] = []
        var rest: [Comment.Line] = []
        var lines = comment.lines[...]
        while let line = lines.popFirst() {
            guard var citation = citation(on: line, isMarked: comment.isMarked, in: bytes) else {
                rest.append(line)
                continue
            }
            func takeLines(where belongs: (Range<Int>) -> Bool) -> [Range<Int>] {
                let taken = lines.prefix { belongs($0.body) }
                lines = lines.dropFirst(taken.count)
                citation.lastLine = taken.last?.number ?? citation.lastLine
                return taken.map(\.body)
            }
            if let reason = citation.reason {
                let more = takeLines {
                    !$0.isEmpty && !bytes.has(prefix: ">", in: $0) && !bytes.has("muster:", in: $0)
                }
                citation.reason = ([reason] + more.map(bytes.string)).joined(separator: " ")
            }
            let quoted = takeLines { bytes.has(prefix: ">", in: $0) }.map { bytes.string($0.dropFirst()) }
            if !quoted.isEmpty { citation.quotes = [quoted.joined(separator: "\n")] }
            citations.append(citation)
        }
        comment.lines = rest
        return citations
    }

    private static func citation(on line: Comment.Line, isMarked: Bool, in bytes: [UInt8]) -> WrittenCitation? {
        guard let label = bytes.find(text: "muster:", in: line.body),
            label == line.body.lowerBound || bytes[label - 1].isBlank || bytes[label - 1] == "("
        else { return nil }
        var rest = bytes.trimmed(label + "muster:".utf8.count..<line.body.upperBound)
        var ids: [String] = []
        while let id = takeWord(from: &rest, in: bytes) {
            ids.append(id)
            guard bytes.has(prefix: ",", in: rest) else { break }
            rest = bytes.trimmed(rest.dropFirst())
        }
        guard let first = ids.first else { return nil }
        let (kind, reason) = kindAndReason(in: rest, of: bytes)
        let looksLikeID = first.utf8.contains { $0 == "-" } || rest.isEmpty || kind != nil
        var citation = WrittenCitation(.ids(ids, isSure: isMarked && looksLikeID), line: line.number)
        citation.kind = kind ?? .implementation
        citation.reason = reason
        if kind == nil { citation.unknownKind = misspeltKind(in: rest, of: bytes) }
        return citation
    }

    /// The kind stands alone or before a colon or a dash, so that "test that it boils" is only a remark.
    private static func kindAndReason(in range: Range<Int>, of bytes: [UInt8]) -> (CodeCitation.Kind?, String?) {
        let (word, after, isLabelled, isSetOff) = firstWord(in: range, of: bytes)
        guard let kind = CodeCitation.Kind(named: word) else { return (nil, nil) }
        let hasReason = ["reason=", "because ", "since "].contains { bytes.string(after).hasPrefix($0) }
        // No remark opens with "todo".
        guard isLabelled || isSetOff || hasReason || kind == .todo else { return (nil, nil) }
        var reason = bytes.skip(in: after) { $0.isBlank || $0.isOne(of: ":-,)]") }..<after.upperBound
        if bytes.has(prefix: "reason=", in: reason) { reason = reason.dropFirst(7) }
        let isInParentheses = bytes.has(prefix: "(", in: range) && !bytes.has(prefix: ")", in: after)
        if isInParentheses, bytes.has(suffix: ")", in: reason) { reason = reason.dropLast() }
        return (kind, reason.isEmpty ? nil : bytes.string(reason))
    }

    /// A word that stands as a kind does, and is nearly one. One for "implementation" changes nothing.
    private static func misspeltKind(in range: Range<Int>, of bytes: [UInt8]) -> String? {
        let (word, _, isLabelled, isSetOff) = firstWord(in: range, of: bytes)
        guard !isLabelled else { return word }
        let near = isSetOff ? Suggestion.closest(to: word, among: CodeCitation.Kind.allCases.map(\.rawValue)) : nil
        return near == nil || near == CodeCitation.Kind.implementation.rawValue ? nil : word
    }

    private static func firstWord(in range: Range<Int>, of bytes: [UInt8])
        -> (word: String, after: Range<Int>, isLabelled: Bool, isSetOff: Bool)
    {
        var rest = bytes.skip(in: range) { $0.isBlank || $0.isOne(of: "([") }..<range.upperBound
        let isLabelled = bytes.has(prefix: "type=", in: rest) || bytes.has(prefix: "kind=", in: rest)
        if isLabelled { rest = rest.dropFirst(5) }
        let run = rest.lowerBound..<bytes.skip(in: rest) { $0.isLetter || $0.isOne(of: "-_") }
        let end = bytes.skipBack(in: run) { !$0.isLetter }
        let after = bytes.trimmed(end..<rest.upperBound)
        let isSetOff = after.isEmpty || !bytes[after.lowerBound].isLetterOrDigit
        return (bytes.string(rest.lowerBound..<end), after, isLabelled, isSetOff)
    }

    /// An id, with its specification's name before it or not, or a mark such as `MQTT-3.1.0-1`.
    private static func takeWord(from rest: inout Range<Int>, in bytes: [UInt8]) -> String? {
        let run = rest.lowerBound..<bytes.skip(in: rest) { $0.isLetterOrDigit || $0.isOne(of: "-_./") }
        let word = run.lowerBound..<bytes.skipBack(in: run) { !$0.isLetterOrDigit }
        guard !word.isEmpty, bytes[word.lowerBound].isLetterOrDigit else { return nil }
        rest = bytes.trimmed(run.upperBound..<rest.upperBound)
        return bytes.string(word)
    }
}
