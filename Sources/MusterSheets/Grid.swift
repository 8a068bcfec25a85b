/// The cells of one sheet or one CSV file, as text.
package struct Grid: Hashable, Sendable {
    package struct Row: Hashable, Sendable {
        /// In a sheet its number, in CSV the line that it starts on; from 1.
        package var number: Int
        /// By column, from 0. Empty cells are left out.
        package var cells: [Int: String]

        package init(number: Int, cells: [Int: String]) {
            self.number = number
            self.cells = cells
        }
    }

    /// The sheet's; nil for CSV.
    package var name: String?
    /// Without those that are empty.
    package var rows: [Row]
}
