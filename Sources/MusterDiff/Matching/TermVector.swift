import CStandard
import MusterModel

/// A unit as weighted word stems, in which a rare word counts most.
struct TermVector {
    /// In the order of their hashes, so that sums come out the same from either side.
    private(set) var terms: [(stem: UInt64, weight: Float)] = []

    /// Against 1 for a word of the requirement's own clause. Each was set by its reason, and then checked against
    /// the labelled links of docs/accuracy.md.
    private enum Weight {
        /// Enough to prefer the right sentence, and too little to confuse its keywords with each other.
        static let otherClause: Float = 0.25
        /// A list has many words, which must not drown the sentence that leads in to it.
        static let item: Float = 0.3
        /// "REQUIRED." says little, and the parameter that it stands under says which one it is.
        static let term: Float = 1.5
        /// All the entries of a list share their context, so it only breaks ties.
        static let context: Float = 0.2
        /// What directly follows the keyword is the duty itself.
        static let action: Float = 1.5
        /// Added to each word's rarity, so that the commonest words still count for something.
        static let leastRarity: Float = 1.5
        /// A word that the other version never uses tells no candidate from another, and counts half.
        static let oneSidedWord: Float = 0.5
    }

    /// A verb, its object and one more word.
    private static let wordsOfAction: Int = 3
    /// The first entries of a list tell it from the others.
    private static let itemsRead: Int = 20

    init() {}

    /// - Parameter limit: How many of its first stems are taken.
    init(_ wording: Wording, limit: Int = .max) {
        terms.reserveCapacity(min(limit, wording.tokens.count))
        add(wording, 1, limit: limit)
        mergeRepeats()
    }

    init(_ requirement: Requirement, sentence: Wording) {
        terms.reserveCapacity(2 * sentence.tokens.count)
        let isWhole = requirement.clause.utf8.count == requirement.sentence.utf8.count
        add(sentence, isWhole ? 1 : Weight.otherClause, stressesAction: isWhole)
        if !isWhole { add(requirement.clauseWording, 1, stressesAction: true) }
        if let term = requirement.term { add(Wording(term), Weight.term) }
        for part in requirement.contextParts { add(Wording(part.text), Weight.context) }
        for item in requirement.list.prefix(Self.itemsRead) { add(Wording(item.text), Weight.item) }
        mergeRepeats()
    }

    private mutating func add(_ wording: Wording, _ weight: Float, stressesAction: Bool = false, limit: Int = .max) {
        var actionLeft = 0
        for token in wording.tokens {
            if terms.count == limit { return }
            if token.kind == .keyword, stressesAction { actionLeft = Self.wordsOfAction }
            guard token.kind == .plain || token.kind == .literal, !Self.stopWords.contains(token.word) else { continue }
            let stem = token.kind == .plain ? Stemmer.stem(wording.text, token.range) : token.word
            terms.append((stem.hash, actionLeft > 0 ? weight * Weight.action : weight))
            actionLeft -= 1
        }
    }

    /// A stem keeps its greatest weight.
    private mutating func mergeRepeats() {
        terms.sort { $0.stem != $1.stem ? $0.stem < $1.stem : $0.weight > $1.weight }
        var kept = 0
        for index in terms.indices where kept == 0 || terms[kept - 1].stem != terms[index].stem {
            terms[kept] = terms[index]
            kept += 1
        }
        terms.removeLast(terms.count - kept)
    }

    /// The vectors of both versions at length 1, with each word weighed by its rarity in the two together. Their stems
    /// are numbered from 0 from then on.
    static func weigh(_ old: inout [TermVector], _ new: inout [TermVector]) -> Overlaps {
        var numbers = HashedTable<Int>(capacity: 2048)
        var counts: [SIMD2<Int32>] = []
        for index in old.indices { old[index].number(in: &numbers, adding: [1, 0], to: &counts) }
        for index in new.indices { new[index].number(in: &numbers, adding: [0, 1], to: &counts) }
        let total = Float(old.count + new.count + 1)
        let rarities = counts.map { count in
            let rarity = logf(total / Float(count.x + count.y)) + Weight.leastRarity
            return count.min() == 0 ? rarity * Weight.oneSidedWord : rarity
        }
        for index in old.indices { old[index].weigh(by: rarities) }
        for index in new.indices { new[index].weigh(by: rarities) }
        return Overlaps(stemCount: counts.count)
    }

    private mutating func number(
        in numbers: inout HashedTable<Int>, adding count: SIMD2<Int32>, to counts: inout [SIMD2<Int32>]
    ) {
        for index in terms.indices {
            let number = numbers[terms[index].stem] ?? counts.count
            if number == counts.count {
                numbers[terms[index].stem, default: 0] = number
                counts.append(.zero)
            }
            counts[number] &+= count
            terms[index].stem = UInt64(number)
        }
    }

    private mutating func weigh(by rarities: [Float]) {
        var sum: Float = 0
        update { term in
            term.weight *= rarities[Int(term.stem)]
            sum += term.weight * term.weight
        }
        let length = sum.squareRoot()
        update { $0.weight /= length }
    }

    @inline(__always) private mutating func update(_ change: (inout (stem: UInt64, weight: Float)) -> Void) {
        for index in terms.indices { change(&terms[index]) }
    }

    /// The terms that `other` lacks, with their weights unchanged.
    func without(_ other: TermVector) -> TermVector {
        let stems = Set(other.terms.map(\.stem))
        var rest = self
        rest.terms.removeAll { stems.contains($0.stem) }
        return rest
    }

    static let stopWords: WordSet =
        "a an the of to in is are be it that which this these and or as for by on with at from its their they see"
}
