import MusterModel

/// The document and the section that a citation names.
package struct Target: Hashable, Sendable {
    /// An address, a path or a name such as `rfc9000`. Nil where a comment names only a section.
    package var document: String?
    /// A number such as `4.1` or `A`, or the anchor of a heading.
    package var section: String?

    init(document: String?, section: String?) {
        self.document = document
        self.section = section
    }

    /// Reads `https://www.rfc-editor.org/rfc/rfc9000.html#section-4.1-3` or `spec/keys.md#rotation`.
    init(address: String) {
        let text = Array(address.utf8)
        document = text.string(0..<text.skip(in: text.indices) { !$0.isOne(of: "#?") })
        section = text.find("#", in: text.indices).flatMap {
            Self.section(ofAnchor: text.string($0 + 1..<text.count)[...])
        }
    }

    /// Without the paragraph that may follow a section's number. Nil for a page or a figure.
    private static func section(ofAnchor anchor: Substring) -> String? {
        guard !anchor.isEmpty else { return nil }
        for label in ["section-", "appendix-", "rfc.section.", "rfc.appendix."] where anchor.hasPrefix(label) {
            var number = anchor.dropFirst(label.count).prefix { $0 != "-" }
            if number.hasPrefix("appendix.") { number = number.dropFirst("appendix.".count) }
            let parts = number.split(separator: ".").prefix { $0 != "p" }
            let isNumber = parts.first.map { $0.count == 1 || $0.allSatisfy(\.isNumber) } == true
            if isNumber { return parts.joined(separator: ".").uppercased() }
        }
        let isElsewhere = ["page-", "figure-", "table-", "L"].contains {
            anchor.hasPrefix($0) && anchor.dropFirst($0.count).first?.isNumber == true
        }
        return isElsewhere ? nil : String(anchor)
    }
}

/// What tells one document from another, whichever site or folder it is read from.
package struct DocumentName: Hashable, Sendable {
    /// `rfc9000`, a draft's name with its revision, or else a file's name without its extension. In lower case.
    package let text: String
    private let folder: String?

    package init(_ address: String) {
        let parts = address.lowercased().split(separator: "/").map(String.init)
        if let (index, name) = parts.enumerated().lazy.compactMap({ index, part in
            Self.published(part).map { (index, $0) }
        }).last, index >= parts.count - 2 {
            // The datatracker has a draft's revision as a folder of its own.
            let revision = parts[(index + 1)...].first { $0.count == 2 && $0.allSatisfy(\.isNumber) }
            if index == parts.count - 1 || revision != nil {
                (text, folder) = (name + (revision.map { "-\($0)" } ?? ""), nil)
                return
            }
        }
        text = Self.stem(parts.last ?? "")
        folder = parts.dropLast().last
    }

    /// All revisions of a draft are one document. So are two files of one name, unless many files have that name.
    func isSameDocument(as other: DocumentName) -> Bool {
        guard !text.isEmpty, withoutRevision == other.withoutRevision else { return false }
        guard Self.commonNames.contains(Word(text.utf8)), let folder, let otherFolder = other.folder else {
            return true
        }
        return folder == otherFolder
    }

    private var withoutRevision: Substring {
        guard text.hasPrefix("draft-"), let hyphen = text.lastIndex(of: "-") else { return text[...] }
        let last = text[hyphen...].dropFirst()
        return last == "latest" || last.count == 2 && last.allSatisfy(\.isNumber) ? text[..<hyphen] : text[...]
    }

    private static func published(_ part: String) -> String? {
        let name = stem(part)
        if name.hasPrefix("draft-") { return name }
        guard name.hasPrefix("rfc") else { return nil }
        return Int(name.dropFirst(3).drop { $0 == " " || $0 == "-" }).map { "rfc\($0)" }
    }

    private static func stem(_ file: String) -> String {
        guard let dot = file.lastIndex(of: "."), extensions.contains(Word(file[dot...].dropFirst().utf8)) else {
            return file
        }
        return stem(String(file[..<dot]))
    }

    private static let extensions: WordSet = "txt html htm xhtml xml md markdown mkd pdf bs rst adoc"
    private static let commonNames: WordSet = "readme index overview"
}
