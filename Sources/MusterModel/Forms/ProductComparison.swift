/// Several products' answers to one form, side by side.
package struct ProductComparison: Hashable, Sendable {
    package struct Product: Hashable, Sendable {
        package var name: String
        package var verdict: Verdict

        package init(name: String, verdict: Verdict) {
            self.name = name
            self.verdict = verdict
        }
    }

    package struct Reply: Hashable, Sendable {
        package var assessment: Assessment?
        package var note: String?
        /// It was given for another wording than the row shows, so the verdict takes it for no answer.
        package var isStale: Bool

        package init(assessment: Assessment? = nil, note: String? = nil, isStale: Bool = false) {
            self.assessment = assessment
            self.note = note
            self.isStale = isStale
        }

        /// The assessment, `stale` or `unanswered`.
        package var state: String { isStale ? "stale" : assessment?.rawValue ?? "unanswered" }
    }

    package struct Row: Hashable, Sendable {
        /// As the forms give it: the id, or `Name/id`.
        package var id: String
        package var specification: String?
        package var section: String?
        /// Nil for an item of the document's own checklist, and where no form says.
        package var keyword: Keyword?
        package var text: String?
        /// One for each product.
        package var replies: [Reply]

        package init(id: String, describedBy row: ReturnedForm.Row, replies: [Reply]) {
            self.id = id
            (specification, section, keyword, text) = (row.specification, row.section, row.keyword, row.text)
            self.replies = replies
        }

        package var differs: Bool { replies.contains { $0.state != replies.first?.state } }

        /// It is a MUST that the product at this index meets in part or not at all.
        package func isUnmetMust(for product: Int) -> Bool {
            keyword?.level == .must && !replies[product].isStale && replies[product].assessment?.isMet == false
        }
    }

    package var products: [Product]
    package var rows: [Row]

    package init(products: [Product], rows: [Row]) {
        self.products = products
        self.rows = rows
    }
}
