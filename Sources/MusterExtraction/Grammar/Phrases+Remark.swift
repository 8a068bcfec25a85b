import MusterModel

/// Adverbs and remarks can part a subject from its keyword: "The kettle, however, also MUST whistle".
extension Phrases {
    func skipAdverbs(backFrom end: Int) -> Int {
        var end = end
        while end > 0, let start = startOfRemark(endingAt: end) { end = start }
        return end
    }

    /// The remark of "... and in winter MUST" is that clause's own, though its subject is not.
    func takeRemark(at start: Int, into clause: inout Clause) {
        if clause.link == .sharedSubject, self[start].has(.preposition) || self[start].mark == "-" {
            clause.start = start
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
            // "... and in addition MUST", "... and as a result MUST": one noun is the preposition's, and no subject.
            let link = before.has(.determiner) ? end - 3 : end - 2
            return last.isContent && self[link].has(.preposition) && self[link - 1].has(.coordinator)
                && !last.namesParty ? link : nil
        }
    }
}
