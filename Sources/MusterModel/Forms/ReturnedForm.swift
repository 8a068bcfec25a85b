/// A form as someone filled it in, whatever its format.
package struct ReturnedForm: Hashable, Sendable {
    package struct Row: Hashable, Sendable {
        /// Its row in a sheet, or its line in any other file.
        package var line: Int
        /// In lower case, and without the `Name/` that may stand before it.
        package var id: String
        /// That `Name`.
        package var qualifier: String?
        /// What the form calls the row's specification.
        package var specification: String?
        package var assessment: Assessment?
        package var note: String?
        /// The rest is what the form said when it went out. Any of it may have been deleted.
        package var stamp: FormStamp?
        package var keyword: Keyword?
        package var section: String?
        package var text: String?
        /// The role or the party that the form was made for.
        package var role: String?

        package init(line: Int, reference: String) {
            self.line = line
            let slash = reference.lastIndex(of: "/")
            qualifier = slash.map { String(reference[..<$0]) }
            id = (slash.map { String(reference[$0...].dropFirst()) } ?? reference).lowercased()
        }

        package var reference: String { qualifier.map { "\($0)/\(id)" } ?? id }

        package var isBlank: Bool { assessment == nil && note == nil }
    }

    package var product: String?
    /// Each id once.
    package var rows: [Row] = []
    /// What could not be understood, by line. Each such row is unanswered.
    package var problems: [Diagnostic] = []

    package init() {}
}
