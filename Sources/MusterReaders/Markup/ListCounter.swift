import MusterModel

/// Counts the items of an ordered list as xml2rfc and browsers do.
struct ListCounter {
    /// Such as "%d" or "REQ%d:".
    private let pattern: String
    private(set) var upcoming: Int

    /// - Parameter resuming: The next number of the list's group, where an earlier list began it.
    init(type: String?, start: String?, resuming: Int? = nil) {
        let type = type ?? "1"
        pattern =
            switch type {
            case "a", "letters": "%c"
            case "A": "%C"
            case "i": "%i"
            case "I": "%I"
            case _ where type.contains("%"): String(type.dropFirst(type.hasPrefix("format ") ? 7 : 0).prefix(80))
            default: "%d"
            }
        upcoming = min(max(start.flatMap { Int($0) } ?? resuming ?? 1, 0), 1_000_000)
    }

    mutating func skip() { upcoming += 1 }

    /// The label of the item that was counted last, without a final dot.
    var label: String {
        let number = upcoming - 1
        let before = pattern.prefix { $0 != "%" }
        let rest = pattern.dropFirst(before.count + 1)
        let counter =
            switch rest.first {
            case "c" where number > 0: SectionCounter.letters(number).lowercased()
            case "C" where number > 0: SectionCounter.letters(number)
            case "i" where number < 4000: Self.roman(number).lowercased()
            case "I" where number < 4000: Self.roman(number)
            default: String(number)
            }
        return before + counter + rest.dropFirst().dropLast(rest.last == "." ? 1 : 0)
    }

    /// The same as it stands before the item.
    var itemLabel: ItemLabel? {
        let label = label
        return ItemLabel(label.utf8.last?.isLetterOrDigit == true ? label + "." : label)
    }

    private static func roman(_ number: Int) -> String {
        let numerals = [
            (1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"), (50, "L"), (40, "XL"), (10, "X"),
            (9, "IX"), (5, "V"), (4, "IV"), (1, "I"),
        ]
        var rest = number
        return numerals.reduce(into: "") { text, numeral in
            text += String(repeating: numeral.1, count: rest / numeral.0)
            rest %= numeral.0
        }
    }
}
