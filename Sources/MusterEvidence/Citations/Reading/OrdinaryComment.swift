import MusterModel

/// Reads a comment that was written for people: an address, or `RFC 2324 § 2.1`, and the quotations beside it.
struct OrdinaryComment {
    private struct Reference {
        var target: Target
        var range: Range<Int>
    }

    /// The lines without their comment marks.
    private var text: [UInt8] = []
    private var lines: [(range: Range<Int>, number: Int)] = []

    init(_ comment: Comment, in bytes: [UInt8]) {
        for line in comment.lines {
            lines.append((text.count..<text.count + line.body.count, line.number))
            text.append(bytes, line.body)
            text.append(.lineFeed)
        }
    }

    var citations: [WrittenCitation] {
        var references = references
        guard !references.isEmpty else { return [] }
        let marked = markedQuotes(besides: references)
        // What a quotation refers to is the document's reference, not the comment's.
        references.removeAll { reference in marked.contains { $0.overlaps(reference.range) } }
        guard let firstReference = references.first else { return [] }
        var citations = references.map { WrittenCitation(.ordinary($0.target), line: line(at: $0.range.lowerBound)) }
        let namesDocument = references.contains { $0.target.document != nil }
        let copied = namesDocument ? copiedSentences(outside: marked) : []
        let quotes = (marked + copied).sorted { $0.lowerBound < $1.lowerBound }
        let quotesComeFirst = quotes.first.map { $0.lowerBound < firstReference.range.lowerBound } == true
        for quote in quotes {
            let index = nearest(to: quote, among: references, prefersNext: quotesComeFirst)
            let quoted = text[quote].split(separator: .lineFeed, omittingEmptySubsequences: false).map { line in
                String(decoding: line.drop { $0 == ">" }, as: UTF8.self)
            }
            citations[index].quotes.append(quoted.joined(separator: "\n"))
            citations[index].lastLine = max(citations[index].lastLine, line(at: quote.upperBound - 1))
        }
        if let note = lines.first(where: { isToDo($0.range) }) {
            for index in citations.indices where citations[index].line >= note.number {
                (citations[index].kind, citations[index].reason) = (.todo, text.string(note.range))
            }
        }
        return citations
    }

    private func isToDo(_ line: Range<Int>) -> Bool {
        text.has(prefix: "TODO", in: line) || text.has(prefix: "FIXME", in: line)
    }

    private func line(at offset: Int) -> Int {
        lines[max(0, lines.partitionPoint { $0.range.lowerBound > offset } - 1)].number
    }

    private func nearest(to quote: Range<Int>, among references: [Reference], prefersNext: Bool) -> Int {
        let next = references.partitionPoint { $0.range.lowerBound >= quote.lowerBound }
        guard next > 0, next < references.count else { return min(next, references.count - 1) }
        let above = line(at: quote.lowerBound) - line(at: references[next - 1].range.upperBound - 1)
        let below = line(at: references[next].range.lowerBound) - line(at: quote.upperBound - 1)
        return below < above || below == above && prefersNext ? next : next - 1
    }

    // MARK: References

    /// In order. An address and the words that name the same document beside it are one reference.
    private var references: [Reference] {
        let addresses = addresses
        let named = namedPlaces.filter { name in !addresses.contains { $0.range.overlaps(name.range) } }
        var merged: [Reference] = []
        for reference in (addresses + named).sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
            guard let last = merged.last, let joined = joining(last, reference) else {
                merged.append(reference)
                continue
            }
            merged[merged.count - 1] = joined
        }
        return merged
    }

    /// "RFC 2324, Section 2", "Section 2 of RFC 2324" and "[RFC 2324 § 2](https://…/rfc2324#section-2)".
    private func joining(_ first: Reference, _ second: Reference) -> Reference? {
        let between = min(first.range.upperBound, second.range.lowerBound)..<second.range.lowerBound
        guard between.count <= 12 else { return nil }
        let words = text.string(between).plainWords
        guard words.allSatisfy({ ["of", "in", "s", "at", "see"].contains($0) }) else { return nil }
        let (one, other) = (first.target, second.target)
        if let left = one.document, let right = other.document, DocumentName(left).text != DocumentName(right).text {
            return nil
        }
        if let left = one.section, let right = other.section, left != right { return nil }
        return Reference(
            target: Target(document: one.document ?? other.document, section: one.section ?? other.section),
            range: first.range.lowerBound..<max(first.range.upperBound, second.range.upperBound))
    }

    private var addresses: [Reference] {
        var found: [Reference] = []
        var position = 0
        while let colon = text.find(text: "://", in: position..<text.count) {
            let start = text.skipBack(in: position..<colon) { $0.isLetter }
            position = text.skip(in: colon..<text.count) { !$0.isBlank && !$0.isOne(of: "\"'<>()[]`") }
            let range = start..<text.skipBack(in: start..<position) { $0.isOne(of: ".,;:") }
            found.append(Reference(target: Target(address: text.string(range)), range: range))
        }
        return found
    }

    /// Each document and each section that the words name.
    private var namedPlaces: [Reference] {
        let prose = text.map { $0 == .lineFeed ? .space : $0 }
        var found = Citation.all(in: prose).flatMap { citation -> [Reference] in
            guard let name = citation.targets.first.map(prose.string) else { return [] }
            switch citation.kind {
            case .section: return [Reference(target: Target(document: nil, section: name), range: citation.range)]
            case .document where name.hasPrefix("RFC"):
                return [Reference(target: Target(document: name, section: nil), range: citation.range)]
            default: return []
            }
        }
        for opening: StaticString in ["rfc", "draft-"] {
            var position = 0
            while let start = text.find(text: opening, in: position..<text.count) {
                position = text.skip(in: start..<text.count) { $0.isLetterOrDigit || $0.isOne(of: "-.#/") }
                let range = start..<text.skipBack(in: start..<position) { !$0.isLetterOrDigit }
                guard !text[orZero: start - 1].isLetterOrDigit, range.count > opening.utf8CodeUnitCount else {
                    continue
                }
                found.append(Reference(target: Target(address: text.string(range)), range: range))
            }
        }
        return found
    }

    // MARK: Quotations

    /// The runs of lines behind a `>`, and what stands in double quotation marks.
    private func markedQuotes(besides references: [Reference]) -> [Range<Int>] {
        var quotes: [Range<Int>] = []
        var opened: [Int] = []
        for line in lines.map(\.range) {
            if text.has(prefix: ">", in: line) {
                let start = quotes.last?.upperBound == line.lowerBound - 1 ? quotes.removeLast().lowerBound : nil
                quotes.append((start ?? line.lowerBound)..<line.upperBound)
                continue
            }
            // A quotation whose closing mark was forgotten must not swallow the address after it.
            if references.contains(where: { $0.range.lowerBound == line.lowerBound && text.has("://", in: $0.range) }) {
                opened = []
            }
            for index in line where text[index] == "\"" || text[index] == 0xE2 {
                let rest = index..<line.upperBound
                let isStraight = text[index] == "\""
                let opens = index == line.lowerBound || text[index - 1].isBlank || text[index - 1].isOne(of: "([")
                if text.has(prefix: "“", in: rest) || isStraight && opens && !text[index + 1].isBlank {
                    opened.append(index + (isStraight ? 1 : 3))
                } else if isStraight || text.has(prefix: "”", in: rest), let start = opened.popLast() {
                    quotes.removeAll { $0.lowerBound >= start }
                    quotes.append(start..<index)
                }
            }
        }
        // A word or two in quotation marks is a name.
        return quotes.filter { text.wordCount(in: $0) >= 3 }
    }

    /// The sentences that have a keyword in capitals, which people paste without any marks.
    private func copiedSentences(outside quotes: [Range<Int>]) -> [Range<Int>] {
        Quotation.pieces(of: text).filter { piece in
            text.wordCount(in: piece) >= 6 && !quotes.contains { $0.overlaps(piece) }
                && piece.contains {
                    text[orZero: $0 - 1].isBlank && Keyword(opening: $0..<piece.upperBound, of: text) != nil
                }
        }
    }
}
