import MusterModel

/// A word, a code span or a punctuation mark.
struct Token {
    var word: Word
    var start: Int32
    var end: Int32
    var traits: Traits
    /// The roles that the word names, if it heads its phrase.
    var roles: Roles = []
    /// One of `,;:().`, or `-` for any dash; zero for a word.
    var mark: UInt8 = 0
    /// The word is the second of a role's noun, such as "user agent".
    var closesPhrase: Bool = false

    var range: Range<Int> { Int(start)..<Int(end) }
    @inline(__always) func has(_ any: Traits) -> Bool { traits.rawValue & any.rawValue != 0 }
    /// A semicolon, a colon, a dash, a full stop or an opening parenthesis, after which a new clause can start.
    var isBoundary: Bool { mark != 0 && mark != "," && mark != ")" }
    var isWord: Bool { mark == 0 }
    /// The word can be the last of a party's name.
    var namesParty: Bool { has(.party) }
    var isPluralParty: Bool { namesParty && has(.endsInS) && !has(.possessive) }
    /// It is a client, a server or an intermediary, and not just any of them.
    var hasOwnRole: Bool { roles == .client || roles == .server || roles == .intermediary }
    var isContent: Bool { !has(.functionWord) }
    /// "And" or "or", which can join two names, as "but" and "yet" cannot.
    var joinsEquals: Bool { word == "and" || word == "or" }
    /// The preposition of "the layer at the server" and "the client in a gateway".
    var opensPlace: Bool { word == "at" || word == "in" || word == "on" || word == "within" }

    static var edge: Token { Token(word: Word(), start: 0, end: 0, traits: .punctuation, mark: UInt8(ascii: ".")) }
}

extension Token {
    /// A code span is the name of a thing, and its word equals no English one: `if` opens no condition.
    init(code range: Range<Int>, in text: [UInt8]) {
        let backtick: Word = "`"
        self.init(
            word: backtick.followed(by: Word(text, range)), start: Int32(range.lowerBound),
            end: Int32(range.upperBound), traits: [.thing, .code])
    }
}
