import MusterModel

/// A sign of who must comply with a clause that names nobody.
enum Sign {
    /// "A relay:" or "A relay MUST do the following:" stands above it.
    case leadIn
    /// "A secret between the client and the server MUST be long."
    case sharers
    /// "lid: REQUIRED." under "Tea Request"
    case parameterOfMessage
    /// "A lid sent by the client MUST be round."
    case statedSender
    /// "A price MUST appear in a response."
    case carrier
    /// The section is "Relay Behavior".
    case ownSection
    /// "A Notice MUST have a date", where relays send Notices.
    case ownMessage
    /// "The client adds these parameters:" stands above it.
    case introduction
    /// "Relays MUST be placed indoors."
    case passiveSubject
    /// The duty before it has the same subject.
    case sameSubject
    /// A duty that names its party stands in the same sentence, paragraph or section.
    case sameSentence, sameParagraph, sameSection
    /// "A lid sent to the server MUST be round."
    case statedReceiver
    /// Elsewhere that party does the same verb, sends the same noun, or does anything else with it.
    case sameVerb, sameNoun, sameUser
    /// "If the server is hot, the lid MUST be opened."
    case bystander
    /// The section is "Tea Request".
    case sectionsMessage
    /// The section is "Relays".
    case topicOfSection
    /// The party is only named there.
    case namedInParagraph, namedInTitle, namedInDocumentsTitle
    /// Most duties are those of "an endpoint".
    case symmetry
    /// The party's share of all duties, so that there is always a best guess.
    case commonest

    /// A sign weighs by how often it alone was right on the model-labelled duties of docs/accuracy.md, in steps so coarse
    /// that halving or doubling one changes few answers. The weak signs are many, and are to decide only together.
    var weight: Float {
        switch self {
        // Hardly ever wrong, so each outweighs all the weak signs.
        case .leadIn, .sharers, .parameterOfMessage: 8
        // Right 7 to 9 times in 10, and said of the clause itself or of its whole section.
        case .statedSender, .carrier, .ownSection: 5
        case .ownMessage: 4
        case .introduction: 3
        // About as often right, but said only of what stands near.
        case .passiveSubject, .sameSubject, .sameSentence: 2
        case .sameParagraph, .sameVerb, .statedReceiver, .symmetry: 1.5
        // Right about 2 times in 3.
        case .bystander, .sectionsMessage, .sameUser: 1
        case .sameSection, .namedInParagraph, .topicOfSection, .sameNoun: 0.7
        // Little better than chance: these break ties.
        case .namedInTitle, .namedInDocumentsTitle, .commonest: 0.5
        }
    }

    var basis: PartyBasis {
        switch self {
        case .leadIn, .introduction: .leadIn
        case .sharers, .passiveSubject: .subject
        case .statedSender, .statedReceiver, .carrier, .parameterOfMessage, .ownMessage, .sectionsMessage: .message
        case .ownSection, .topicOfSection, .namedInTitle: .section
        case .sameSubject, .sameSentence, .sameParagraph, .sameSection, .bystander, .namedInParagraph: .neighbours
        case .sameVerb, .sameNoun, .sameUser: .wording
        case .symmetry, .namedInDocumentsTitle, .commonest: .commonest
        }
    }
}
