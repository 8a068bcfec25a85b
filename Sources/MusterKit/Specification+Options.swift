internal import MusterModel

extension Specification {
    /// How to read a document.
    public struct Options: Codable, Hashable, Sendable {
        /// Whether a lower-case must, should, required or recommended counts too, as with `--informal`.
        public var includesInformal: Bool = false
        /// Whether the comments of code blocks are read too, as with `--comments`.
        public var readsComments: Bool = false
        /// Words of the document, each with the roles or the one party that it stands for, as with `--noun`:
        /// `["peer": ["client", "server"], "holder": ["wallet"]]`.
        public var nouns: [String: [String]] = [:]

        private enum CodingKeys: String, CodingKey {
            case includesInformal = "informal"
            case readsComments = "comments"
            case nouns
        }

        /// Makes the options that the command line has without flags.
        public init() {}

        func meanings() throws(MusterError) -> Nouns {
            var meanings: Nouns = [:]
            for (word, names) in nouns.sorted(by: { $0.key < $1.key }) {
                guard !word.isEmpty, !names.isEmpty, let meaning = NounMeaning(names: names) else {
                    throw MusterError(.invalidArgument, Failure("the noun '\(word)' must stand for roles or one party"))
                }
                meanings[word] = meaning
            }
            return meanings
        }
    }
}
