import MusterModel

/// What a slug is made from.
struct SlugSource {
    /// Who must comply. `head` is the noun, in the document's text, and `names` has several for "clients and servers".
    typealias Party = (head: Range<Int>, roles: Roles, names: [PartyName])

    let wording: Wording
    let clause: Clause
    let party: Party?
    let force: Force
    /// The subject is not the one that the grammar found, which is now among the words that describe it.
    let isSubjectMoved: Bool
    /// The parameter, field or row that the sentence is about, in the document's text.
    let name: Range<Int>?
    let isNegated: Bool
    /// The keyword is NOT REQUIRED or ends "MAY or MAY NOT", which forbids nothing, though its rule is the opposite of a duty.
    let isWaived: Bool
    /// The token after the clause's last. A keyword within its object does not end it.
    let end: Int
    /// The sentence that introduces the list that the sentence is in.
    let leadIn: Range<Int>?
    /// The sentence before, if the clause points back to it.
    let earlier: String?
    /// The first entry of the list that the clause leads in to.
    let firstItem: String?
    let cell: CellPlace?
    /// The sentence before it in its paragraph, in the document's text.
    let previous: Range<Int>?
    /// As in `Setting`.
    let entryBefore: Range<Int>?
    /// That of the section.
    let title: String

    /// - Parameter clauses: The requirement's clause, and the later ones of its sentence.
    init(
        wording: Wording, clauses: ArraySlice<Clause>, party: NamedParty?, setting: Setting, isNegated: Bool,
        isWaived: Bool, firstItem: String?, title: String
    ) {
        self.wording = wording
        let isNegated = isNegated || wording.phrases.isInverted(clauses[clauses.startIndex].keyword)
        (self.isNegated, self.isWaived) = (isNegated, isWaived && !isNegated)
        (self.firstItem, self.title) = (firstItem, title)
        var last = clauses.startIndex
        while last + 1 < clauses.endIndex, Self.isInObject(clauses[last + 1], of: wording) { last += 1 }
        var clause = clauses[clauses.startIndex]
        isSubjectMoved = wording.moveSubjectToHead(of: &clause)
        self.party = isSubjectMoved ? nil : party.map { ($0.head, $0.roles, $0.names) }
        (self.clause, end) = (clause, clauses[last].end)
        force = isNegated ? .restricts : Force(of: clause, in: wording)
        (name, leadIn) = (setting.name, setting.leadIns.first)
        (cell, previous, entryBefore) = (setting.cell, setting.previous, setting.entryBefore)
        earlier = setting.explainsPronoun ? setting.context.last?.text.plain : nil
    }

    /// The clause's tokens, from the articles of its subject.
    var words: Range<Int> { max(0, min(clause.subject.lowerBound, clause.keyword.lowerBound) - 2) ..<? end }

    /// The rule refuses what its subject names, or calls it an error, so it matters which of them it means.
    var refusesSubject: Bool {
        force == .restricts
            || force == .assigns && clause.isPassive
                && (clause.keyword.upperBound ..<? end).prefix(8).contains {
                    wording[$0].word == "error" || wording[$0].word == "invalid"
                }
    }

    /// The "TEA" of "[TEA] SHOULD be supported", which has no other subject; in the text.
    var citation: Range<Int>? {
        let close = Int(wording[clause.keyword.lowerBound].start) - 2
        guard clause.subject.isEmpty, wording.text[orZero: close] == "]" else { return nil }
        return wording.text.skipBack(in: (0..<close).suffix(40)) { $0 != "[" } ..<? close
    }

    /// "Forward OPTIONAL fields", "assume that the peer MAY leave".
    private static func isInObject(_ clause: Clause, of wording: Wording) -> Bool {
        let followsThat = wording[clause.start - 1].word == "that" && !wording[clause.start - 2].has(.coordinator)
        return clause.form == .attributive || clause.link == .ownSubject && followsThat
    }
}
