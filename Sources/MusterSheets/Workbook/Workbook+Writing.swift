import Mustache

extension Workbook {
    /// The xlsx file.
    ///
    /// - Parameter render: Fills the template of a name. It has to escape `{{text}}` with `Workbook.escape`.
    package func bytes(
        render: (String, TemplateValue) throws(TemplateError) -> [UInt8]
    ) throws(TemplateError) -> [UInt8] {
        let sheets = sheets.enumerated().map { $1.variables(number: $0 + 1) }
        let book: TemplateValue = ["sheets": sheets]
        var parts: [(path: String, template: String, data: TemplateValue)] = [
            ("[Content_Types].xml", "xlsx-types.xml", book),
            ("_rels/.rels", "xlsx-links.xml", Self.links([("officeDocument", "xl/workbook.xml")])),
            ("xl/workbook.xml", "xlsx-workbook.xml", book),
            ("xl/styles.xml", "xlsx-styles.xml", book),
        ]
        let paths = sheets.indices.map { "worksheets/sheet\($0 + 1).xml" }
        let contents = paths.map { (kind: "worksheet", target: $0) } + [(kind: "styles", target: "styles.xml")]
        parts.append(("xl/_rels/workbook.xml.rels", "xlsx-links.xml", Self.links(contents)))
        for (index, sheet) in sheets.enumerated() {
            parts.append(("xl/" + paths[index], "xlsx-sheet.xml", sheet))
            guard case .flag(true) = sheet["hasLinks"] else { continue }
            parts.append(("xl/worksheets/_rels/sheet\(index + 1).xml.rels", "xlsx-links.xml", sheet))
        }
        return ZipWriter.archive(
            try parts.map { part throws(TemplateError) in (part.path, try render(part.template, part.data)) })
    }

    private static func links(_ links: [(kind: String, target: String)]) -> TemplateValue {
        ["links": links.enumerated().map { ["number": $0 + 1, "kind": $1.kind, "target": $1.target] as TemplateValue }]
    }

    /// Text for an element or a quoted attribute of a workbook.
    package static func escape(_ text: String) -> String { CellText.encode(text) }
}

extension Workbook.Sheet {
    /// Excel takes a workbook with a longer cell, or with more links on a sheet, for damaged.
    private static var longestCell: Int { 32_767 }
    private static var mostLinks: Int { 65_530 }

    fileprivate func variables(number: Int) -> TemplateValue {
        var links: [TemplateValue] = []
        let rows = rows.enumerated().map { index, row -> TemplateValue in
            let cells = row.enumerated().map { column, cell -> TemplateValue in
                let place = Self.letters(of: column) + String(index + 1)
                if cell.style == .link, let target = cell.runs.first?.text, links.count < Self.mostLinks {
                    links.append([
                        "number": links.count + 1, "kind": "hyperlink", "target": target, "external": true,
                        "cell": place,
                    ])
                }
                return Self.variables(of: cell).merging(["cell": place])
            }
            return ["number": index + 1, "cells": cells, "height": height(of: row)]
        }
        let columns = widths.enumerated().map { ["number": $0 + 1, "width": $1] as TemplateValue }
        let choices = choices.map { choices -> TemplateValue in
            let column = Self.letters(of: choices.column)
            return [
                "range": "\(column)2:\(column)\(max(rows.count, 2))", "words": choices.words.joined(separator: ","),
                "prompt": choices.prompt,
            ]
        }
        return [
            "name": name, "number": number, "index": number - 1, "first": number == 1, "table": isTable,
            "columns": columns, "rows": rows, "lastColumn": Self.letters(of: widths.count - 1), "lastRow": rows.count,
            "lastPrintedColumn": Self.letters(of: (printedColumns ?? widths.count) - 1), "choices": choices,
            "links": links, "hasLinks": !links.isEmpty,
        ]
    }

    /// In points, and on the safe side. Not every program fits a row to its wrapped text when it opens the file.
    private func height(of row: [Workbook.Cell]) -> Int {
        let (lineHeight, tallest) = (15, 409)
        let lines = zip(row, widths).map { cell, width in
            let paragraphs = cell.runs.map(\.text).joined().split(whereSeparator: \.isNewline)
            return paragraphs.reduce(0) { $0 + 1 + $1.unicodeScalars.count * 10 / max(width * 9, 1) }
        }
        return min(max(lines.max() ?? 1, 1) * lineHeight + 3, tallest)
    }

    private static func variables(of cell: Workbook.Cell) -> TemplateValue {
        var runs = cell.runs
        if runs.reduce(0, { $0 + $1.text.utf16.count }) > longestCell {
            let cut = " … [cut here: a cell holds no more]"
            let start = runs.map(\.text).joined().utf16.prefix(longestCell - cut.utf16.count)
            runs = [Workbook.Run(String(decoding: start, as: UTF16.self) + cut)]
        }
        let isRich = runs.contains(where: \.isBold)
        return [
            "style": cell.style.rawValue, "empty": runs.isEmpty, "plain": isRich ? nil : runs.map(\.text).joined(),
            "runs": isRich ? runs.map { ["text": $0.text, "bold": $0.isBold] as TemplateValue } : [],
        ]
    }

    /// A for 0, Z for 25, AA for 26.
    private static func letters(of column: Int) -> String {
        let last = String(Unicode.Scalar(UInt8(ascii: "A") + UInt8(max(column, 0) % 26)))
        return column < 26 ? last : letters(of: column / 26 - 1) + last
    }
}
