import MusterModel

/// Numbers sections as xml2rfc publishes them: digits in the body, and letters at the top level of the back matter.
struct SectionCounter {
    private var counts: [Int] = []
    private var isInAppendices: Bool = false

    mutating func startAppendices() {
        if !isInAppendices { counts = [] }
        isInAppendices = true
    }

    /// The next number at `level`, from 1. A level that was skipped is not counted.
    mutating func next(level: Int) -> String {
        if level > counts.count { counts.append(0) } else { counts.removeLast(counts.count - max(level, 1)) }
        counts[counts.count - 1] += 1
        let top = isInAppendices ? Self.letters(counts[0]) : String(counts[0])
        return counts.dropFirst().reduce(top) { $0 + "." + String($1) }
    }

    /// "Section 7.3" or "Appendix B.1"
    static func citation(of number: String) -> String {
        (number.utf8.first?.isLetter == true ? "Appendix " : "Section ") + number
    }

    private static func letters(_ count: Int) -> String {
        (count > 26 ? letters((count - 1) / 26) : "") + String(Unicode.Scalar(UInt8(65 + (count - 1) % 26)))
    }
}
