import MusterModel

/// The last words of a slug, whatever its form: a sign that the rule is a fallback, or does not always hold.
extension SlugBuilder {
    mutating func addEnding(_ source: SlugSource) {
        if isOnlyDescribed(source) || hasExceptionInBrackets(source) || lacksException(source) {
            slug.addSignOfLimit()
        }
        if opensWithOtherwise(source) || endsWithOtherwise(source), !slug.ends(in: "otherwise") {
            slug.add("otherwise")
        }
    }

    /// "The flag says whether the server MUST NOT pour" and "the time after which it MUST NOT pour" ban nothing outright.
    private func isOnlyDescribed(_ source: SlugSource) -> Bool {
        guard let first = source.clause.subject.first else { return false }
        let wording = source.wording
        let link = wording[first - 1].has(.determiner) ? first - 2 : first - 1
        return wording[link].word == "whether"
            || source.force.isRefusal && wording[link].word == "which" && wording[link - 1].has(.preposition)
                && wording[link - 2].isContent
    }

    private mutating func lacksException(_ source: SlugSource) -> Bool {
        guard let exception = wordOfException(source) else { return false }
        return !slug.has(source.wording.text, source.wording[exception].range)
    }

    /// That of "Except for the mug, all cups MUST be washed", or of an exception at the end of a long statement.
    private func wordOfException(_ source: SlugSource) -> Int? {
        let (wording, keyword) = (source.wording, source.clause.keyword)
        if wording[0].word == "except", wording.phrases.startOfSegment(endingAt: keyword.lowerBound) == 0 { return 0 }
        guard source.clause.form == .verbal else { return nil }
        // "All cups, with the exception of the mug, MUST"
        if let exception = source.clause.subjectModifier.first(where: {
            wording[$0].word == "except" || wording[$0].word == "exception" && wording[$0 - 2].word == "with"
        }) {
            return exception
        }
        for index in keyword.upperBound ..<? source.end {
            let (token, next) = (wording[index], wording[index + 1])
            if token.isBoundary || token.mark == "," && next.has([.coordinator, .relative]) { break }
            if token.has(.subordinator), wording.opensReason(index) || wording.opensResult(index) { break }
            if token.word == "except" || token.word == "unless" { return index }
            if token.word == "with", wording[index + 2].word == "exception", wording[index + 3].word == "of" {
                return index + 2
            }
        }
        return nil
    }

    /// The tagger leaves out what stands in brackets, as in "MUST wash all cups (except the mug)".
    private func hasExceptionInBrackets(_ source: SlugSource) -> Bool {
        let (wording, clause) = (source.wording, source.clause)
        guard clause.form == .verbal else { return false }
        var rest = Int(wording[clause.start].start) ..<? min(Int(wording[source.end - 1].end) + 2, wording.text.count)
        while let open = wording.text.find("(", in: rest) {
            if Self.exceptions.contains(where: { wording.text.has(prefix: $0, in: open + 1..<wording.text.count) }) {
                return true
            }
            rest = open + 1..<rest.upperBound
        }
        return false
    }

    private static let exceptions: [StaticString] = ["except ", "excluding ", "unless ", "other than "]

    /// Without its "Otherwise", a fallback would read as the general rule.
    private func opensWithOtherwise(_ source: SlugSource) -> Bool {
        let (wording, clause) = (source.wording, source.clause)
        var start = clause.start
        if clause.link == .sharedSubject, let first = clause.subject.first {
            start = wording[first - 1].has(.determiner) ? first - 1 : first
        }
        let before = wording[start - 1].mark == "," ? start - 2 : start - 1
        let isFallback = wording[before].word == "otherwise" || wording[before].word == "else"
        // "The lid MUST fit, or the pot MUST be returned."
        let isAlternative = wording[before].word == "alternatively" && wording[before - 2].word == "or"
        let isOrElse =
            clause.link == .ownSubject && clause.form == .verbal && (wording[start - 1].word == "or" || isAlternative)
            && (0..<start - 1).last(where: wording.isModal).map { wording[$0].word != "may" } == true
            && !(0..<start).contains { wording[$0].word == "either" }
        return wording[0].word == "otherwise" || isOrElse || isFallback && !wording[before - 1].isWord
    }

    /// "It MUST be hot for tea, and MUST NOT be hot otherwise."
    func endsWithOtherwise(_ source: SlugSource) -> Bool {
        let wording = source.wording
        let last = wording[source.end - 1].isWord ? source.end - 1 : source.end - 2
        return wording[last].word == "otherwise" && !wording[last - 1].isBoundary
            && last - source.clause.keyword.upperBound <= 6
    }
}
