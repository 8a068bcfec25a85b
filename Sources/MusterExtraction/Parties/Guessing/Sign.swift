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
    /// "If the server receives a lid, that MUST be treated as an error."
    case recipient
    /// "A price MUST appear in a response."
    case carrier
    /// "A request MUST have a date."
    case ownMessage
    /// "The lid MUST be round" under "Tea Request"
    case contentOfMessage
    /// The section is "Tea Request" or "Handling Requests", whatever the clause says.
    case sectionsMessage
    /// The section is "Notice (Relay -> Client)" or "Relay to Client Messages".
    case directionInTitle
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

    /// The section speaks to IANA or to those who extend the protocol, or the verb is "define".
    case registrars

    /// A duty that names its party stands nearby in the section.
    case neighbour
    /// That duty is at the same end of a message: both are about sending, or both about receiving.
    case neighbourAtSameEnd
    /// That duty is in the same sentence, earlier in the paragraph, later in it, or in another section close by.
    case sameSentence, earlierInParagraph, laterInParagraph, otherSection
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

    /// The subject is a general noun, and one party has most of the duties that name one.
    case chiefParty
    /// The subject is "the endpoint".
    case placeOnServer

    /// For all main parties: many duties are "an endpoint's", or the parties are two kinds of router.
    case symmetry, kindred
    /// For all main parties too: no request and no response is in sight, and the section is no party's own.
    case noMessage
    /// The party's share of all duties, so that there is always a best guess.
    case commonest
    /// The party has a fair share of the duties.
    case leading

    /// Who sends a "request" is known, while who sends a "Notice" is learnt. Of a section's title, that tells nothing.
    var forLearntMessage: Sign? {
        switch self {
        case .carrier, .ownMessage: .learntMessage
        case .parameterOfMessage, .contentOfMessage, .sectionsMessage: nil
        default: self
        }
    }

    /// A reader can check a lead-in or a message at a glance, while what holds of the whole document explains little.
    var worthAsReason: Float {
        switch self {
        case .leadIn, .describer: 100
        case .carrier, .ownMessage: 2
        case .otherSection, .previousGuess: 0.1
        default: if case .commonest = basis { 0.01 } else { 1 }
        }
    }

    var basis: PartyBasis {
        switch self {
        case .leadIn, .introduction: .leadIn
        case .sharers, .passiveSubject, .describer, .placeOnServer: .subject
        case .parameterOfMessage, .contentOfMessage, .parameterList, .statedEnd, .recipient, .carrier, .ownMessage,
            .sectionsMessage, .learntMessage,
            .latestMessage, .endOfMessage, .bothEnds:
            .message
        case .ownSection, .topicOfSection, .namedInTitle, .directionInTitle, .registrars: .section
        case .neighbour, .previousGuess, .bystander, .host, .latestActor, .firstActor, .neighbourAtSameEnd,
            .sameSentence, .earlierInParagraph, .laterInParagraph, .otherSection:
            .neighbours
        case .sameVerb, .sameNoun, .sameUser, .sameSide, .verbOfRole, .statedValue, .calculation: .wording
        case .symmetry, .kindred, .noMessage, .commonest, .leading, .chiefParty: .commonest
        }
    }
}
