import MusterModel

/// Adverbs and remarks can part a subject from its keyword: "The kettle, however, also MUST whistle".
extension Phrases {
    func skipAdverbs(backFrom end: Int) -> Int {
        var end = end
        while end > 0, let start = startOfRemark(endingAt: end) { end = start }
        return end
    }

    /// The remark of "... and -- in winter -- MUST" is that clause's own, though its subject is not. That of "the client -- or
    /// the proxy -- MUST" may add a subject.
    func takeRemark(at start: Int, into clause: inout Clause) {
        guard self[start].mark == "-" else { return }
        if clause.link == .sharedSubject { clause.start = start }
        if (start ..<? clause.keyword.lowerBound).contains(where: { self[$0].namesParty }) {
            clause.isSubjectInDoubt = true
        }
    }

    private func startOfRemark(endingAt end: Int) -> Int? {
        let (last, before) = (self[end - 1], self[end - 2])
        if last.has(.adverb) && !last.has(.determiner) || last.word == "both" { return end - 1 }
        // "The kettle itself MUST", "a kettle that boils more than once MUST"
        if last.word == "itself" || last.word == "themselves" || last.word == "once", before.isWord { return end - 1 }
        switch last.mark {
        case UInt8(ascii: ","): return before.has(.adverb) && self[end - 3].mark == "," ? end - 3 : nil
        case UInt8(ascii: ")"): return lastIndex(ofMark: "(", in: (0..<end).suffix(Reach.parenthesis))
        case UInt8(ascii: "-"):
            // A single hyphen between blanks is more often an empty cell of a table.
            let open = (0..<end - 1).suffix(Reach.parenthesis).last { self[$0].isBoundary || self[$0].has(.keyword) }
            return open.flatMap { self[$0].mark == "-" && self[$0].range.count > 1 && self[$0 - 1].isWord ? $0 : nil }
        default:
            // "... and in addition MUST", "... and as a result MUST"
            let link = before.has(.determiner) ? end - 3 : end - 2
            let isIdiom =
                self[link].has(.preposition) && self[link - 1].has(.coordinator)
                && Self.nounsOfIdioms.contains(last.word)
            return isIdiom && !self[link - 2].has(.preposition) ? link : nil
        }
    }

    /// They set no condition, as the noun of "and in winter MUST" does.
    private static let nounsOfIdioms: WordSet = "addition particular turn fact general result minimum option"
}
