import MusterModel

/// The terms that a new version renamed throughout: the old name is gone from every requirement, the new one stood in
/// none, and the one replaces the other in several sentences. Values, names on the wire, units, verbs and the words of
/// logic never count, since "SHA-1" becoming "SHA-256" everywhere is a change everywhere.
struct Renames {
    private struct Rename: Hashable {
        var old: [Word]
        var new: [Word]
    }

    private var renames: Set<Rename> = []
    /// The labels of definitions that only one of the versions has.
    private var passingLabels: Set<String> = []

    /// Two sentences can change in the same way for a reason of their own.
    private static let sentencesNeeded: Int = 3
    /// In words, as in "redirection endpoint address".
    private static let longestTerm: Int = 3

    init() {}

    init(links: [Matcher.Link], old: RequirementSide, new: RequirementSide) {
        passingLabels = Self.labels(in: old.requirements).symmetricDifference(Self.labels(in: new.requirements))
        var sentences: [Rename: Set<Word>] = [:]
        var nouns: Set<Rename> = []
        for link in links where old.side.units[link.old].sentence != new.side.units[link.new].sentence {
            let (oldWording, newWording) = (old.wordings[link.old], new.wordings[link.new])
            guard !old.requirements[link.old].hasOtherParty(than: new.requirements[link.new]),
                abs(oldWording.tokens.count - newWording.tokens.count) <= Rewording.longestHarmlessEdit
            else { continue }
            let (before, after) = (Essence(oldWording), Essence(newWording))
            for difference in Alignment.differences(before.spellings, after.spellings) {
                let substitution = Substitution(
                    one: before, run: difference.old, other: after, otherRun: difference.new)
                guard let rename = Self.rename(in: substitution) else { continue }
                sentences[rename, default: []].insert(oldWording.fingerprint.followed(by: newWording.fingerprint))
                if Self.isInNounPhrase(difference.old, before), Self.isInNounPhrase(difference.new, after) {
                    nouns.insert(rename)
                }
            }
        }
        renames = nouns.filter { sentences[$0, default: []].count >= Self.sentencesNeeded }
        guard !renames.isEmpty else { return }
        let surviving = Self.find(Set(renames.map(\.old)), in: new.wordings)
        renames = renames.filter { !surviving.contains($0.old) }
        let preexisting = Self.find(Set(renames.map(\.new)), in: old.wordings)
        renames = renames.filter { !preexisting.contains($0.new) }
    }

    func explains(_ substitution: Substitution) -> Bool {
        !renames.isEmpty && Self.rename(in: substitution).map(renames.contains) == true
    }

    /// Whether a field that prose describes got a new label: "Spare Bits:" became "Reserved Bits:".
    func relabels(_ old: String, as new: String) -> Bool { passingLabels.contains(old) && passingLabels.contains(new) }

    private static func labels(in requirements: [Requirement]) -> Set<String> {
        Set(requirements.lazy.flatMap(\.contextParts).filter(isDescriptiveLabel).map(\.text.plain))
    }

    /// A few capitalized words, and no name on the wire.
    private static func isDescriptiveLabel(_ part: ContextPart) -> Bool {
        guard part.kind == .term || part.kind == .unknown, part.text.spans.isEmpty, part.text.plain.hasSuffix(":")
        else {
            return false
        }
        let words = part.text.plain.utf8.dropLast().split(separator: .space)
        let areCapitalized = words.allSatisfy {
            $0.first?.isLowercaseLetter == false && $0.allSatisfy { $0.isLetter || $0.isOne(of: "()") }
        }
        return (2...5).contains(words.count) && areCapitalized
    }

    private static func rename(in substitution: Substitution) -> Rename? {
        guard let before = term(substitution.run, substitution.one),
            let after = term(substitution.otherRun, substitution.other)
        else { return nil }
        let one = substitution.one.letters(of: substitution.run) ?? []
        let other = substitution.other.letters(of: substitution.otherRun) ?? []
        // "Valid" to "invalid", and "encryption" to "decryption".
        let sharedEnd = zip(one.reversed(), other.reversed()).prefix { $0 == $1 }.count
        let differsByPrefix = sharedEnd >= 4 && max(one.count, other.count) - sharedEnd <= 3
        return differsByPrefix ? nil : Rename(old: before, new: after)
    }

    private static func term(_ run: Range<Int>, _ essence: Essence) -> [Word]? {
        guard (1...longestTerm).contains(run.count), essence.tokens[run].allSatisfy(\.isEnglish) else { return nil }
        let term = essence.tokens[run].map(essence.wording.singular)
        return term.contains(where: neverTerms.contains) ? nil : term
    }

    /// Whether an article stands shortly before the run, with no keyword between.
    private static func isInNounPhrase(_ run: Range<Int>, _ essence: Essence) -> Bool {
        let before = essence.wording.tokens(before: essence.tokens[run.lowerBound].range.lowerBound).suffix(2)
        return before.last?.kind != .keyword && before.contains { determiners.contains($0.word) }
    }

    /// Those of `terms` that occur.
    private static func find(_ terms: Set<[Word]>, in wordings: [Wording]) -> Set<[Word]> {
        var byFirstWord = HashedTable<[[Word]]>()
        for term in terms { byFirstWord[term[0].hash, default: []].append(term) }
        var found: Set<[Word]> = []
        for wording in wordings where found.count < terms.count {
            for start in wording.tokens.indices {
                guard let candidates = byFirstWord[wording.singular(wording.tokens[start]).hash] else { continue }
                for term in candidates where wording.tokens[start...].lazy.map(wording.singular).starts(with: term) {
                    found.insert(term)
                }
            }
        }
        return found
    }

    private static let determiners: WordSet = "a an the each every its any"

    private static let neverTerms: WordSet = """
        and or not no nor if unless when while until before after only all any each every some both either with without \
        than least most more less fewer first last next previous same different other new old minimum maximum lower upper \
        higher smaller larger shorter longer earlier later public private inner outer left right true false zero one two \
        three four five six seven eight nine ten eleven twelve twenty thirty hundred thousand half twice once bit byte \
        octet kilobyte megabyte character millisecond second minute hour day week month year client server proxy sender \
        receiver recipient request response header body query fragment source destination input output
        """
}

extension Requirement {
    /// Whether either version names who must comply, and the two differ in role.
    func hasOtherParty(than other: Requirement) -> Bool { (actor != nil || other.actor != nil) && roles != other.roles }
}
