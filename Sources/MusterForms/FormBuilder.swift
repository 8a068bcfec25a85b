import MusterModel

/// Gathers a form's rows by the rules that hold in every format.
struct FormBuilder {
    /// The texts of one row, as they stand in the file.
    struct Fields {
        var line: Int
        /// The sheet's name, where the row is in a workbook.
        var sheet: String?
        var values: [Field: String] = [:]

        /// Trimmed, and nil where it is blank.
        subscript(field: Field) -> String? {
            get { values[field]?.trimmedOrNil }
            set { values[field] = newValue }
        }
    }

    /// The raw values are the names of a table's columns.
    enum Field: String, CaseIterable {
        case id, answer, note, wording, keyword, section, requirement, spec, role, product
    }

    private struct Key: Hashable {
        var specification: String?
        var id: String
    }

    private(set) var form = ReturnedForm()
    /// The file has a form's shape, though perhaps no row.
    var isForm = false
    private var places: [Key: Int] = [:]
    private var contradicted: Set<Key> = []

    /// The first name counts.
    mutating func name(product: String?) {
        form.product = form.product ?? product?.trimmedOrNil
    }

    mutating func report(_ problem: String, in fields: Fields) {
        let place = fields.sheet.map { "row \(fields.line) of the sheet '\($0)': " } ?? ""
        form.problems.append(.error(line: fields.line, place + problem))
    }

    mutating func add(_ fields: Fields) {
        isForm = true
        // A project's form says `stale` in place of an answer that no longer counts.
        let words = fields[.answer].flatMap { ["stale", "unanswered"].contains($0.lowercased()) ? nil : $0 }
        guard let reference = fields[.id] else {
            if let words { report("the answer '\(words.excerpt)' has no id beside it", in: fields) }
            return
        }
        var row = Self.row(reference, fields)
        let isRemark = RequirementID(validating: row.id) == nil || !row.id.contains("-" as Character)
        // A subheading or a total that someone put between the rows.
        if isRemark, words == nil, row.note == nil, row.stamp == nil, row.keyword == nil { return }
        row.assessment = words.flatMap(Assessment.init(words:))
        if let words, row.assessment == nil {
            report("the answer '\(words.excerpt)' to \(row.reference) is unclear; \(Assessment.advice)", in: fields)
        }
        name(product: fields[.product])
        insert(row, fields)
    }

    private static func row(_ reference: String, _ fields: Fields) -> ReturnedForm.Row {
        var row = ReturnedForm.Row(line: fields.line, reference: reference)
        row.specification = row.qualifier ?? fields[.spec]
        row.note = fields[.note].map { String($0.map { $0 == "\u{A0}" ? " " : $0 }) }
        row.stamp = fields[.wording].flatMap(FormStamp.init)
        row.section = fields[.section]
        row.text = fields[.requirement]
        row.role = fields[.role]
        let shown = fields[.keyword].flatMap { Keyword(rawValue: $0.uppercased()) }
        let isItem = shown == nil && row.id.hasPrefix(DocumentChecklist.Item.idPrefix)
        row.keyword = isItem ? nil : row.stamp?.wording.keyword ?? shown
        return row
    }

    private mutating func insert(_ row: ReturnedForm.Row, _ fields: Fields) {
        let key = Key(specification: row.specification, id: row.id)
        guard let place = places[key] else {
            places[key] = form.rows.count
            return form.rows.append(row)
        }
        let earlier = form.rows[place]
        if let (one, other) = earlier.assessment.flatMap({ one in row.assessment.map { (one, $0) } }), one != other {
            report(
                "\(row.reference) is \(other.rawValue) here and \(one.rawValue) in row \(earlier.line); keep one of them",
                in: fields)
            contradicted.insert(key)
        }
        if earlier.assessment == nil, row.assessment != nil {
            (form.rows[place].stamp, form.rows[place].line) = (row.stamp ?? earlier.stamp, row.line)
        }
        form.rows[place].assessment = contradicted.contains(key) ? nil : earlier.assessment ?? row.assessment
        if let note = row.note, note != earlier.note {
            form.rows[place].note = earlier.note.map { "\($0)\n\(note)" } ?? note
        }
    }
}

extension String {
    /// Without white space at its ends, or nil where nothing is left.
    var trimmedOrNil: String? {
        func isText(_ character: Character) -> Bool {
            !character.isWhitespace && !"\u{FEFF}\u{200B}".contains(character)
        }
        guard let first = firstIndex(where: isText), let last = lastIndex(where: isText) else { return nil }
        return String(self[first...last])
    }

    /// Enough of it for a message.
    fileprivate var excerpt: String { count > 60 ? prefix(60) + "…" : self }
}
