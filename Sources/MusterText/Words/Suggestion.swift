/// Finds what someone probably meant to type.
package enum Suggestion {
    /// The candidate nearest to `typed`, if one is near enough to be a slip.
    package static func closest(to typed: String, among candidates: [String]) -> String? {
        let word = Array(typed.lowercased().utf8)
        let tolerance = max(1, min(word.count / 3, 4))
        var best: (candidate: String, distance: Int)?
        for candidate in candidates {
            let other = Array(candidate.lowercased().utf8)
            let isAbbreviation = word.count >= 3 && other.starts(with: word)
            guard isAbbreviation || abs(other.count - word.count) <= tolerance else { continue }
            let distance = min(distance(word, other), isAbbreviation ? tolerance : .max)
            if distance <= tolerance, distance < best?.distance ?? .max { best = (candidate, distance) }
        }
        return best?.candidate
    }

    /// "; did you mean 'x'?" to end a message with, or nothing.
    package static func hint(for typed: String, among candidates: [String]) -> String {
        closest(to: typed, among: candidates).map { "; did you mean '\($0)'?" } ?? ""
    }

    /// The edit distance, where swapping two neighbours is one edit.
    private static func distance(_ one: [UInt8], _ other: [UInt8]) -> Int {
        var twoBack: [Int] = []
        var previous = Array(0...other.count)
        for i in one.indices {
            var row = [i + 1]
            for j in other.indices {
                var cost = min(previous[j + 1] + 1, row[j] + 1, previous[j] + (one[i] == other[j] ? 0 : 1))
                if i > 0, j > 0, one[i] == other[j - 1], one[i - 1] == other[j] { cost = min(cost, twoBack[j - 1] + 1) }
                row.append(cost)
            }
            (twoBack, previous) = (previous, row)
        }
        return previous[other.count]
    }
}
