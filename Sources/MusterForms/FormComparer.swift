import MusterModel

/// Lays several returned forms side by side. With no project to ask, the forms themselves say what the rows are.
package struct FormComparer {
    private let forms: [ReturnedForm]
    /// For each form, what its reader should know.
    package private(set) var warnings: [[Diagnostic]]
    /// In the order in which they first stand.
    private var ids: [String] = []
    /// For each id, its row in each form.
    private var rows: [String: [ReturnedForm.Row?]] = [:]
    /// For each id, the first row that is as muster wrote it.
    private var originals: [String: ReturnedForm.Row] = [:]

    package init(_ forms: [ReturnedForm]) {
        self.forms = forms
        warnings = forms.map { $0.problems.map { .warning(line: $0.line, $0.message) } }
        let qualified = Self.qualifiedIDs(in: forms)
        for (index, form) in forms.enumerated() {
            let hasStamps = form.rows.contains { $0.stamp != nil }
            let hasKeywords = form.rows.contains { $0.keyword != nil }
            for row in form.rows {
                let long = "\(row.specification ?? "")/\(row.id)"
                let id = qualified.contains(long) ? long : row.id
                if rows[id] == nil { ids.append(id) }
                rows[id, default: forms.map { _ in nil }][index] = row
                let isOriginal = hasStamps ? row.stamp?.belongs(to: row.id) == true : hasKeywords && row.text != nil
                if isOriginal, originals[id] == nil { originals[id] = row }
            }
        }
    }

    /// Each `Name/id` that needs its name, because some form has that id for more than one specification.
    private static func qualifiedIDs(in forms: [ReturnedForm]) -> Set<String> {
        Set(
            forms.flatMap { form in
                Dictionary(grouping: form.rows, by: \.id).values.flatMap { namesakes in
                    namesakes.filter { namesakes.count > 1 || $0.qualifier != nil }
                        .compactMap { row in row.specification.map { "\($0)/\(row.id)" } }
                }
            })
    }

    /// - Parameter names: One for each form.
    package mutating func compare(names: [String]) -> ProductComparison {
        var compared: [ProductComparison.Row] = []
        var judged: [[(level: Level, answer: Assessment?)]] = forms.map { _ in [] }
        for id in ids {
            let given = rows[id] ?? []
            guard let described = originals[id] ?? given.lazy.compactMap({ $0 }).first else { continue }
            let isKnown = originals[id] != nil || originals.isEmpty
            var replies: [ProductComparison.Reply] = []
            for (index, row) in given.enumerated() {
                let reply =
                    row.map { self.reply(to: id, in: $0, ofForm: index, isKnown: isKnown) } ?? ProductComparison.Reply()
                replies.append(reply)
                // An unknown id says nothing about the products whose forms do not have it.
                guard let level = described.keyword?.level, isKnown || row != nil else { continue }
                judged[index].append((level, reply.isStale ? nil : reply.assessment))
            }
            compared.append(ProductComparison.Row(id: id, describedBy: described, replies: replies))
        }
        for index in forms.indices { warnOfGaps(inForm: index, hasLevels: !judged[index].isEmpty) }
        let products = zip(names, judged).map { name, answers in
            ProductComparison.Product(name: name, verdict: answers.isEmpty ? .incomplete : Verdict(answers))
        }
        return ProductComparison(products: products, rows: compared)
    }

    private mutating func reply(
        to id: String, in row: ReturnedForm.Row, ofForm index: Int, isKnown: Bool
    ) -> ProductComparison.Reply {
        guard isKnown else {
            warnings[index].append(
                .warning(
                    line: row.line, "the id '\(id)' is unknown: no form went out with it, so it is shown as unanswered")
            )
            return ProductComparison.Reply(note: row.note)
        }
        let isStale = row.assessment != nil && originals[id].map { Self.differInWording(row, $0) } == true
        if isStale {
            let message = "\(id) has another wording here than in the first form that has it, so this answer is stale"
            warnings[index].append(.warning(line: row.line, message))
        }
        return ProductComparison.Reply(assessment: row.assessment, note: row.note, isStale: isStale)
    }

    /// Where either has lost its stamp, their keywords and texts decide.
    private static func differInWording(_ one: ReturnedForm.Row, _ other: ReturnedForm.Row) -> Bool {
        if let first = one.stamp, let second = other.stamp { return first.wording != second.wording }
        if let first = one.keyword, let second = other.keyword, first != second { return true }
        // Only letters and digits survive every format and encoding, and some formats show more around the sentence.
        let texts = [one, other].compactMap { $0.text.map { Array($0.utf8).filter(\.isLetterOrDigit) } }
        guard texts.count == 2, !texts.contains(where: \.isEmpty) else { return false }
        return !texts[0].contains(texts[1]) && !texts[1].contains(texts[0])
    }

    private mutating func warnOfGaps(inForm index: Int, hasLevels: Bool) {
        let missing = ids.filter { originals[$0] != nil && rows[$0]?[index] == nil }
        if let first = missing.first {
            let message = "this form lacks \(counted(missing.count, "row")) that another has, such as \(first)"
            warnings[index].append(.warning(line: 1, message + "; what is missing is unanswered"))
        }
        guard !hasLevels else { return }
        let message = "no form says which rows are MUSTs, so the verdict is incomplete; keep the column 'keyword'"
        warnings[index].append(.warning(line: 1, message))
    }
}
