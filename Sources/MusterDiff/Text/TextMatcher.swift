import MusterModel

/// Finds the passages that differ. Only those with no equal in the other version are read word by word.
struct TextMatcher {
    private let old: TextSide
    private let new: TextSide
    private let numbering: Numbering
    private(set) var matcher: Matcher
    private var wordings: (old: [Wording?], new: [Wording?])
    /// The linked passages that differ, by the new one's index.
    private(set) var differing: [Bool]

    /// A missed link shows a reworded paragraph as one that went and one that came, so a short search will do.
    private static let search: CandidateSearch = CandidateSearch(wordsTried: 3, reach: 1)
    /// The opening of a paragraph tells it from the others.
    private static let stemsCompared: Int = 18

    init(old: TextSide, new: TextSide) {
        (self.old, self.new) = (old, new)
        numbering = Numbering(old: old.specification.sections, new: new.specification.sections)
        matcher = Matcher(old: old.side, new: new.side)
        wordings = (Array(repeating: nil, count: old.passages.count), Array(repeating: nil, count: new.passages.count))
        differing = Array(repeating: false, count: new.passages.count)

        // First, since a piece that a page break cut off can equal a passage that stands further on.
        for (before, after) in Recutting(old: old, new: new).runs { link(before, after) }
        matcher.linkEqualUnits()
        let identical = matcher.links.count
        Self.read(old, into: &matcher.old, &wordings.old)
        Self.read(new, into: &matcher.new, &wordings.new)
        matcher.linkEqualUnits()
        let worded = matcher.links[identical...]
        linkRecutPassages()
        let recut = matcher.links.count
        for index in matcher.old.unmatched { matcher.old.vectors[index] = Self.vector(wordings.old[index]) }
        for index in matcher.new.unmatched { matcher.new.vectors[index] = Self.vector(wordings.new[index]) }
        matcher.linkSimilarUnits(Self.search)
        let similar = matcher.links[recut...]
        for link in worded + similar { differing[link.new] = differs(link) }
        for link in similar where leavesItsSubject(link) { unlink(link) }
        unlinkReorderedEntries()
        linkByCaption()
    }

    /// A figure or a table that both moved and changed is still known by a caption that no other has.
    private mutating func linkByCaption() {
        func captioned(_ passages: [TextPassage]) -> [String?: [Int]] {
            Dictionary(grouping: passages.indices.lazy.filter { passages[$0].caption != nil }) { passages[$0].caption }
        }
        let leftOver = matcher.old.unmatched.filter { old.passages[$0].caption != nil }
        guard !leftOver.isEmpty else { return }
        let (before, after) = (captioned(old.passages), captioned(new.passages))
        for index in leftOver {
            let caption = old.passages[index].caption
            guard before[caption]?.count == 1, let namesakes = after[caption], namesakes.count == 1 else { continue }
            let link = Matcher.Link(old: index, new: namesakes[0])
            guard matcher.new.partners[link.new] == nil, old.passages[index].kind == new.passages[link.new].kind,
                differs(link)
            else { continue }
            matcher.add(link)
            differing[link.new] = true
        }
    }

    private static func read(_ text: TextSide, into side: inout Side, _ wordings: inout [Wording?]) {
        for index in side.unmatched {
            let wording = Wording(text.passages[index].text)
            wordings[index] = wording
            side.units[index] = Unit(wording, place: side.units[index].place)
            // A figure is no version of a paragraph, though they share its words.
            side.units[index].term = Word(text.passages[index].kind.rawValue.utf8)
        }
    }

    private static func vector(_ wording: Wording?) -> TermVector {
        wording.map { TermVector($0, limit: stemsCompared) } ?? TermVector()
    }

    private func differs(_ link: Matcher.Link) -> Bool {
        guard let before = wordings.old[link.old], let after = wordings.new[link.new] else { return false }
        let hasOtherWords = matcher.old.units[link.old].sentence != matcher.new.units[link.new].sentence
        // This settles most pairs.
        if hasOtherWords, old.passages[link.old].kind == .prose, new.passages[link.new].kind == .prose { return true }
        let (one, other) = (old.passages[link.old], new.passages[link.new])
        if let mine = one.caption, let theirs = other.caption, Wording(mine).differs(from: Wording(theirs)) {
            return true
        }
        if one.kind == .figure && other.kind == .figure { return Figure(before.text).differs(from: Figure(after.text)) }
        if one.kind != other.kind, before.hasCharacters(of: after) { return false }
        return hasOtherWords || before.differs(from: after) || numbering.pointsElsewhere(before, after)
    }

    /// A field's description that went from one message and came to another is two changes, and no move. A figure or a
    /// table says what it is, so it may move unchanged to a new section, or from one that is gone.
    private func leavesItsSubject(_ link: Matcher.Link) -> Bool {
        let (one, other) = (matcher.old.units[link.old].place, matcher.new.units[link.new].place)
        guard one.branch != other.branch else { return false }
        let passages = [old.passages[link.old], new.passages[link.new]]
        guard !passages.contains(where: \.standsAlone) else { return false }
        let liveOn = [matcher.new.has(one.branch), matcher.old.has(other.branch)]
        let mayMove = passages.allSatisfy { $0.kind != .prose } && !differing[link.new]
        return mayMove ? !liveOn.contains(false) : liveOn.contains(true)
    }

    /// A list can be the steps of a procedure or the fields of a message, so an entry that passes another has changed.
    private mutating func unlinkReorderedEntries() {
        let key = { (unit: Unit) in unit.fingerprint.followed(by: unit.place.path) }
        let entries = old.passages.indices.filter { old.passages[$0].isListEntry && matcher.old.partners[$0] != nil }
        // Equal entries were paired in order, whichever of them was edited.
        let copies = old.side.counts(among: old.passages.indices, by: key)
        var last: Matcher.Link?
        for index in entries where copies[key(old.side.units[index]).hash] == 1 {
            guard let partner = matcher.old.partners[index], !differing[partner], matcher.new.partners[partner] == index
            else { continue }
            let link = Matcher.Link(old: index, new: partner)
            defer { last = link }
            guard let last, partner < last.new, old.passages[last.old].section == old.passages[index].section,
                new.passages[last.new].section == new.passages[partner].section
            else { continue }
            unlink(link)
        }
    }

    private mutating func link(_ before: Range<Int>, _ after: Range<Int>) {
        for piece in before { matcher.add(Matcher.Link(old: piece, new: after.lowerBound)) }
        for piece in after { matcher.add(Matcher.Link(old: before.lowerBound, new: piece)) }
    }

    private mutating func unlink(_ link: Matcher.Link) {
        matcher.old.partners[link.old] = nil
        matcher.new.partners[link.new] = nil
    }

    /// Another format can cut the same words into other paragraphs, and set other marks between them.
    private mutating func linkRecutPassages() {
        func opening(_ side: Side, _ wordings: [Wording?], _ index: Int) -> UInt64 {
            side.units[index].place.title.followed(by: wordings[index]?.tokens.first(where: \.isWord)?.word ?? Word())
                .hash
        }
        var starts = HashedTable<[Int]>()
        for index in matcher.new.unmatched {
            starts[opening(matcher.new, wordings.new, index), default: []].append(index)
        }
        var expected = 0
        for index in old.passages.indices {
            if let partner = matcher.old.partners[index] {
                expected = partner
                continue
            }
            let candidates = starts[opening(matcher.old, wordings.old, index)] ?? []
            let nearest = candidates.partitionPoint { $0 > expected }
            for start in candidates[(nearest - 2..<nearest + 4).clamped(to: candidates.indices)] {
                guard let (before, after) = runsWithSameWords(from: Pair(old: index, new: start)) else { continue }
                link(before, after)
                break
            }
        }
    }

    /// Takes free passages from whichever side is behind, until both end at the same word.
    private func runsWithSameWords(from start: Pair) -> (old: Range<Int>, new: Range<Int>)? {
        var before = WordStream(wordings: wordings.old, partners: matcher.old.partners, start: start.old)
        var after = WordStream(wordings: wordings.new, partners: matcher.new.partners, start: start.new)
        guard before.takePassage(), after.takePassage() else { return nil }
        while before.run.count + after.run.count <= Recutting.mostPieces {
            let (mine, theirs) = (before.peek(), after.peek())
            if mine == nil && theirs == nil { break }
            if mine == nil || theirs == nil {
                guard mine == nil ? before.takePassage() : after.takePassage() else { return nil }
            } else {
                guard mine == theirs else { return nil }
                (before.position, after.position) = (before.position + 1, after.position + 1)
            }
        }
        guard before.peek() == nil, after.peek() == nil else { return nil }
        let (one, other) = (old.passages[before.run], new.passages[after.run])
        let isCutAlike = one.map(\.kind) == other.map(\.kind) && one.count == 1
        return isCutAlike || Self.differ(one, other) ? nil : (before.run, after.run)
    }

    /// With the same words, signs and citations can still differ. The lines that draw a table do not count.
    private static func differ(_ old: ArraySlice<TextPassage>, _ new: ArraySlice<TextPassage>) -> Bool {
        let (before, after) = (
            Wording(old.map(\.text).joined(separator: "\n\n")), Wording(new.map(\.text).joined(separator: "\n\n"))
        )
        if (old + new).allSatisfy({ $0.kind == .figure }) {
            return Figure(before.text).differs(from: Figure(after.text))
        }
        if (old + new).contains(where: { $0.kind == .figure }), before.hasCharacters(of: after) { return false }
        return !(old + new).contains { $0.kind == .table } && before.differs(from: after)
    }
}

/// The words of a growing run of free passages.
private struct WordStream {
    let wordings: [Wording?]
    let partners: [Int?]
    private(set) var run: Range<Int>
    private var tokens: [Wording.Token] = []
    var position: Int = 0

    init(wordings: [Wording?], partners: [Int?], start: Int) {
        (self.wordings, self.partners, run) = (wordings, partners, start..<start)
    }

    mutating func takePassage() -> Bool {
        let next = run.upperBound
        guard next < partners.count, partners[next] == nil, let wording = wordings[next] else { return false }
        (run, tokens, position) = (run.lowerBound..<next + 1, wording.tokens, 0)
        return true
    }

    /// Nil at the end of a passage.
    mutating func peek() -> Word? {
        while position < tokens.count, !tokens[position].isWord { position += 1 }
        return position < tokens.count ? tokens[position].spelling : nil
    }
}

extension Wording.Token {
    fileprivate var isWord: Bool { kind != .symbol && kind != .citation }
}

extension Wording {
    /// RFC text does not say what is a figure, so its lines may have been joined as those of a paragraph.
    fileprivate func hasCharacters(of other: Wording) -> Bool {
        text.lazy.filter { !$0.isBlank }.elementsEqual(other.text.lazy.filter { !$0.isBlank })
    }

    /// In more than layout. Unlike a requirement, a passage is shown for an editorial change too.
    fileprivate func differs(from other: Wording) -> Bool {
        fingerprint(by: \.spelling) != other.fingerprint(by: \.spelling) || keywords != other.keywords
            || citedDocuments != other.citedDocuments || Literals.differ(self, other)
    }
}
