import MusterModel

/// Says where a link between two requirements that read alike may still join two different duties. An answer must
/// not follow such a link unseen.
struct Doubts {
    private let old: RequirementSide
    private let new: RequirementSide
    private let sharingProse: HashedTable<Void>
    private let census: (old: Census, new: Census)
    /// How many links join two sections, of sentences that stand only once in their version.
    private var sectionLinks = HashedTable<Int>()

    /// One or two shared sentences can be formulas, such as "The Length field MUST be zero".
    private static let linksThatVouch: Int = 3

    /// A sentence with this many words of substance says for itself what it is about.
    private static let stemsOfOwnSentence: Int = 8

    private static let namingBases: Set<PartyBasis> = [.subject, .pronoun, .agent, .leadIn]

    /// How often a version has each sentence and each title.
    private struct Census {
        let sentences: HashedTable<Int>
        /// The same sentence under the same lead-ins.
        let twins: HashedTable<Int>
        let twinsInPlace: HashedTable<Int>
        let titles: HashedTable<Int>

        init(_ side: Side) {
            let all = side.units.indices
            sentences = side.counts(among: all, by: \.fingerprint)
            twins = side.counts(among: all, by: \.withContext)
            twinsInPlace = side.counts(among: all) { $0.withContext.followed(by: $0.place.branch) }
            titles = side.counts(among: all.filter { side.units[$0].place.identity == $0 }, by: \.place.title)
        }
    }

    init(links: [Matcher.Link], old: RequirementSide, new: RequirementSide, sharingProse: HashedTable<Void>) {
        (self.old, self.new, self.sharingProse) = (old, new, sharingProse)
        census = (Census(old.side), Census(new.side))
        for link in links {
            let (one, other) = (old.side.units[link.old], new.side.units[link.new])
            guard census.old.twins[one.withContext.hash] == 1, census.new.twins[other.withContext.hash] == 1 else {
                continue
            }
            sectionLinks[Pair(old: one.place.identity, new: other.place.identity).key, default: 0] += 1
        }
    }

    /// For a link whose sentence or lead-in changed. A sentence that stands in several sections is a formula, so that
    /// neither its words nor its like neighbours say that two sections of different subjects are one.
    func isDoubtful(reworded link: Matcher.Link) -> Bool {
        let (one, other) = (old.side.units[link.old], new.side.units[link.new])
        let (before, after) = (old.requirements[link.old], new.requirements[link.new])
        guard !before.isFlat, !after.isFlat, one.place.branch != other.place.branch else { return false }
        if one.mark != nil, one.mark == other.mark { return false }
        if isAboutSomethingElse(link, before.heading.path, after.heading.path) { return true }
        let copies = [census.old.sentences[one.fingerprint.hash], census.new.sentences[other.fingerprint.hash]]
        let hasOwnTitle = one.place.title == other.place.title && !isTitleRepeated(one.place.title)
        guard copies.contains(where: { $0 != 1 }), !hasOwnTitle else { return false }
        return Subjects(before.heading.path, after.heading.path)?.differAnywhere == true
    }

    func isDoubtful(_ link: Matcher.Link) -> Bool {
        if isAnothersUnderNewTitle(link) { return true }
        let (one, other) = (old.side.units[link.old], new.side.units[link.new])
        // Ids that count along with their sections can be renumbered with them, so the title has to agree too.
        if one.mark != nil, one.mark == other.mark, one.place.title == other.place.title,
            !isTitleRepeated(one.place.title)
        {
            return false
        }
        if one.isInOtherFile(than: other), isTwinOfUnknownFile(one, other) { return true }
        let (before, after) = (old.requirements[link.old], new.requirements[link.new])
        guard !before.isFlat, !after.isFlat else {
            // Without a tree, the section's own title is all that says where a sentence stands.
            let twinsCameOrWent =
                census.old.sentences[one.fingerprint.hash] != census.new.sentences[other.fingerprint.hash]
            if one.place.title == other.place.title { return twinsCameOrWent && isTitleRepeated(one.place.title) }
            return twinsCameOrWent || isAboutSomethingElse(link, [before.sectionTitle], [after.sectionTitle])
        }
        if hasUndecidedTwins(one, other) { return true }
        return one.place.path != other.place.path && isAboutSomethingElse(link, before.heading.path, after.heading.path)
    }

    /// "The token MUST be checked" stood under "Rules for Servers", and stands under "Rules for Clients" now.
    private func isAnothersUnderNewTitle(_ link: Matcher.Link) -> Bool {
        let (one, other) = (old.side.units[link.old].place, new.side.units[link.new].place)
        let (before, after) = (old.requirements[link.old], new.requirements[link.new])
        let isFlat = before.isFlat || after.isFlat
        guard isFlat ? one.title != other.title : one.path != other.path else { return false }
        // A lock keeps no basis. Where one version names the party in so many words, no title decided it.
        let bases = [before.basis, after.basis].compactMap { $0 }
        if !Self.namingBases.isDisjoint(with: bases) { return false }
        // The roles of a flat side were found by other rules, which often found none.
        if isFlat, !bases.contains(.section) || before.roles.isEmpty || after.roles.isEmpty { return false }
        if before.roles != after.roles { return true }
        return !before.parties.isEmpty && !after.parties.isEmpty && Set(before.parties) != Set(after.parties)
    }

    /// "The server MUST return 400" stood under two grants, and stands under one section of another name now.
    private func hasUndecidedTwins(_ one: Unit, _ other: Unit) -> Bool {
        guard census.old.twins[one.withContext.hash] != census.new.twins[other.withContext.hash] else { return false }
        let hasOwnTitle = one.place.title == other.place.title && !isTitleRepeated(one.place.title)
        guard one.place.branch == other.place.branch || hasOwnTitle else { return true }
        return census.old.twinsInPlace[one.withContext.followed(by: one.place.branch).hash]
            != census.new.twinsInPlace[other.withContext.followed(by: other.place.branch).hash]
    }

    /// Of a sentence that stands several times, only a section of its own says which file became which.
    private func isTwinOfUnknownFile(_ one: Unit, _ other: Unit) -> Bool {
        if census.old.twins[one.withContext.hash] == 1, census.new.twins[other.withContext.hash] == 1 { return false }
        let hasOwnTitle = one.place.title == other.place.title && !isTitleRepeated(one.place.title)
        guard one.place.branch == other.place.branch || hasOwnTitle else { return true }
        return census.old.twinsInPlace[one.withContext.followed(by: one.place.branch).hash] != 1
            || census.new.twinsInPlace[other.withContext.followed(by: other.place.branch).hash] != 1
    }

    private func isTitleRepeated(_ title: Word) -> Bool {
        max(census.old.titles[title.hash] ?? 0, census.new.titles[title.hash] ?? 0) > 1
    }

    /// "The Length field MUST be zero" stood under "PING Frame", and stands under "RESET Frame" now.
    private func isAboutSomethingElse(_ link: Matcher.Link, _ oldPath: [String], _ newPath: [String]) -> Bool {
        let (one, other) = (old.side.units[link.old].place, new.side.units[link.new].place)
        if one.branch == other.branch, !isTitleRepeated(one.title) { return false }
        guard let subjects = Subjects(oldPath, newPath), subjects.differ else { return false }
        if subjects.swapNameOnWire { return true }
        if isVouchedFor(link) { return false }
        let isReplaced = !new.side.has(one.title) && !old.side.has(other.title)
        let stems = min(old.side.vectors[link.old].terms.count, new.side.vectors[link.new].terms.count)
        return isReplaced && stems < Self.stemsOfOwnSentence || subjects.areOfOneKind || one.title == other.title
    }

    /// Two sections that share a paragraph or several requirements are one, whatever their titles say.
    private func isVouchedFor(_ link: Matcher.Link) -> Bool {
        let (one, other) = (old.side.units[link.old].place, new.side.units[link.new].place)
        // Where both sections live on, they are two.
        if new.side.has(one.path), old.side.has(other.path) { return false }
        if sectionLinks[Pair(old: one.identity, new: other.identity).key] ?? 0 >= Self.linksThatVouch { return true }
        guard let before = old.requirements[link.old].heading.index,
            let after = new.requirements[link.new].heading.index
        else { return false }
        return sharingProse.contains(Pair(old: before, new: after).key)
    }
}

/// The innermost titles in which two sections' paths differ.
private struct Subjects {
    private typealias Stem = (word: Word, isNameOnWire: Bool)

    /// The words of each title that the other's whole path lacks.
    private let lost: [Stem]
    private let gained: [Stem]
    /// "Token Request" and "Revocation Request"
    let areOfOneKind: Bool
    /// Each whole path has a word that the other lacks.
    let differAnywhere: Bool

    init?(_ oldPath: [String], _ newPath: [String]) {
        let (before, after) = (oldPath.map(Self.stems), newPath.map(Self.stems))
        let differing = zip(before.reversed(), after.reversed()).first { $0.map(\.word) != $1.map(\.word) }
        guard let (one, other) = differing else { return nil }
        let (oldWords, newWords) = (Self.words(of: before), Self.words(of: after))
        lost = one.filter { !newWords.contains($0.word.hash) }
        gained = other.filter { !oldWords.contains($0.word.hash) }
        areOfOneKind = one.last?.word == other.last?.word
        differAnywhere =
            before.joined().contains { !newWords.contains($0.word.hash) }
            && after.joined().contains { !oldWords.contains($0.word.hash) }
    }

    private static func words(of titles: [[Stem]]) -> HashedTable<Void> {
        var words = HashedTable<Void>()
        for stem in titles.joined() { words[stem.word.hash, default: ()] = () }
        return words
    }

    /// A title that only gained a word, or only lost one, is about the same.
    var differ: Bool { !lost.isEmpty && !gained.isEmpty }

    var swapNameOnWire: Bool { lost.contains(where: \.isNameOnWire) && gained.contains(where: \.isNameOnWire) }

    private static func stems(_ title: String) -> [Stem] {
        let wording = Wording(title)
        return wording.tokens.filter { $0.kind != .symbol && !TermVector.stopWords.contains($0.word) }.map {
            ($0.kind == .plain ? Stemmer.stem(wording.text, $0.range) : $0.word, $0.kind == .literal)
        }
    }
}
