import MusterModel

/// Numbers sections as xml2rfc publishes them: digits in the body, and letters at the top level of the back matter.
struct SectionCounter {
    private var counts: [Int] = []
    private var isInAppendices: Bool = false
    /// The counts of the body while in the appendices, and the reverse.
    private var otherCounts: [Int] = []

    mutating func startAppendices() { switchPart(toAppendices: true) }

    /// kramdown-rfc lets the body go on after some appendices.
    mutating func resumeBody() { switchPart(toAppendices: false) }

    private mutating func switchPart(toAppendices: Bool) {
        if isInAppendices != toAppendices { (counts, otherCounts) = (otherCounts, counts) }
        isInAppendices = toAppendices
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

    static func letters(_ count: Int) -> String {
        (count > 26 ? letters((count - 1) / 26) : "") + String(Unicode.Scalar(UInt8(65 + (count - 1) % 26)))
    }
}
