import MusterModel

/// English keeps the point of a phrase for its end, so a phrase that is cut short can say something else: "if it sends a
/// cup" for "if it sends a cup that leaks". A phrase that a rule turns on is therefore copied whole where it fits.
extension SlugText {
    /// In bytes, which is about ten words.
    static var usualRoom: Int { 76 }

    /// Adds all the telling words, with the small ones that link them.
    /// - Parameter room: The most bytes that they may take.
    /// - Returns: Whether there were any, and they fit.
    mutating func addWhole(_ words: Range<Int>, of wording: Wording, room: Int = usualRoom) -> Bool {
        // Even a phrase of short words has outgrown its room by then.
        guard words.count * 3 <= room else { return false }
        let length = count
        // Prepositions and conjunctions are written once a telling word follows them.
        var unwritten = words.lowerBound
        for index in words where count <= length + room {
            if wording.pointsElsewhere(index) {
                unwritten = index + 1
            } else if wording[index].isContent || wording.changesSense(index) {
                for link in unwritten..<index where !isEmpty { addLink(link, of: wording) }
                unwritten = index + 1
                if let sign = wording.sign(before: index) { add(sign) }
                if wording.isNegation(index) { addNegation(index, of: wording) } else { add(index, of: wording) }
            }
        }
        if count > length + room { cut(to: length) }
        return count > length
    }

    private mutating func addLink(_ index: Int, of wording: Wording) {
        let (previous, token, next) = (wording[index - 1], wording[index], wording[index + 1])
        if token.word == "whose" { return add("with") }
        if token.has(.preposition), next.word == "which" { return add("where") }
        let isLink =
            switch token.word {
            case "of": !previous.has(.determiner)
            case "be": previous.word == "to" || previous.word == "can"
            case "that": previous.word == "such"
            case "instead": next.word == "of"
            case "rather": true
            case "or": previous.word != "whether"
            default: token.has([.preposition, .coordinator, .subordinator])
            }
        if wording.isConcession(index) { add("even") }
        if isLink { add(index, of: wording) }
    }
}

extension Wording {
    /// A small word without which a phrase would say something else.
    fileprivate func changesSense(_ index: Int) -> Bool {
        let token = self[index]
        if isNegation(index) || isName(index) || isAdjectival(index) || token.has(.citation) { return true }
        // "If the size is even"
        if token.word == "even", self[index - 1].has(.copula), !self[index + 1].isContent { return true }
        if isPossession(index) || isDeniedWhole(index) || token.word == "once" && self[index - 1].word == "than" {
            return true
        }
        if token.has(.subordinator) { return isParticipleNotConjunction(index) }
        if token.has(.keyword) { return !isModal(index) }
        if isManner(index) { return !isFiller(index) }
        if token.word == "such" { return self[index + 1].word != "as" }
        if token.word == "else" { return self[index - 1].isContent }
        return Self.limiters.contains(token.word) && self[index - 1].word != "not" || token.word == "already"
    }

    /// Without its verb, "if the pot has a lid" would read "if the pot is a lid".
    private func isPossession(_ index: Int) -> Bool {
        guard self[index].word == "has" || self[index].word == "have" else { return false }
        return self[index + 1].word == "a" || self[index + 1].word == "an"
    }

    /// "Not use both cups" and "not fill all of the cups" allow some.
    func isDeniedWhole(_ index: Int) -> Bool {
        guard self[index].word == "all" || self[index].word == "both", self[index - 1].isContent else { return false }
        return (index - 3..<index - 1).contains { isNegation($0) && !self[$0].has(.determiner) }
    }

    /// "Section 2", and the "described" of "described in [TEA]", but not "the routing table".
    func pointsElsewhere(_ index: Int) -> Bool {
        let (token, next) = (self[index], self[index + 1])
        if token.has(.citation) {
            return token.word == "see" || token.word == "rfc" || self[index - 1].word == "this"
                || next.isContent && isCitation(index + 1)
        }
        guard token.isContent else { return false }
        let citesAfterLink = token.has(.participle) && next.has(.preposition) && text[orZero: Int(next.end) + 1] == "["
        return citesAfterLink && self[index - 1].isContent || isCitation(index)
    }

    func isFiller(_ index: Int) -> Bool { Self.fillers.contains(self[index].word) }

    private static let limiters: WordSet =
        "any every only other another both again further first too often can remain"
    private static let fillers: WordSet = "currently actually simply subsequently respectively possibly typically"

}
