import MusterCodecs
import MusterText

/// Follows the XML of a workbook's shared strings, and then of each of its sheets, and gathers the cells.
final class CellCollector {
    private var sharedStrings: [String] = []
    private var rows: [Grid.Row] = []
    private var row = Grid.Row(number: 0, cells: [:])
    private var column = -1
    private var type: String?
    private var value: [UInt8] = []
    private var formula: [UInt8] = []
    /// The innermost element, until it or a child ends.
    private var element: String?
    /// In a guide to the pronunciation of Japanese text, which is no part of that text.
    private var isInPhonetics = false
    /// Any number of cells can share one long string, so the size of the XML does not bound this.
    private var textSize = 0
    private(set) var problem: String?

    func takeRows() -> [Grid.Row] {
        defer { (rows, row.number) = ([], 0) }
        return rows
    }

    /// - Returns: Why the workbook is refused, or nil to go on.
    func start(_ opened: XMLElementParser.Element) -> String? {
        element = opened.name
        switch opened.name {
        case "row":
            row = Grid.Row(number: opened["r"].flatMap { Int32($0) }.map(Int.init) ?? row.number + 1, cells: [:])
            column = -1
        case "c":
            column = opened["r"].map(Self.column) ?? column + 1
            (type, value, formula) = (opened["t"], [], [])
        case "si": value = []
        case "rPh": isInPhonetics = true
        default: break
        }
        return problem
    }

    func add(_ text: UnsafeBufferPointer<UInt8>) {
        switch element {
        case "v", "t": if !isInPhonetics { value += text }
        case "f": formula += text
        default: break
        }
    }

    func end(_ name: String) {
        element = nil
        switch name {
        case "si": sharedStrings.append(CellText.decode(value))
        case "rPh": isInPhonetics = false
        case "row" where !row.cells.isEmpty: rows.append(row)
        case "c":
            let text = cellText()
            if !text.isEmpty { row.cells[column] = text }
            textSize += text.utf8.count
            if textSize > WorkbookReader.expansionLimit {
                problem = "its cells expand to more than the limit of \(WorkbookReader.expansionLimit >> 20) MiB"
            }
        default: break
        }
    }

    private func cellText() -> String {
        let text = CellText.decode(value)
        // A program that calculates nothing leaves a formula without its result.
        if text.isEmpty { return formula.isEmpty || type == "str" ? "" : "=" + CellText.decode(formula) }
        switch type {
        case "b": return text == "1" ? "TRUE" : "FALSE"
        case "s":
            if let index = Int(text), sharedStrings.indices.contains(index) { return sharedStrings[index] }
            problem = "row \(row.number) refers to a string that the workbook lacks"
            return ""
        default: return text
        }
    }

    /// 0 for `A7`, 26 for `AA7`.
    private static func column(of place: String) -> Int {
        let letters = place.utf8.prefix(3).prefix(while: \.isLetter)
        return letters.reduce(0) { $0 * 26 + Int($1.lowercasedLetter - UInt8(ascii: "a")) + 1 } - 1
    }
}
