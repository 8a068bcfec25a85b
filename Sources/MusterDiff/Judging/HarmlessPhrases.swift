import MusterModel

/// Phrases that can come, go or stand for one another without touching an obligation. The lists are short on purpose.
enum HarmlessPhrases {
    /// The length of the phrase that starts at `index`, and the words that stand for it.
    static func match(in wording: Wording, at index: Int, isOpening: Bool) -> (length: Int, replacement: [Word])? {
        let token = wording.tokens[index]
        guard token.isEnglish || token.word == "http" && !token.isVerbatim, let candidates = phrases[token.word.hash]
        else { return nil }
        // "HTTP 307 status code" is "307 status code".
        if token.word == "http", wording.has(statusCode, at: index + 2) { return (1, []) }
        // A capital A in mid-sentence is a name.
        if !isOpening && wording.text.equals("A", in: token.range) { return nil }
        for phrase in candidates where wording.has(phrase.words, at: index) {
            let end = index + phrase.words.count
            let isInPlace =
                switch phrase.place {
                case .anywhere: true
                case .opening: isOpening
                case .beforeCitation: end < wording.tokens.count && wording.tokens[end].kind == .citation
                }
            if isInPlace { return (phrase.words.count, phrase.replacement) }
        }
        return nil
    }

    private static let statusCode: [Word] = ["status", "code"]

    private struct Phrase {
        enum Place {
            case anywhere, opening, beforeCitation
        }

        var words: [Word]
        var place: Place
        var replacement: [Word]
    }

    /// "However, a server" is "The server", and "a lid that is shut" is "a lid shut".
    private static let fillers: String = """
        a, an, the, of, however, therefore, thus, hence, also, that is, that are, which is, which are, is, are
        """

    /// "in order to pour" is "to pour".
    private static let synonyms: String = """
        to do so > to, rely on > rely, rely upon > rely, assume that > assume, ensure that > ensure, \
        verify that > verify, which > that, whom > that, upon > on, whilst > while, amongst > among, towards > toward, \
        in order to > to, so as to > to, to not > not to, in lieu > instead, prior to > before, \
        no less than > at least, no more than > at most, in the event that > if, utilize > use, utilizes > uses, \
        make use of > use, support the use of > support
        """

    /// What specifications on top of HTTP have two names for, most since RFC 9110 renamed them.
    private static let termsOfHTTP: String = """
        http status code > status code, request body > request content, request payload > request content, \
        response body > response content, response payload > response content, message body > message content
        """

    /// "cups that aren't full" is "cups that are not full".
    private static let contractions: String = """
        that aren't > not, that isn't > not, aren't > not, isn't > not, doesn't > does not, don't > do not, \
        hasn't > has not, haven't > have not, can't > cannot
        """

    /// "In addition, a server" is "A server".
    private static let links: String = """
        additionally, in addition, furthermore, moreover, similarly, likewise, note that, in particular, specifically, more specifically, \
        consequently, accordingly, for this reason, as a result, finally, for example, for instance
        """

    /// "as described in Section 4" is "(Section 4)".
    private static let pointers: String = """
        see also, see, as described in, as described by, as defined in, as defined by, as specified in, as stated in, \
        as discussed in, as detailed in, as per, per
        """

    /// By first word. An entry is a phrase that is dropped, or "phrase > replacement".
    private static let phrases: HashedTable<[Phrase]> = {
        func list(_ place: Phrase.Place, _ text: String) -> [Phrase] {
            text.utf8.split { $0 == "," }.map { entry in
                let sides = entry.split { $0 == ">" }.map(Wording.phrase)
                return Phrase(words: sides[0], place: place, replacement: sides.count > 1 ? sides[1] : [])
            }
        }
        let all =
            [fillers, synonyms, termsOfHTTP, contractions].flatMap { list(.anywhere, $0) } + list(.opening, links)
            + list(.beforeCitation, pointers)
        return all.reduce(into: HashedTable(capacity: all.count)) { $0[$1.words[0].hash, default: []].append($1) }
    }()
}
