import MusterModel

extension ComparisonReport {
    package func text(_ display: Display) -> [UInt8] {
        var text = TerminalText(display)
        for (index, product) in products.enumerated() {
            if index > 0 { text.blankLine() }
            text.line(TextRun("\(product.name): \(product.verdict.rawValue)", .bold), ", on \(judgedRows)")
            text.line(TextRun(totals(of: index).summary), indent: 2)
            for row in unmetMusts(of: index) {
                text.line(
                    [TextRun("unmet MUST ", .red), TextRun(row.id, .cyan), ": "] + row.replies[index].runs, indent: 2,
                    hang: 2)
            }
        }
        let width = products.map(\.name.count).max() ?? 0
        text.list(matrixTitle, rows) { text, row in
            text.blankLine()
            let keyword = row.keyword.map { TextRun("  " + $0.rawValue, $0.level.style) } ?? ""
            text.line(
                TextRun(row.id, .cyan), keyword, TextRun(row.place.isEmpty ? "" : "  " + row.place, .dim), indent: 2,
                hang: 2)
            if let statement = row.text { text.line(TextRun(statement), indent: 4) }
            for (product, reply) in zip(products, row.replies) {
                let label = product.name + String(repeating: " ", count: width - product.name.count + 2)
                text.line([TextRun(label, .dim)] + reply.runs, indent: 4, hang: 2)
            }
        }
        if rows.isEmpty, showsOnlyDifferences {
            text.blankLine()
            text.line("The answers do not differ.")
        }
        return text.bytes
    }
}

extension ProductComparison.Reply {
    fileprivate var runs: [TextRun] {
        let style: TextRun.Style =
            switch isStale ? .partial : assessment {
            case .supported: .green
            case .partial: .yellow
            case .unsupported: .red
            case .notApplicable, nil: .plain
            }
        return [TextRun(words, style), TextRun(note.map { ", \"\($0)\"" } ?? "")]
    }
}
