import Foundation

/// A linear congruential generator, so that a failing seed fails the same way everywhere.
struct SeededGenerator {
    private var state: UInt64

    init(seed: Int) {
        state = UInt64(seed) &* 0x9E37_79B9_7F4A_7C15
    }

    mutating func number(in range: Range<Int>) -> Int {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return range.lowerBound + Int(state >> 33) % range.count
    }

    mutating func pick<Element>(_ choices: [Element]) -> Element { choices[number(in: choices.indices)] }
}

/// `MUSTER_SEEDS=500 swift test --filter MusterPropertyTests` searches further.
let seeds: Range<Int> = 0..<(ProcessInfo.processInfo.environment["MUSTER_SEEDS"].flatMap { Int($0) } ?? 12)
