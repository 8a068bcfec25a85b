/// A spreadsheet to be written. Every cell is text, so that 3.10 stays 3.10 and nothing is ever a formula.
package struct Workbook: Sendable {
    /// The raw values are places in the list of cell formats of the template xlsx-styles.xml.
    package enum Style: Int, Sendable {
        case plain = 1
        case heading, input, quiet, link, good, doubtful, bad
    }

    package struct Run: Sendable {
        package var text: String
        package var isBold: Bool

        package init(_ text: String, isBold: Bool = false) {
            self.text = text
            self.isBold = isBold
        }
    }

    package struct Cell: Sendable {
        package var runs: [Run]
        /// With `.link`, the text is also the address that a click opens.
        package var style: Style

        package init(runs: [Run], _ style: Style = .plain) {
            self.runs = runs.filter { !$0.text.isEmpty }
            self.style = style
        }

        package init(_ text: String?, _ style: Style = .plain) {
            self.init(runs: [Run(text ?? "")], style)
        }
    }

    /// A drop-down list on each cell of a column below its header.
    package struct Choices: Sendable {
        package var column: Int
        package var words: [String]
        /// What is shown while one of the cells is selected.
        package var prompt: String

        package init(column: Int, words: [String], prompt: String) {
            self.column = column
            self.words = words
            self.prompt = prompt
        }
    }

    package struct Sheet: Sendable {
        package var name: String
        /// Of each column, in characters.
        package var widths: [Int]
        package var rows: [[Cell]]
        /// Its first row is a header, which stays in sight and has filters.
        package var isTable: Bool
        package var choices: Choices?
        /// How many columns go on paper; nil for all.
        package var printedColumns: Int?

        package init(
            name: String, widths: [Int], rows: [[Cell]], isTable: Bool, choices: Choices? = nil,
            printedColumns: Int? = nil
        ) {
            self.name = name
            self.widths = widths
            self.rows = rows
            self.isTable = isTable
            self.choices = choices
            self.printedColumns = printedColumns
        }
    }

    package var sheets: [Sheet]

    package init(sheets: [Sheet]) {
        self.sheets = sheets
    }
}
