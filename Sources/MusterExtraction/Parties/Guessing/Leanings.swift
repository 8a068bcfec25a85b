import MusterModel

/// What a cue tells apart.
enum AnswerKind: UInt8, CaseIterable {
    case client, server, all, other, sender, receiver, intermediary, party

    /// Stands for the kind in `FittedWeights`.
    var letter: UInt8 { ("csaoxrip" as StaticString).withUTF8Buffer { $0[Int(rawValue)] } }
}

/// How far some cues speak for each kind of answer.
struct Leanings {
    private var tenths = SIMD8<Float>()

    subscript(kind: AnswerKind) -> Float { tenths[Int(kind.rawValue)] / 10 }

    init() {}

    init(ofSides cues: [Cue]) { add(cues, from: .ofSides) }

    mutating func add(_ cues: some Sequence<Cue>) { add(cues, from: .ofGuesses) }

    private mutating func add(_ cues: some Sequence<Cue>, from table: CueTable) {
        for cue in cues {
            let packed = table.weights(of: cue)
            guard packed != 0 else { continue }
            let weights = unsafeBitCast(packed.littleEndian, to: SIMD8<Int8>.self)
            for lane in 0..<8 { tenths[lane] += Float(weights[lane]) * cue.strength }
        }
    }
}

/// The lists of `FittedWeights`. An entry there is a word, then a letter and a number of tenths for each kind:
/// "retry=c12s-4". Every run pays for reading them, so the table is kept small and plain.
private struct CueTable {
    static let ofGuesses = CueTable(isOfSides: false, count: FittedWeights.guessCueCount)
    static let ofSides = CueTable(isOfSides: true, count: FittedWeights.sideCueCount)

    /// The weights have a byte for each kind. A key of zero marks an empty slot.
    private var slots: [(key: UInt64, weights: UInt64)]

    private init(isOfSides: Bool, count: Int) {
        let bits = Int.bitWidth - (count * 5 / 4 + 1).leadingZeroBitCount
        slots = Array(repeating: (0, 0), count: 1 << bits)
        var shifts = [UInt64](repeating: 0, count: 256)
        for kind in AnswerKind.allCases { shifts[Int(kind.letter)] = 8 * UInt64(kind.rawValue) }
        for place in Cue.Place.allCases where place.isOfSide == isOfSides {
            let list = FittedWeights.cues(at: place)
            // A static string ends in a zero byte, at which each loop stops.
            var next = list.utf8Start
            while next.pointee != 0 {
                var (word, weights) = (Word(), UInt64(0))
                while next.pointee != "=", next.pointee != 0 {
                    word.add(next.pointee)
                    next += 1
                }
                if next.pointee == "=" { next += 1 }
                while next.pointee > UInt8(ascii: " ") {
                    let (shift, isNegative) = (shifts[Int(next.pointee)], next[1] == "-")
                    var number: UInt8 = 0
                    next += isNegative ? 2 : 1
                    while next.pointee.isDigit {
                        number = number &* 10 &+ next.pointee &- UInt8(ascii: "0")
                        next += 1
                    }
                    weights |= UInt64(isNegative ? 0 &- number : number) &<< shift
                }
                if next.pointee != 0 { next += 1 }
                let key = Self.key(place, word)
                slots[slot(of: key)] = (key, weights)
            }
        }
    }

    @inline(__always) func weights(of cue: Cue) -> UInt64 { slots[slot(of: Self.key(cue.place, cue.word))].weights }

    private static func key(_ place: Cue.Place, _ word: Word) -> UInt64 { word.hash &+ UInt64(place.rawValue) }

    @inline(__always) private func slot(of key: UInt64) -> Int {
        let mask = slots.count &- 1
        var index = Int(truncatingIfNeeded: (key &* 0x9E37_79B9_7F4A_7C15) >> 40) & mask
        while slots[index].key != key, slots[index].key != 0 { index = (index &+ 1) & mask }
        return index
    }
}
