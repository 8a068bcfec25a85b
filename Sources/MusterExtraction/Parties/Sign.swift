import MusterModel

/// A sign of who must comply with a clause that names nobody.
enum Sign {
    /// "A relay:" or "A relay MUST do the following:" stands above it.
    case leadIn
    /// "The client adds these parameters:" stands above it.
    case introduction
    /// "A secret between the client and the server MUST be long."
    case sharers
    /// "Relays MUST be placed indoors."
    case passiveSubject

    /// "lid: REQUIRED. The server names the pot with it."
    case describer
    /// "lid: REQUIRED." under "Tea Request"
    case parameterOfMessage
    /// "lid: REQUIRED." under "These parameters are defined:"
    case parameterList
    /// "A lid sent by the client MUST be round", "A lid sent to the server MUST be ignored."
    case statedEnd
    /// "A price MUST appear in a response."
    case carrier
    /// "A request MUST have a date."
    case ownMessage
    /// The section is "Tea Request".
    case sectionsMessage
    /// "A Notice MUST have a date", or the section is "Notice", where the document shows that relays send Notices.
    case learntMessage, learntMessageOfSection
    /// "The response has a lid. The lid MUST be round."
    case latestMessage
    /// "The lid MUST be round", where the parties are a writer and a reader.
    case endOfMessage
    /// "It MUST be set to zero and ignored on receipt."
    case bothEnds

    /// The section is "Relay Behavior", "Relays" or "Relay Identifiers".
    case ownSection, topicOfSection, namedInTitle

    /// A duty that names its party stands nearby in the section.
    case neighbour
    /// The duty before it names nobody either, and is guessed to be that party's.
    case previousGuess
    /// "If the server is hot, the lid MUST be opened."
    case bystander
    /// "The server is hot. The lid MUST be opened."
    case namedInParagraph

    /// Elsewhere that party does the same verb, sends the same noun, does anything else with it, or sends at all.
    case sameVerb, sameNoun, sameUser, sameSide

    /// For all main parties: many duties are "an endpoint's", few name anybody, or the parties are two kinds of router.
    case symmetry, fewNamed, kindred
    /// The party's share of all duties, so that there is always a best guess.
    case commonest

    /// The weights are those of a multinomial logistic regression, held at or above zero, on the guessed duties of the
    /// model-labelled sets that docs/accuracy.md lists as used in development. So the difference between two answers'
    /// sums is the logarithm of the odds between them. `describer` was not fitted, and weighs as `ownMessage` does.
    var weight: Float {
        switch self {
        case .parameterOfMessage: 3.3
        case .sharers: 3
        case .leadIn: 2.9
        case .statedEnd: 2.8
        case .ownMessage, .describer: 2.3
        case .bothEnds: 2.2
        case .carrier, .ownSection: 2.1
        case .endOfMessage: 1.9
        case .sameVerb: 1.8
        case .kindred, .parameterList: 1.7
        case .learntMessage: 1.6
        case .bystander, .passiveSubject: 1.5
        case .symmetry: 1.2
        case .sectionsMessage: 1.1
        case .previousGuess, .sameUser: 1
        case .introduction, .topicOfSection: 0.8
        case .learntMessageOfSection: 0.7
        case .namedInTitle, .sameSide: 0.6
        case .namedInParagraph, .neighbour: 0.5
        case .fewNamed, .latestMessage, .sameNoun: 0.4
        case .commonest: 0.05
        }
    }

    /// It rests on what the text says of this clause, its list or its section, and not on what stands near or is usual.
    var isDirect: Bool {
        switch self {
        case .leadIn, .sharers, .describer, .parameterOfMessage, .statedEnd, .carrier, .ownMessage, .ownSection: true
        default: false
        }
    }

    /// The lead that makes an answer certain, where this is its weightiest sign and is not direct. The signs that hold for a
    /// whole section are wrong for a whole section too, and their weights overstate them.
    var certainLead: Float {
        switch self {
        case .previousGuess: 3.5
        case .sectionsMessage, .learntMessage, .namedInTitle, .topicOfSection, .bystander: 2.5
        default: 1.5
        }
    }

    /// Who sends a "request" is known, while who sends a "Notice" is learnt, and less sure.
    var forLearntMessage: Sign {
        switch self {
        case .carrier, .ownMessage: .learntMessage
        case .parameterOfMessage, .sectionsMessage: .learntMessageOfSection
        default: self
        }
    }

    var basis: PartyBasis {
        switch self {
        case .leadIn, .introduction: .leadIn
        case .sharers, .passiveSubject, .describer: .subject
        case .parameterOfMessage, .parameterList, .statedEnd, .carrier, .ownMessage, .sectionsMessage, .learntMessage,
            .learntMessageOfSection, .latestMessage, .endOfMessage, .bothEnds:
            .message
        case .ownSection, .topicOfSection, .namedInTitle: .section
        case .neighbour, .previousGuess, .bystander, .namedInParagraph: .neighbours
        case .sameVerb, .sameNoun, .sameUser, .sameSide: .wording
        case .symmetry, .fewNamed, .kindred, .commonest: .commonest
        }
    }
}
