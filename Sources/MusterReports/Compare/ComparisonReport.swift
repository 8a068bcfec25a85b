import Mustache
import MusterCodecs
import MusterModel
import MusterTemplates

/// Several products' answers, in each form that `muster compare` offers.
package struct ComparisonReport: Sendable {
    let comparison: ProductComparison
    /// The rows of the matrix. Verdicts and totals are always about all rows.
    let rows: [ProductComparison.Row]
    let showsOnlyDifferences: Bool

    var products: [ProductComparison.Product] { comparison.products }

    package init(_ comparison: ProductComparison, showsOnlyDifferences: Bool = false) {
        self.comparison = comparison
        self.showsOnlyDifferences = showsOnlyDifferences
        rows = comparison.rows.filter { !showsOnlyDifferences || $0.differs }
    }

    func unmetMusts(of product: Int) -> [ProductComparison.Row] {
        comparison.rows.filter { $0.isUnmetMust(for: product) }
    }

    func totals(of product: Int) -> AnswerTotals {
        AnswerTotals(states: comparison.rows.map { $0.replies[product].state })
    }

    /// The rows that a verdict rests on. A form does not say how many it went out with, so its reader has to check.
    var judgedRowCount: Int { comparison.rows.count { $0.keyword != nil } }
    var judgedRows: String { counted(judgedRowCount, "row") }

    func meaning(of verdict: Verdict) -> String { "\(verdict.meaning) This rests on \(judgedRows)." }

    var matrixTitle: String { showsOnlyDifferences ? "Where they differ" : "All answers" }

    package var json: [UInt8] {
        JSONWriter.document { writer in
            writer.member("formatVersion", JSONWriter.formatVersion)
            writer.array("products", products.indices) { writer, index in
                writer.object(.inline) {
                    $0.member("name", products[index].name)
                    $0.member("verdict", products[index].verdict.rawValue)
                    $0.member("judgedRows", judgedRowCount)
                    $0.member("unmetMusts", unmetMusts(of: index).map(\.id))
                }
            }
            writer.array("rows", rows) { writer, row in
                writer.object(.inline) { writer in
                    writer.member("id", row.id)
                    writer.member("spec", row.specification)
                    writer.member("section", row.section)
                    writer.member("keyword", row.keyword?.rawValue)
                    writer.member("level", row.keyword?.level.rawValue)
                    writer.member("text", row.text)
                    writer.member("differs", row.differs)
                    writer.array("answers", row.replies) { writer, reply in
                        writer.object {
                            $0.member("assessment", reply.assessment?.rawValue)
                            $0.member("note", reply.note)
                            $0.member("stale", reply.isStale)
                        }
                    }
                }
            }
        }
    }

    package var csv: [UInt8] {
        var writer = CSVWriter()
        writer.row(header)
        for row in rows { writer.row(row.description + row.replies.flatMap { [$0.words, $0.note ?? ""] }) }
        return writer.bytes
    }

    /// Of the matrix as a table.
    var header: [String] {
        ["id", "spec", "section", "keyword", "requirement"] + products.flatMap { [$0.name, "\($0.name): note"] }
    }

    package func markdown(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        try templates.render("compare.md", variables)
    }

    package func html(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        try templates.render("compare.html", variables)
    }

    private var variables: TemplateValue {
        let summaries = products.enumerated().map { index, product -> TemplateValue in
            let unmet = unmetMusts(of: index).map { variables(of: $0).merging($0.replies[index].variables) }
            return product.verdict.variables.merging(totals(of: index).variables)
                .merging(["name": product.name, "unmet": unmet, "unmetCount": unmet.count, "hasUnmet": !unmet.isEmpty])
                .merging(["verdictMeaning": meaning(of: product.verdict), "judgedRows": judgedRows])
        }
        return [
            "title": products.map(\.name).joined(separator: ", "), "products": summaries, "rows": rows.map(variables),
            "matrixTitle": matrixTitle,
        ]
    }

    private func variables(of row: ProductComparison.Row) -> TemplateValue {
        let answers = zip(products, row.replies).map { $1.variables.merging(["product": $0.name]) }
        return [
            "id": row.id, "keyword": row.keyword?.rawValue, "level": row.keyword?.level.rawValue, "place": row.place,
            "text": row.text, "differs": row.differs, "answers": answers, "shown": !showsOnlyDifferences || row.differs,
        ]
    }
}

extension ProductComparison.Row {
    /// Its cells under the first columns of the matrix.
    var description: [String] { [id, specification, section, keyword?.rawValue, text].map { $0 ?? "" } }

    /// "rfc8252 § 7.3".
    var place: String { [specification, section.map { "§ " + $0 }].compactMap { $0 }.joined(separator: " ") }
}

extension ProductComparison.Reply {
    /// The state, and for a stale answer also what it was.
    var words: String { isStale ? "stale (was \(assessment?.rawValue ?? ""))" : state }

    var variables: TemplateValue { ["state": state, "answer": words, "note": note] }
}
