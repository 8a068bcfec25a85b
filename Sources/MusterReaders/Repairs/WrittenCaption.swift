import MusterModel

/// A caption that stands as text: "Figure 3: Frame Layout", "Table 2 - Codes" or a bare "Figure 4".
struct WrittenCaption {
    let label: String
    let title: String
    let isOfTable: Bool

    /// - Parameter text: A whole paragraph, trimmed.
    @inline(__always) init?(_ source: [UInt8], _ text: Range<Int>) {
        guard source.has(prefix: "Figure ", in: text) || source.has(prefix: "Table ", in: text) else { return nil }
        self.init(labelled: source, text)
    }

    private init?(labelled source: [UInt8], _ text: Range<Int>) {
        let numberStart = source.trimmed(source.skip(in: text) { $0.isLetter }..<text.upperBound).lowerBound
        let word =
            numberStart..<source.skip(in: numberStart..<text.upperBound) {
                $0.isDigit || $0.isUppercaseLetter || $0.isOne(of: ".-")
            }
        let number = numberStart..<source.skipBack(in: word) { $0.isOne(of: ".-") }
        let rest = source.trimmed(number.upperBound..<text.upperBound)
        guard text.count <= 320, source[number].contains(where: \.isDigit) else { return nil }
        let hasDash = source.has(prefix: "–", in: rest) || source.has(prefix: "—", in: rest)
        let titleStart = hasDash ? rest.lowerBound + 3 : source.skip(in: rest) { $0.isOne(of: ":.-") }
        // "Figure 3 shows the frame" is prose, and so is a rule that follows a label.
        let isSetOff = rest.isEmpty || titleStart > rest.lowerBound
        let statesRule = SentenceEnd.closes(source, text) && source.hasKeyword(in: rest)
        guard isSetOff, !statesRule else { return nil }
        label = source.collapsedString(text.lowerBound..<number.upperBound)
        title = source.collapsedString(titleStart..<max(titleStart, rest.upperBound))
        isOfTable = source[text.lowerBound] == "T"
    }
}
