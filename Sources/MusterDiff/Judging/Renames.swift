import MusterModel

/// The terms that a new version renamed throughout: the old name is gone from every requirement, the new one stood in
/// none, and the one replaces the other in several sentences. Values, names on the wire, units, verbs and the words of
/// logic never count, since "SHA-1" becoming "SHA-256" everywhere is a change everywhere.
struct Renames {
    private struct Substitution: Hashable {
        var old: [UInt64]
        var new: [UInt64]
    }

    private var pairs: Set<Substitution> = []
    /// The labels of definitions that only one of the versions has.
    private var passingLabels: Set<String> = []

    private static let sentencesNeeded: Int = 3

    init() {}

    init(links: [Matcher.Link], old: Side, new: Side) {
        let labels = { (side: Side) in Set(side.requirements.compactMap(\.context).filter(Self.isDescriptiveLabel)) }
        passingLabels = labels(old).symmetricDifference(labels(new))
        var sentences: [Substitution: Set<UInt64>] = [:]
        var nouns: Set<Substitution> = []
        for link in links where old.fingerprints[link.old] != new.fingerprints[link.new] {
            guard
                old.requirements[link.old].actor == nil && new.requirements[link.new].actor == nil
                    || old.requirements[link.old].roles == new.requirements[link.new].roles
            else { continue }
            guard abs(old.wordings[link.old].words.count - new.wordings[link.new].words.count) <= 8 else { continue }
            let (before, after) = (Essence(old.wordings[link.old]), Essence(new.wordings[link.new]))
            for difference in Alignment.differences(before.hashes, after.hashes) {
                guard let pair = Self.pair(difference, before, after) else { continue }
                sentences[pair, default: []].insert(before.wording.fingerprint ^ after.wording.fingerprint)
                if Self.isInNounPhrase(difference.old, before) && Self.isInNounPhrase(difference.new, after) {
                    nouns.insert(pair)
                }
            }
        }
        pairs = nouns.filter { sentences[$0, default: []].count >= Self.sentencesNeeded }
        guard !pairs.isEmpty else { return }
        let (surviving, preexisting) = (
            Self.find(Set(pairs.map(\.old)), in: new.wordings), Self.find(Set(pairs.map(\.new)), in: old.wordings)
        )
        pairs = pairs.filter { !surviving.contains($0.old) && !preexisting.contains($0.new) }
    }

    /// Whether a field that prose describes got a new label.
    func relabels(_ old: String, as new: String) -> Bool { passingLabels.contains(old) && passingLabels.contains(new) }

    /// "Reserved Bits:", but no lead-in, row, or name on the wire.
    private static func isDescriptiveLabel(_ context: String) -> Bool {
        let words = context.utf8.split(separator: .space)
        return context.hasSuffix(":") && (2...5).contains(words.count)
            && words.allSatisfy { word in
                word.first?.isLowercaseLetter == false
                    && !word.dropLast().contains { $0.isDigit || $0.isOne(of: "_;:-") }
            }
    }

    func explains(_ difference: Alignment.Difference, _ old: Essence, _ new: Essence) -> Bool {
        !pairs.isEmpty && Self.pair(difference, old, new).map(pairs.contains) == true
    }

    private static func pair(_ difference: Alignment.Difference, _ old: Essence, _ new: Essence) -> Substitution? {
        guard let before = term(difference.old, old), let after = term(difference.new, new) else { return nil }
        // "Valid" to "invalid" renames nothing.
        let (one, other) = (old.spelling(of: difference.old) ?? [], new.spelling(of: difference.new) ?? [])
        let shared = zip(one.reversed(), other.reversed()).prefix { $0 == $1 }.count
        return shared >= 4 && max(one.count, other.count) - shared <= 3 ? nil : Substitution(old: before, new: after)
    }

    private static func term(_ run: Range<Int>, _ essence: Essence) -> [UInt64]? {
        guard (1...3).contains(run.count),
            essence.words[run].allSatisfy({
                $0.kind == .plain && !$0.isQuoted && !neverTerms.contains(essence.wording.singular($0))
                    && !neverTerms.contains($0.hash)
            })
        else { return nil }
        return essence.words[run].map { essence.wording.singular($0) }
    }

    /// Whether an article stands shortly before the run, with no keyword between.
    private static func isInNounPhrase(_ run: Range<Int>, _ essence: Essence) -> Bool {
        let start = essence.words[run.lowerBound].range.lowerBound
        let before = essence.wording.words.prefix { $0.range.lowerBound < start }.suffix(2)
        return before.last?.kind != .keyword && before.contains { determiners.contains($0.hash) }
    }

    /// Those of `terms` that occur.
    private static func find(_ terms: Set<[UInt64]>, in wordings: [Wording]) -> Set<[UInt64]> {
        var byFirstWord = HashedTable<[[UInt64]]>()
        for term in terms { byFirstWord[term[0], default: []].append(term) }
        var found: Set<[UInt64]> = []
        for wording in wordings {
            for start in wording.words.indices {
                for term in byFirstWord[wording.singular(wording.words[start])] ?? []
                where wording.words[start...].lazy.map(wording.singular).starts(with: term) {
                    found.insert(term)
                }
            }
        }
        return found
    }

    private static let determiners: HashedTable<Void> = Wording.hashes("a an the each every its any")

    private static let neverTerms: HashedTable<Void> = Wording.hashes(
        """
        and or not no nor if unless when while until before after only all any each every some both either with without \
        than least most more less fewer first last next previous same different other new old minimum maximum lower upper \
        higher smaller larger shorter longer earlier later public private inner outer left right true false zero one two \
        three four five six seven eight nine ten eleven twelve twenty thirty hundred thousand half twice once bit byte \
        octet kilobyte megabyte character millisecond second minute hour day week month year client server proxy sender \
        receiver recipient request response header body query fragment source destination input output
        """)
}
