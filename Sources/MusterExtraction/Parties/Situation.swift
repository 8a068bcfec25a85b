import MusterModel

/// Where a party stands among the others, which is weighed as a word is.
enum Situation: String, CaseIterable {
    /// It has a side; it can get none; it can get one.
    case sided, unfit, open
    /// What its name says: nothing, either peer, an intermediary, or no implementation.
    case roleless, peer, intermediary, body
    /// As strong as its share of the duties, and the root of the clients' share and of the servers'.
    case share, clients, servers
    /// As strong as the share of its duties in which it asks, less that of those in which it answers.
    case asking

    func cue(_ strength: Float = 1) -> Cue { Cue(place: .situation, word: Word(rawValue.utf8), strength: strength) }
}
