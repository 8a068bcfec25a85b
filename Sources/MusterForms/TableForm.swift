import MusterModel
import MusterSheets

/// Reads a form from a sheet or from CSV. Columns are found by their names, and rows by their ids.
enum TableForm {
    private typealias Field = FormBuilder.Field

    /// How many lines of text are searched for the header.
    static var headerSearchDepth: Int { 200 }

    /// The names that people give the column of notes when they make it anew.
    private static var otherNamesForNote: [String] { ["notes", "comment", "comments", "remark", "remarks"] }

    static func isHeader(_ row: Grid.Row) -> Bool {
        let fields = row.cells.values.compactMap(field)
        return fields.contains(.id) && fields.contains(.answer)
    }

    /// A sheet with no header can still name the product.
    static func read(_ grid: Grid, into builder: inout FormBuilder) throws(Diagnostic) {
        let start = grid.rows.firstIndex(where: isHeader) ?? grid.rows.endIndex
        builder.name(product: product(namedIn: grid.rows[..<start]))
        guard let header = grid.rows[start...].first else { return }
        builder.isForm = true
        var (columns, width) = (try Self.columns(of: header), header.cells.keys.max() ?? 0)
        var otherNotes = otherNoteColumns(of: header)
        for row in grid.rows[(start + 1)...] {
            // Two forms that were pasted together have two headers.
            if isHeader(row) {
                (columns, width) = (try Self.columns(of: row), row.cells.keys.max() ?? 0)
                otherNotes = otherNoteColumns(of: row)
                continue
            }
            var fields = FormBuilder.Fields(line: row.number, sheet: grid.name)
            for (field, column) in columns { fields[field] = row.cells[column] }
            fields[.note] = fields[.note] ?? otherNotes.compactMap { row.cells[$0]?.trimmedOrNil }.first
            let overflows = grid.name == nil && row.cells.contains { $0.key > width && $0.value.trimmedOrNil != nil }
            if overflows, fields[.wording].flatMap(FormStamp.init) == nil {
                builder.report(
                    "this row has more cells than the header; put double quotes around a note that holds the separator",
                    in: fields)
                (fields[.answer], fields[.note], fields[.spec]) = (nil, nil, nil)
            }
            builder.add(fields)
        }
    }

    private static func field(named name: String) -> Field? {
        name.utf8.count > 40 ? nil : Field(rawValue: name.plainWords.joined())
    }

    private static func columns(of header: Grid.Row) throws(Diagnostic) -> [Field: Int] {
        var columns: [Field: Int] = [:]
        let names = header.cells.sorted { $0.key < $1.key }
        for (column, name) in names {
            guard let field = field(named: name) else { continue }
            if columns[field] != nil, [.id, .answer, .note].contains(field) {
                throw .error(line: header.number, "two columns are called '\(field.rawValue)'; rename one of them")
            }
            columns[field] = columns[field] ?? column
        }
        return columns
    }

    private static func otherNoteColumns(of header: Grid.Row) -> [Int] {
        header.cells.filter { otherNamesForNote.contains($0.value.plainWords.joined()) }.keys.sorted()
    }

    /// From "Product" and the cell beside it, or from "Product: name" in one cell; with the version, if that is given so.
    private static func product(namedIn rows: ArraySlice<Grid.Row>) -> String? {
        func value(_ labels: String...) -> String? {
            for row in rows {
                guard let (column, text) = row.cells.min(by: { $0.key < $1.key }) else { continue }
                let label = text.prefix { $0 != ":" }
                guard labels.contains(String(label).plainWords.joined()) else { continue }
                let rest = String(text[label.endIndex...].dropFirst())
                if let value = rest.trimmedOrNil ?? row.cells[column + 1]?.trimmedOrNil { return value }
            }
            return nil
        }
        return value("product", "productname").map { name in value("version").map { "\(name) \($0)" } ?? name }
    }
}
