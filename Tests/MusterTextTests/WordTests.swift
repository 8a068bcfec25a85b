import MusterText
import Testing

struct WordTests {
    @Test(arguments: [
        (Tokenizer.Joints.none, ["keep", "alive", "1", "200", "a", "b", "né"]),
        (.values, ["keep", "alive", "1,200", "a_b", "né"]),
        (.compounds, ["keep-alive", "1", "200", "a_b", "né"]),
    ])
    func jointsDecideWhatIsOneWord(joints: Tokenizer.Joints, words: [String]) {
        let text = Array("keep-alive — 1,200 «a_b», né.".utf8)
        #expect(Tokenizer.words(in: text, text.indices, joints: joints).map(text.string) == words)
    }

    @Test func aWordIgnoresCaseButNoSign() {
        #expect(Word("Kettle".utf8) == "kettle")
        #expect(Word("[".utf8) != "{")
    }

    @Test(arguments: [
        ("proxy", "proxies"), ("relay", "relays"), ("middlebox", "middleboxes"), ("cache", "caches"),
        ("switch", "switches"), ("address", "addresses"), ("cookie", "cookies"),
    ])
    func singularAndPluralMirrorEachOther(singular: String, plural: String) {
        #expect(Stemmer.plural(Array(singular.utf8)) == Array(plural.utf8))
        #expect(Stemmer.singular(Array(plural.utf8)) == Array(singular.utf8))
        #expect(Stemmer.singular(Array(singular.utf8)) == Array(singular.utf8))
    }

    @Test func formsOfAVerbShareAStem() {
        let stems = ["rejected", "rejects", "rejecting", "rejoined"].map { Stemmer.stem(Array($0.utf8), 0..<$0.count) }
        #expect(stems[0] == stems[1] && stems[1] == stems[2] && stems[2] != stems[3])
    }

    @Test(arguments: [
        ("see Sections 4, 5.1 and B.2.", ["section 4 5.1 B.2"]),
        ("as in §7 and Figure 2", ["section 7", "figure 2"]),
        ("Section 4 of [RFC6749]", ["section 4 elsewhere", "document RFC6749"]),
        ("RFC 6749, Section 4", ["document RFC 6749", "section 4 elsewhere"]),
        ("a[i] in [a-z] or [10-20]; a section of it", []),
    ])
    func citationsAreFoundWithTheirTargets(sentence: String, expected: [String]) {
        let text = Array(sentence.utf8)
        let found = Citation.all(in: text).map { citation in
            (["\(citation.kind)"] + citation.targets.map(text.string)
                + (citation.isInOtherDocument ? ["elsewhere"] : []))
                .joined(separator: " ")
        }
        #expect(found == expected)
    }
}
