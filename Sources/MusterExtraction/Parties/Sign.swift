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
    /// "The lid MUST be round" under "Tea Request"
    case contentOfMessage
    /// The section is "Tea Request" or "Handling Requests", whatever the clause says.
    case sectionsMessage
    /// "A Notice MUST have a date", where the document shows that relays send Notices.
    case learntMessage
    /// "The response has a lid. The lid MUST be round."
    case latestMessage
    /// "The lid MUST be round", where the parties are a writer and a reader.
    case endOfMessage
    /// "It MUST be set to zero and ignored on receipt."
    case bothEnds
    /// "The checksum MUST be computed over the lid."
    case calculation

    /// The section is "Relay Behavior", "Relays" or "Relay Identifiers".
    case ownSection, topicOfSection, namedInTitle

    /// A duty that names its party stands nearby in the section.
    case neighbour
    /// That duty is at the same end of a message: both are about sending, or both about receiving.
    case neighbourAtSameEnd
    /// The duty before it names nobody either, and is guessed to be that party's.
    case previousGuess
    /// "If the server is hot, the lid MUST be opened."
    case bystander
    /// "At the server, the lid MUST be opened", "The server's lid MUST be round."
    case host
    /// "The server is hot. The lid MUST be opened."
    case latestActor
    /// The section opens with "The client uses a Notice to order tea."
    case firstActor

    /// Elsewhere that party does the same verb, sends the same noun, does anything else with it, or sends at all.
    case sameVerb, sameNoun, sameUser, sameSide
    /// "A cup MUST be returned": the series has the verb mostly as a server's, or as a client's.
    case verbOfRole
    /// "The lid MUST be round": most such values are ones that a server gives out.
    case statedValue

    /// For all main parties: many duties are "an endpoint's", or the parties are two kinds of router.
    case symmetry, kindred
    /// For all main parties too: no request and no response is in sight, and the section is no party's own.
    case noMessage
    /// The party's share of all duties, so that there is always a best guess.
    case commonest

    /// The weights are those of a multinomial logistic regression on about 1,600 guessed duties, all model-labelled: those
    /// of 60 RFCs, of OpenID4VP, and of the sets parties, native-apps, oauth and quic. They are held at or above zero, and
    /// drawn towards 1. So the difference between two answers' sums is the logarithm of the odds between them.
    /// `describer` and `commonest` were not fitted: the first weighs as `ownMessage` does, and the second only breaks ties.
    var weight: Float {
        switch self {
        case .parameterOfMessage: 2.6
        case .sharers: 2.3
        case .ownMessage, .describer: 2
        case .learntMessage: 1.9
        case .calculation, .statedEnd: 1.7
        case .bothEnds, .carrier, .endOfMessage, .host: 1.6
        case .contentOfMessage, .ownSection, .passiveSubject: 1.5
        case .leadIn: 1.3
        case .bystander, .sameNoun, .sameUser, .verbOfRole: 1.1
        case .namedInTitle, .previousGuess, .topicOfSection: 1
        case .introduction, .neighbour, .parameterList, .sameVerb: 0.9
        case .kindred, .neighbourAtSameEnd: 0.8
        case .latestActor, .sectionsMessage: 0.7
        case .statedValue: 0.6
        case .firstActor: 0.5
        case .noMessage, .symmetry: 0.4
        case .latestMessage: 0.3
        case .sameSide: 0.2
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
    /// whole section are wrong for a whole section too, and their weights overstate them. The bounds are those above
    /// which hardly a guess among the labelled duties was wrong.
    var certainLead: Float {
        switch self {
        case .neighbourAtSameEnd, .endOfMessage: 3.5
        case .previousGuess, .sectionsMessage, .namedInTitle, .topicOfSection: 3
        default: 1.75
        }
    }

    /// Who sends a "request" is known, while who sends a "Notice" is learnt. Of a section's title, that tells nothing.
    var forLearntMessage: Sign? {
        switch self {
        case .carrier, .ownMessage: .learntMessage
        case .parameterOfMessage, .contentOfMessage, .sectionsMessage: nil
        default: self
        }
    }

    var basis: PartyBasis {
        switch self {
        case .leadIn, .introduction: .leadIn
        case .sharers, .passiveSubject, .describer: .subject
        case .parameterOfMessage, .contentOfMessage, .parameterList, .statedEnd, .carrier, .ownMessage,
            .sectionsMessage, .learntMessage,
            .latestMessage, .endOfMessage, .bothEnds:
            .message
        case .ownSection, .topicOfSection, .namedInTitle: .section
        case .neighbour, .previousGuess, .bystander, .host, .latestActor, .firstActor, .neighbourAtSameEnd: .neighbours
        case .sameVerb, .sameNoun, .sameUser, .sameSide, .verbOfRole, .statedValue, .calculation: .wording
        case .symmetry, .kindred, .noMessage, .commonest: .commonest
        }
    }
}
