import MusterModel
import MusterTestSupport
import Testing

@testable import MusterExtraction

/// The clause of a sentence's last keyword, in words.
private struct Parse {
    var clause: Clause
    var subject: String
    var verb: String?

    /// Backticks mark code spans.
    init(_ sentence: String) throws {
        var document = Document()
        for (index, part) in sentence.split(separator: "`", omittingEmptySubsequences: false).enumerated() {
            let start = document.text.count
            document.text += part.utf8
            if index % 2 == 1 { document.spans.append(Span(.code, start..<document.text.count)) }
        }
        var phrases = Phrases()
        Tagger(vocabulary: .standard, document: document, keywords: []).tag(
            document, document.text.indices, into: &phrases.tokens)
        var last: Clause?
        for (index, token) in phrases.tokens.enumerated() {
            guard let keyword = Keyword(opening: token.range, of: document.text) else { continue }
            last = phrases.clause(at: index..<index + 1, isAdjective: keyword.isAdjective, after: last)
        }
        clause = try #require(last)
        let words = clause.subject
        subject =
            words.isEmpty
            ? "" : document.text.string(Int(phrases[words.lowerBound].start)..<Int(phrases[words.upperBound - 1].end))
        verb = clause.verb.map { document.text.string(phrases[$0].range) }
    }
}

struct GrammarTests {
    @Test(arguments: [
        ("determiners go", "Any copper kettle on the stove MUST boil.", "copper kettle"),
        ("a lone determiner", "This MUST stop.", "This"),
        ("a pronoun", "When the water boils it MUST stop.", "it"),
        ("adverbs before the keyword", "The kettle, however, also MUST whistle.", "kettle"),
        ("a trailing gerund", "Servers offering tea MUST boil.", "Servers"),
        ("a trailing participle", "Lids sent in reply MUST fit.", "Lids"),
        ("a trailing adjective", "Clients able to wait MUST wait.", "Clients"),
        ("a compound", "The server generated token MUST be round.", "server generated token"),
        ("a quantifier", "Each of the servers MUST boil.", "servers"),
        ("joined parties", "The client and the server MUST wait.", "client and the server"),
        ("a shared noun", "Copper and steel servers MUST wait.", "Copper and steel servers"),
        ("a list of parties", "Clients, proxies, and servers MUST wait.", "Clients, proxies, and servers"),
        ("a list in the subject", "A server that offers tea, coffee, or cocoa MUST say so.", "server"),
        ("a list after a place", "A server in a kitchen that offers tea, coffee, or cocoa MUST say so.", "server"),
        ("a list of things", "Lids, spouts, and handles MUST be cool.", "Lids"),
        ("after a semicolon", "The kettle MUST boil; MAY whistle.", "kettle"),
        ("after and", "The server MUST tell the client and MAY whistle.", "server"),
        ("after a remark", "The server, once it is hot, MUST stop.", "server"),
        ("a new party", "The server MUST boil, but the client is cold and MAY wait.", "client"),
        ("an introduction", "To save power, the server is idle and MAY sleep.", "server"),
        ("a citation", "Section 2 aside, the lid is round and MUST fit.", "lid"),
        ("a relative pronoun", "The client sends it to the server, which MUST answer.", "server"),
        ("an object pronoun", "A server that relies on it MUST boil.", "server"),
        ("a subordinate clause", "Wait because lids MUST cool.", "lids"),
        ("a verb after that", "Kettles that leak MUST rest.", "Kettles"),
        ("a joined clause", "The lid is hot and the server with a spout MUST stop.", "server"),
        ("an auxiliary", "The lid can melt and the server with a spout MUST stop.", "server"),
        ("then", "If it boils then the server with a spout MUST stop.", "server"),
        ("a that clause", "This means that kettles with lids MUST whistle.", "kettles"),
        ("a relative clause's verb", "A server that has a lid and a spout MUST stop.", "server"),
        ("no connecting word", "If the water is hot the lid of the kettle MUST open.", "lid"),
        ("a party after a condition", "If it is hot a server that has a lid MUST stop.", "server"),
        ("given as an adjective", "A lid of a given server MUST fit.", "lid"),
        ("given before a condition", "Given a cup, the server is ready and MUST pour.", "server"),
        ("that as a determiner", "Cups sent to that server MUST be full.", "Cups"),
        ("else", "Else the server MUST stop.", "server"),
        ("a parenthesis", "The server (not the client) MUST boil.", "server"),
        ("a quoted mark", "A server that sees \":\" MUST stop.", "server"),
        ("a code span", "The `if; then` flag MUST be clear.", "if; then flag"),
        ("a code span in a parenthesis", "The server (see `a`) with `b`s MUST boil.", "server"),
    ])
    func theSubjectIsFound(rule: String, sentence: String, subject: String) throws {
        #expect(try Parse(sentence).subject == subject, "\(rule)")
    }

    @Test(
        arguments: [
            ("Servers MUST, on boiling, also whistle.", .verbal, "Servers", "whistle", false),
            ("Servers are REQUIRED to boil.", .verbal, "Servers", "boil", false),
            ("The lid MUST be quickly shut.", .verbal, "lid", "shut", true),
            ("A lid MUST be provided.", .verbal, "lid", "provided", true),
            ("A client MUST be prepared to wait.", .verbal, "client", "be", false),
            ("It is RECOMMENDED for safety that clients retry.", .extraposed, "clients", "retry", false),
            ("It is RECOMMENDED for clients at home to retry.", .extraposed, "clients", "retry", false),
            ("It is RECOMMENDED to use a lid that fits.", .extraposed, "", "use", false),
            ("It is RECOMMENDED that the lid of a full kettle be shut.", .extraposed, "lid", "shut", true),
            ("Padding is OPTIONAL.", .predicative, "Padding", nil, false),
            ("Padding is OPTIONAL but RECOMMENDED.", .verbal, "Padding", nil, false),
            ("Use the RECOMMENDED size.", .attributive, "size", nil, false),
            ("lid: OPTIONAL.", .label, "", nil, false),
        ] as [(String, Clause.Form, String, String?, Bool)])
    func theFormAndTheVerbAreFound(
        sentence: String, form: Clause.Form, subject: String, verb: String?, isPassive: Bool
    ) throws {
        let parse = try Parse(sentence)
        #expect(parse.clause.form == form)
        #expect(parse.subject == subject)
        #expect(parse.verb == verb)
        #expect(parse.clause.isPassive == isPassive)
    }

    @Test func aCodeSpanNamesNoParty() throws {
        #expect(try Parse("The `server` MUST be a name.").clause.subjectRoles == [])
        #expect(try Parse("The server MUST be a name.").clause.subjectRoles == .server)
    }

    @Test(arguments: [
        ("If it boils, the server MUST stop it and the client MUST wait.", "If it boils, the server MUST stop it"),
        ("The server MUST sign and MAY seal the letter.", "The server MUST sign and MAY seal the letter."),
        ("The server MUST assume that the peer MAY wait.", "The server MUST assume that the peer MAY wait."),
        ("The server MUST boil it or MAY cool it.", "The server MUST boil it or MAY cool it."),
        ("It MUST sign it and MUST send it, unless it is empty.", "It MUST sign it unless it is empty."),
    ])
    func aClauseKeepsWhatGovernsIt(sentence: String, first: String) throws {
        #expect(try requirements(inMarkdown: sentence).first?.clause == first)
    }

    @Test(arguments: [
        "The server MUST boil it; otherwise the client MUST wait.",
        "The server MUST boil it, and this client MUST wait.",
    ])
    func aClauseThatPointsBackKeepsWhatItPointsTo(sentence: String) throws {
        #expect(try lastRequirement(inMarkdown: sentence).clause == sentence)
    }
}
