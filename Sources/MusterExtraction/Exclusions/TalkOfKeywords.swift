import MusterModel

/// The words with which authors talk about keywords.
enum TalkOfKeywords {
    static let names: WordSet = "word words keyword keywords term terms verb verbs adjective adjectives phrase phrases"
    static let definingVerbs: WordSet = "means indicates denotes signifies expresses"
}
