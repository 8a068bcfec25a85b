import MusterModel

extension TextPage {
    /// Marks the lines that are surely code. Text has no markup for it, and prose taken for code loses requirements,
    /// so each rule wants positive signs. The DESCRIPTION of a MIB object is normative prose, and stays so.
    mutating func markCode() {
        var assignment = source.find(text: "::=", in: source.indices) ?? .max
        let firstAssignment = assignment
        var semicolon = -1
        var index = 0
        var openingLine = 0..<0
        while index < lines.count {
            let line = lines[index]
            if assignment < line.range.lowerBound {
                assignment = source.find(text: "::=", in: line.range.lowerBound..<source.count) ?? .max
            }
            if semicolon < line.range.lowerBound {
                semicolon = source.find(";", in: line.range.lowerBound..<source.count) ?? .max
            }
            if line.followsGap { openingLine = line.range }
            var end = index
            if assignment < line.range.upperBound, source.wordCount(in: line.range.lowerBound..<assignment) <= 5,
                source[orZero: assignment - 1] != "\""
            {
                end = endOfDefinition(from: index)
            } else if semicolon < line.range.upperBound, !openingLine.isEmpty, opensGrammarRule(openingLine),
                source.has(" ;", in: line.range)
            {
                end = index + 1
            } else if !firstByte(index).isLetter {
                end = endOfMarkedCode(from: index, followsASN1: firstAssignment < line.range.lowerBound)
            } else if firstByte(index) == "D" && source.has(prefix: "DESCRIPTION", in: line.range) {
                openDescription(at: index)
            } else if lastByte(index) == "/" && source.has(suffix: "*/", in: line.range)
                && source.has(" /*", in: line.range)
            {
                end = index + 1
            }
            for member in index..<end { lines[member].role = .code }
            index = max(end, index + 1)
        }
    }

    /// "rule = ...", as ABNF has it.
    func opensGrammarRule(_ line: Range<Int>) -> Bool {
        let name = source.skip(in: line) { $0.isLetterOrDigit || $0 == "-" || $0 == "_" }
        return source[line.lowerBound].isLetter
            && source[orZero: source.skip(in: name..<line.upperBound) { $0 == " " }] == "="
    }

    /// An ASN.1 definition runs to the brace that closes it. One that never closes is only its first line.
    private func endOfDefinition(from start: Int) -> Int {
        var depth = 0
        for index in start..<min(lines.count, start + 150) {
            let range = lines[index].range
            if index > start && source.has("::=", in: range) { break }
            let code = range.lowerBound..<(source.find(text: "--", in: range) ?? range.upperBound)
            depth += source[code].count { $0 == "{" } - source[code].count { $0 == "}" }
            let opensLater =
                index == start && index + 1 < lines.count && !source.has("{", in: range)
                && lines[index + 1].range.count < 40 && source.has("{", in: lines[index + 1].range)
            if depth <= 0 && !opensLater { return index + 1 }
        }
        return start + 1
    }

    private func endOfMarkedCode(from index: Int, followsASN1: Bool) -> Int {
        let range = lines[index].range
        let startsAfresh = lines[index].followsGap || index > 0 && lines[index - 1].role == .code
        if source.has(prefix: "<CODE BEGINS>", in: range) {
            let end = lines[(index + 1)...].firstIndex { source.has(prefix: "<CODE ", in: $0.range) } ?? index
            return source.has(prefix: "<CODE ENDS>", in: lines[end].range) ? end + 1 : index + 1
        }
        if source.has(prefix: "/*", in: range) && startsAfresh {
            let end = lines[index...].prefix(60).firstIndex { source.has("*/", in: $0.range) }
            return (end ?? index) + 1
        }
        let isComment =
            firstByte(index) == ";" || source.has(prefix: "///", in: range)
            || source.has(prefix: "// ", in: range) && startsAfresh
            || source.has(prefix: "--", in: range) && followsASN1
                && (startsAfresh || index > 0 && lastByte(index - 1).isOne(of: ",{)"))
        return isComment ? index + 1 : index
    }

    /// Parts the quoted text from the clauses around it.
    private mutating func openDescription(at index: Int) {
        let afterWord = source.trimmed(lines[index].range.dropFirst("DESCRIPTION".utf8.count))
        let start = afterWord.isEmpty ? index + 1 : index
        guard start < lines.count else { return }
        let text = afterWord.isEmpty ? lines[start].range : afterWord
        guard source[text.lowerBound] == "\"", text.count > 1 else { return }
        if start > index { lines[index].role = .code }
        lines[start].indent += text.lowerBound + 1 - lines[start].range.lowerBound
        lines[start].range = source.trimmed(text.dropFirst())
        lines[start].followsGap = true
        guard let end = lines[start...].prefix(200).firstIndex(where: { source.has("\"", in: $0.range) }) else {
            return
        }
        if lastByte(end) == "\"" && lines[end].range.count > 1 {
            lines[end].range = source.trimmed(lines[end].range.dropLast())
        }
        if end + 1 < lines.count { lines[end + 1].followsGap = true }
    }

    /// Whether a run is a drawing: a good part of its lines hold strokes and arrows.
    func isArtwork(_ run: Range<Int>) -> Bool {
        let strokes = run.count { index in
            let range = lines[index].range
            if firstByte(index) == "|" || lastByte(index) == "|" { return true }
            guard let dash = source.find("-", in: range) else { return false }
            return source.has("----", in: dash..<range.upperBound) || source.has("+-+", in: range)
        }
        let isSentence = { (index: Int) in
            firstByte(index).isLetter && lastByte(index) == "." && source.wordCount(in: lines[index].range) >= 6
        }
        return strokes >= 2 && strokes * 2 >= run.count && !run.contains(where: isSentence)
    }
}
