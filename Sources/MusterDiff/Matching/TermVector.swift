import Glibc
import MusterModel

/// A requirement as weighted word stems, in which a rare word of its own clause counts most.
struct TermVector {
    /// In the order of their hashes, so that sums come out the same from either side.
    private(set) var terms: [(stem: UInt64, weight: Float)] = []

    private enum Weight {
        static let otherClause: Float = 0.25
        static let items: Float = 0.3

        static let term: Float = 1.5
        static let context: Float = 0.2
        /// What directly follows the keyword is the duty itself.
        static let action: Float = 1.5
    }

    init(_ requirement: Requirement, sentence: Wording) {
        terms.reserveCapacity(2 * sentence.words.count)
        let isWhole = requirement.clause.utf8.count == requirement.sentence.utf8.count
        add(sentence, isWhole ? 1 : Weight.otherClause, stressesAction: isWhole)
        if !isWhole { add(requirement.clauseWording, 1, stressesAction: true) }
        if let term = requirement.term { add(Wording(term), Weight.term) }
        if let context = requirement.context { add(Wording(context), Weight.context) }
        for item in requirement.items.prefix(20) { add(Wording(item), Weight.items) }
        terms.sort { $0.stem != $1.stem ? $0.stem < $1.stem : $0.weight > $1.weight }
        var kept = 0
        for term in terms where kept == 0 || terms[kept - 1].stem != term.stem {
            terms[kept] = term
            kept += 1
        }
        terms.removeLast(terms.count - kept)
    }

    private mutating func add(_ wording: Wording, _ weight: Float, stressesAction: Bool = false) {
        var sinceKeyword = Int.max / 2
        for word in wording.words {
            if word.kind == .keyword { sinceKeyword = 0 }
            guard word.kind == .plain || word.kind == .literal, !Self.stopWords.contains(word.hash) else { continue }
            sinceKeyword += 1
            let stress =
                stressesAction && sinceKeyword <= 3 ? Weight.action : 1
            terms.append((Self.stem(wording.text, word), weight * stress))
        }
    }

    /// Scales each term by its rarity, and the whole to length 1.
    private mutating func weigh(by rarity: (UInt64) -> Float) {
        for index in terms.indices { terms[index].weight *= rarity(terms[index].stem) }
        let length = terms.reduce(0) { $0 + $1.weight * $1.weight }.squareRoot()
        for index in terms.indices where length > 0 { terms[index].weight /= length }
    }

    /// The vectors of both versions, with each word weighed by its rarity in the two together.
    static func weighed(old: Side, new: Side) -> (old: [TermVector], new: [TermVector]) {
        var vectors = [old.vectors, new.vectors]
        var counts = HashedTable<SIMD2<Int32>>(capacity: 2048)
        for side in 0...1 {
            for vector in vectors[side] { for term in vector.terms { counts[term.stem, default: .zero][side] += 1 } }
        }
        let total = Float(vectors[0].count + vectors[1].count + 1)
        for side in 0...1 {
            for index in vectors[side].indices {
                vectors[side][index].weigh { stem in
                    let count = counts[stem] ?? .one
                    // A word that the other version never uses tells no candidate from another.
                    return (logf(total / Float(count.x + count.y)) + 1.5) * (count.x == 0 || count.y == 0 ? 0.65 : 1)
                }
            }
        }
        return (vectors[0], vectors[1])
    }

    /// The cosine, and how much of each vector the other holds.
    func overlap(with other: TermVector) -> (cosine: Float, ofSelf: Float, ofOther: Float) {
        var overlap: (cosine: Float, ofSelf: Float, ofOther: Float) = (0, 0, 0)
        var (mine, theirs) = (0, 0)
        while mine < terms.count, theirs < other.terms.count {
            let (one, two) = (terms[mine], other.terms[theirs])
            // Whether two stems agree is too unpredictable to branch on.
            let isShared = Float(one.stem == two.stem ? 1 : 0 as Int32)
            let (first, second) = (one.weight * isShared, two.weight * isShared)
            overlap = (
                overlap.cosine + first * second, overlap.ofSelf + first * first, overlap.ofOther + second * second
            )
            mine &+= one.stem <= two.stem ? 1 : 0
            theirs &+= two.stem <= one.stem ? 1 : 0
        }
        return overlap
    }

    /// The terms that `other` lacks, with their weights unchanged.
    func without(_ other: TermVector) -> TermVector {
        let stems = Set(other.terms.map(\.stem))
        var rest = self
        rest.terms.removeAll { stems.contains($0.stem) }
        return rest
    }

    private static func stem(_ text: [UInt8], _ word: Wording.Word) -> UInt64 {
        guard word.kind == .plain else { return word.hash }
        var stem = word.range
        if text[stem.upperBound - 1].isOne(of: "gsdye") {
            let ending = endings.first { stem.count >= $0.utf8CodeUnitCount + 2 && text.has(suffix: $0, in: stem) }
            stem = stem.dropLast(ending?.utf8CodeUnitCount ?? 0)
        }
        return Wording.hash(text, stem.prefix(7))
    }

    private static let endings: [StaticString] = ["ing", "ies", "ied", "es", "ed", "ly", "s", "e", "y"]

    private static let stopWords: HashedTable<Void> = Wording.hashes(
        "a an the of to in is are be it that which this these and or as for by on with at from its their they see")
}
