import MusterModel

/// Paragraphs as one run of letters, to find quotes in.
struct QuotableText {
    /// Where the fragments of one quote stand.
    typealias Match = [Range<Int>]

    let paragraphs: [QuotableParagraph]
    /// For each paragraph that has one, the paragraph that introduces it.
    private let leadIns: [Int: Int]
    private var letters = Letters()
    /// Where each paragraph starts, and then where the last one ends.
    private var starts: [Int] = []
    /// In order. A range covers the keyword's first word.
    private var keywords: [(range: Range<Int>, id: RequirementID)] = []

    /// The most letters that a quote may leave out between two fragments: a long paragraph.
    private static let widestGap: Int = 600
    /// In a shorter fragment, one letter is too much of the whole to be a slip.
    private static let shortestWithSlip: Int = 20

    init(_ paragraphs: [QuotableParagraph], leadIns: [Int: Int] = [:]) {
        self.leadIns = leadIns
        self.paragraphs = paragraphs
        for paragraph in paragraphs {
            starts.append(letters.count)
            let text = Array(paragraph.text.utf8)
            var position = 0
            for keyword in paragraph.keywords where (position..<text.count).contains(keyword.offset) {
                letters.append(text, position..<keyword.offset)
                position = text.skip(in: keyword.offset..<text.count) { $0.isLetter }
                let start = letters.count
                letters.append(text, keyword.offset..<position)
                keywords.append((start..<letters.count, keyword.id))
            }
            letters.append(text, position..<text.count)
        }
        starts.append(letters.count)
    }

    var whole: [Range<Int>] { [0..<letters.count] }

    /// The stretches of the paragraphs that pass.
    func stretches(where passes: (QuotableParagraph) -> Bool) -> [Range<Int>] {
        paragraphs.indices.filter { passes(paragraphs[$0]) }.reduce(into: []) { stretches, index in
            let start = stretches.last?.upperBound == starts[index] ? stretches.removeLast().lowerBound : starts[index]
            stretches.append(start..<starts[index + 1])
        }
    }

    func letters(ofParagraph index: Int) -> ArraySlice<UInt8> { letters.bytes[starts[index]..<starts[index + 1]] }

    /// The requirements whose keywords the match covers.
    func ids(in match: Match) -> [RequirementID] {
        match.flatMap { range in
            keywords[keywords.partitionPoint { $0.range.lowerBound >= range.lowerBound }...]
                .prefix { $0.range.upperBound <= range.upperBound }.map(\.id)
        }
    }

    func paragraph(of match: Match) -> QuotableParagraph {
        paragraphs[paragraphIndex(at: match.first?.lowerBound ?? 0)]
    }

    /// Whether the document has a capital letter where the match starts.
    func opensWithCapital(_ match: Match) -> Bool {
        let start = match.first?.lowerBound ?? 0
        let index = paragraphIndex(at: start)
        let text = Array(paragraphs[index].text.utf8)
        // The letters do not remember their offsets, so this looks for the shortest start of the text that holds it.
        let offset = Array(text.indices).partitionPoint { Letters(text, 0..<$0 + 1).count > start - starts[index] }
        return text[orZero: offset].isUppercaseLetter
    }

    /// The sentences with a keyword in which the match starts or ends, and the last sentence of each lead-in above it.
    /// Each is given as its letters and its words in capitals, since "may" is not "MAY".
    func surroundings(of match: Match) -> [String] {
        guard let start = match.first?.lowerBound, let end = match.last?.upperBound else { return [] }
        let own = Set([paragraphIndex(at: start), paragraphIndex(at: end - 1)]).sorted().flatMap(sentences).filter {
            sentence in
            sentence.range.overlaps(start..<end) && keywords.contains { sentence.range.overlaps($0.range) }
        }
        let above = sequence(first: paragraphIndex(at: start)) { leadIns[$0] }.dropFirst()
        return (own + above.compactMap { sentences(ofParagraph: $0).last }).map { range, text in
            let capitals = text.split { !$0.isLetter }.filter { $0.count > 1 && $0.allSatisfy(\.isUppercaseLetter) }
            return String(decoding: Letters(text, text.indices).bytes + capitals.joined(), as: UTF8.self)
        }
    }

    /// Each with its place among the letters.
    private func sentences(ofParagraph index: Int) -> [(range: Range<Int>, text: [UInt8])] {
        let text = Array(paragraphs[index].text.utf8)
        var sentences: [Range<Int>] = []
        Sentences.split(text, text.trimmed(text.indices), into: &sentences)
        var end = starts[index]
        return sentences.map { sentence in
            let start = end
            end += Letters(text, sentence).count
            return (start..<end, Array(text[sentence]))
        }
    }

    private func paragraphIndex(at position: Int) -> Int { starts.partitionPoint { $0 > position } - 1 }

    // MARK: Searching

    /// Every match of the first reading that has any.
    func matches(of readings: [Quotation.Reading], in stretches: [Range<Int>]) -> [Match] {
        for reading in readings {
            let found = stretches.flatMap { matches(of: reading, in: $0) }
            if !found.isEmpty { return found }
        }
        return []
    }

    /// The longest fragment fixes the place, and each other one is the nearest on its side.
    private func matches(of reading: Quotation.Reading, in stretch: Range<Int>) -> [Match] {
        let fragments = reading.fragments
        guard let longest = fragments.indices.max(by: { fragments[$0].count < fragments[$1].count }) else { return [] }
        func places(_ index: Int, _ range: Range<Int>) -> [Range<Int>] {
            self.places(of: fragments[index], in: range.clamped(to: stretch), isTolerant: reading.isTolerant)
        }
        return places(longest, stretch).compactMap { anchor in
            var (match, start, end) = ([anchor], anchor.lowerBound, anchor.upperBound)
            for index in (0..<longest).reversed() {
                let reach = Self.widestGap + fragments[index].count
                guard let place = places(index, start - reach..<start).last else { return nil }
                match.insert(place, at: 0)
                start = place.lowerBound
            }
            for index in longest + 1..<fragments.count {
                let reach = Self.widestGap + fragments[index].count
                guard let place = places(index, end..<end + reach).first else { return nil }
                match.append(place)
                end = place.upperBound
            }
            return match
        }
    }

    private func places(of fragment: Letters, in range: Range<Int>, isTolerant: Bool) -> [Range<Int>] {
        let mayCutWords = isTolerant && fragment.count >= Self.shortestWithSlip
        func isEdge(_ position: Int) -> Bool {
            if position == letters.count || letters.startsWord[position] { return true }
            return mayCutWords && letters.bytes[position].isLetter && letters.bytes[position - 1].isLetter
        }
        var found = occurrences(of: fragment.bytes[...], in: range)
        if found.isEmpty, mayCutWords { found = placesWithSlip(of: fragment.bytes, in: range) }
        return found.filter { isEdge($0.lowerBound) && isEdge($0.upperBound) }
    }

    private func occurrences(of needle: ArraySlice<UInt8>, in range: Range<Int>) -> [Range<Int>] {
        guard let first = needle.first, range.count >= needle.count else { return [] }
        let second = needle.dropFirst().first
        var found: [Range<Int>] = []
        var starts = range.dropLast(needle.count - 1)
        while let start = letters.bytes.firstIndex(
            in: starts, matching: { here, next in second.map { here .== first .& next .== $0 } ?? (here .== first) })
        {
            let place = start..<start + needle.count
            if letters.bytes[place.upperBound - 1] == needle.last, letters.bytes[place] == needle {
                found.append(place)
            }
            starts = start + 1..<starts.upperBound
        }
        return found
    }

    /// With one letter added, dropped or replaced, one half of the fragment is still whole. A digit is never a slip.
    private func placesWithSlip(of needle: [UInt8], in range: Range<Int>) -> [Range<Int>] {
        let half = needle.count / 2
        let lengths = needle.count - 1...needle.count + 1
        let fromStart = occurrences(of: needle[..<half], in: range).flatMap { place in
            lengths.map { place.lowerBound..<place.lowerBound + $0 }
        }
        let fromEnd = occurrences(of: needle[half...], in: range).flatMap { place in
            lengths.map { place.upperBound - $0..<place.upperBound }
        }
        return (fromStart + fromEnd).filter { place in
            guard place.clamped(to: range) == place else { return false }
            let text = letters.bytes[place]
            let head = zip(needle, text).prefix { $0 == $1 }.count
            let tail = zip(needle.dropFirst(head).reversed(), text.dropFirst(head).reversed()).prefix { $0 == $1 }.count
            return [needle[...], text].allSatisfy {
                let differing = $0.dropFirst(head).dropLast(tail)
                return differing.count <= 1 && differing.allSatisfy(\.isLetter)
            }
        }
    }
}
