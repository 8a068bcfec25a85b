import MusterModel

/// What looks like a statement's id in brackets: `[MQTT-3.1.0-1]` or `[REQ-12]`. Typed by hand, it can lack a bracket,
/// or have a blank or a dot too many.
struct BracketedID {
    /// With the brackets.
    let range: Range<Int>
    /// The letters before the first digit.
    let family: Word
    /// As it was meant.
    let name: String
    /// It is a section's number and a count, which a cited document's label seldom is.
    let countsWithinSection: Bool
    /// Its number is 1.
    let isFirst: Bool

    /// - Parameter start: Where its first letter stands.
    init?(_ text: [UInt8], at start: Int) {
        let reach = (start..<text.count).prefix(60)
        guard text[orZero: start].isUppercaseLetter, !text[orZero: start - 1].isLetterOrDigit else { return nil }
        let letters = start..<text.skip(in: reach) { $0.isUppercaseLetter }
        let prefix = start..<text.skip(in: reach) { $0.isUppercaseLetter || $0.isOne(of: "-_ ") || $0 >= 0x80 }
        guard prefix.upperBound < reach.upperBound, text[prefix.upperBound].isDigit else { return nil }
        var number =
            prefix
            .upperBound..<text.skip(in: prefix.upperBound..<reach.upperBound) {
                $0.isDigit || $0.isOne(of: ".- ") || $0 >= 0x80
            }
        let isOpened = text[orZero: start - 1] == "["
        let isClosed = text[orZero: number.upperBound] == "]"
        let end = number.upperBound + 1
        if !isClosed { number = number.lowerBound..<text.skip(in: number) { $0 != " " } }
        number = number.lowerBound..<text.skipBack(in: number) { !$0.isDigit }

        // Only a count within a section is known without its closing bracket.
        guard isOpened && isClosed || text.has(".", in: number) else { return nil }
        let parts =
            text.has(".", in: number)
            ? text[number].split { !$0.isDigit && $0 != "." }.map { $0.split(separator: UInt8(ascii: ".")) } : []
        countsWithinSection = parts.count == 2 && parts[0].count >= 2 && parts[1].count == 1 && parts[1][0].count <= 3
        let isInList = text[orZero: number.upperBound] == "," || text[orZero: start - 2] == ","
        guard countsWithinSection ? isOpened || isClosed || isInList : isOpened && isClosed else { return nil }
        range = start - (isOpened ? 1 : 0)..<(isClosed ? end : number.upperBound)
        isFirst = text.equals("1", in: text.skip(in: number) { $0 == "0" }..<number.upperBound)
        family = Word(text, letters)
        guard countsWithinSection else {
            name = text.collapsedString(start..<number.upperBound)
            return
        }
        let words = text[prefix].split { !$0.isUppercaseLetter }.map { text.string($0.indices) }
        let numbers = parts.map { $0.map { text.string($0.indices) }.joined(separator: ".") }
        name = (words + numbers).joined(separator: "-")
    }
}
