/// How binding a requirement is.
package enum Level: String, CaseIterable, Comparable, Sendable {
    case must, should, may

    /// A weaker level is the lesser.
    package static func < (lhs: Level, rhs: Level) -> Bool {
        lhs != rhs && (lhs == .may || rhs == .must)
    }
}

/// A BCP 14 keyword, or one of the two undefined forms that real documents use.
package enum Keyword: String, CaseIterable, Sendable {
    case must = "MUST"
    case mustNot = "MUST NOT"
    case required = "REQUIRED"
    case shall = "SHALL"
    case shallNot = "SHALL NOT"
    case should = "SHOULD"
    case shouldNot = "SHOULD NOT"
    case recommended = "RECOMMENDED"
    case notRecommended = "NOT RECOMMENDED"
    case may = "MAY"
    case optional = "OPTIONAL"
    case notRequired = "NOT REQUIRED"
    case mayNot = "MAY NOT"

    package var level: Level {
        switch self {
        case .must, .mustNot, .required, .shall, .shallNot, .mayNot: .must
        case .should, .shouldNot, .recommended, .notRecommended: .should
        case .may, .optional, .notRequired: .may
        }
    }

    /// Whether the keyword forbids or discourages. NOT REQUIRED does neither: it permits.
    package var isNegated: Bool {
        switch self {
        case .mustNot, .shallNot, .shouldNot, .notRecommended, .mayNot: true
        default: false
        }
    }
}

extension Keyword {
    /// The keyword of one word that `word` spells, in any case.
    package init?(_ word: Word) {
        switch word {
        case "must": self = .must
        case "should": self = .should
        case "may": self = .may
        case "shall": self = .shall
        case "required": self = .required
        case "recommended": self = .recommended
        case "optional": self = .optional
        default: return nil
        }
    }

    /// The keyword of one word that stands in capitals at the start of `range`.
    package init?(opening range: Range<Int>, of text: [UInt8]) {
        let end = text.skip(in: range) { $0.isUppercaseLetter }
        guard !text[orZero: end].isLetterOrDigit else { return nil }
        self.init(Word(text, range.lowerBound..<end))
    }

    /// REQUIRED, RECOMMENDED and OPTIONAL describe; the others are verbs.
    package var isAdjective: Bool {
        switch self {
        case .required, .notRequired, .recommended, .notRecommended, .optional: true
        default: false
        }
    }
}
