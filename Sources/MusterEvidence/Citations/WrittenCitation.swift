import MusterModel

/// A citation as a file has it, before any document is consulted.
package struct WrittenCitation: Hashable, Sendable {
    package enum Form: Hashable, Sendable {
        /// `muster: ID, ID`. Words that only look like that, as a key in YAML does, are not sure.
        case ids([String], isSure: Bool)
        /// A comment or an entry in TOML, as Duvet reads them.
        case duvet(Target)
        /// A comment that was written for people alone.
        case ordinary(Target)
    }

    package var form: Form
    /// Where it names its target.
    package var line: Int
    package var lastLine: Int
    package var kind: CodeCitation.Kind = .implementation
    /// What it gives as its kind, where that is none. A misspelt exception must not pass for an implementation.
    var unknownKind: String?
    package var quotes: [String] = []
    package var reason: String?

    init(_ form: Form, line: Int) {
        self.form = form
        self.line = line
        lastLine = line
    }

    /// The citations of one file, in the order of their lines.
    ///
    /// - Parameter readsOrdinary: Whether comments that were written for people count.
    package static func all(in bytes: [UInt8], path: String, readsOrdinary: Bool = true) -> [WrittenCitation] {
        let suffix = path.utf8.split(separator: UInt8(ascii: ".")).last.map(Word.init) ?? Word()
        // Duvet's own files hold whole sections in their comments, which cite nothing.
        if suffix == "toml", let entries = DuvetTOML(bytes).citations { return entries }
        let isProse = proseSuffixes.contains(suffix)
        guard !isProse || bytes.has("muster:", in: bytes.indices) || bytes.has("//=", in: bytes.indices) else {
            return []
        }
        var citations: [WrittenCitation] = []
        CommentScanner(bytes, hasDocstrings: suffix == "py" || suffix == "pyi").scan { comment in
            guard comment.mayCite(in: bytes) else { return }
            var rest = comment
            var found = DuvetComment.take(from: &rest, in: bytes) + IDComment.take(from: &rest, in: bytes)
            if readsOrdinary, !isProse { found += OrdinaryComment(rest, in: bytes).citations }
            citations += found.sorted { $0.line < $1.line }
        }
        return citations
    }

    /// In these files a `#` or a `*` opens a heading or an item, and a quotation is no sign of any code.
    private static let proseSuffixes: WordSet = "md markdown txt text rst adoc html htm xml svg csv tsv json jsonl lock"
}

extension CodeCitation.Kind {
    /// In any case, and with Duvet's other word for an implementation.
    init?(named name: String) {
        let name = name.lowercased()
        self.init(rawValue: name == "citation" ? Self.implementation.rawValue : name)
    }
}
