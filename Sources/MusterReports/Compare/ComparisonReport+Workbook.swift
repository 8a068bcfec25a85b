import Mustache
import MusterModel
import MusterSheets
import MusterTemplates

extension ComparisonReport {
    package func xlsx(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        try Workbook(sheets: [matrixSheet, verdictSheet]).bytes(&templates)
    }

    /// The header, which stays in sight, has each product's verdict under its name.
    private var matrixSheet: Workbook.Sheet {
        var titles = header
        for (index, product) in products.enumerated() {
            titles[titles.count - 2 * (products.count - index)] += "\n\(product.verdict.rawValue)"
        }
        let body = rows.map { row in
            row.description.enumerated().map { Workbook.Cell($1, $0 < 2 ? .quiet : .plain) }
                + row.replies.flatMap { [Workbook.Cell($0.words, $0.style), Workbook.Cell($0.note)] }
        }
        return Workbook.Sheet(
            name: "Answers", widths: [26, 14, 10, 14, 60] + products.flatMap { _ in [18, 26] },
            rows: [titles.map { Workbook.Cell($0, .heading) }] + body, isTable: true)
    }

    private var verdictSheet: Workbook.Sheet {
        let body = products.enumerated().map { index, product in
            let unmet = unmetMusts(of: index).map(\.id).joined(separator: "\n")
            return [
                product.name, product.verdict.rawValue, meaning(of: product.verdict), totals(of: index).summary, unmet,
            ]
            .map { Workbook.Cell($0) }
        }
        let titles = ["product", "verdict", "meaning", "answers", "unmet MUSTs"].map { Workbook.Cell($0, .heading) }
        return Workbook.Sheet(name: "Verdicts", widths: [24, 24, 40, 40, 60], rows: [titles] + body, isTable: true)
    }
}

extension ProductComparison.Reply {
    fileprivate var style: Workbook.Style {
        switch isStale ? .partial : assessment {
        case .supported: .good
        case .partial: .doubtful
        case .unsupported: .bad
        case .notApplicable, nil: .plain
        }
    }
}
