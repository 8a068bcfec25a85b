import Mustache
import MusterModel
import MusterTemplates

/// An old text and a new one, with the words that differ.
struct WordDiff: Hashable, Sendable {
    var edits: [Edit]

    var old: [Edit] { edits.filter { $0.kind != .inserted } }
    var new: [Edit] { edits.filter { $0.kind != .removed } }

    /// So much differs that the two texts read better apart than woven together.
    var isRewrite: Bool {
        guard !old.isEmpty, !new.isEmpty else { return false }
        let kept = edits.filter { $0.kind == .kept }.reduce(0) { $0 + $1.text.utf8.count }
        let all = edits.reduce(0) { $0 + $1.text.utf8.count }
        return 5 * kept < all || (edits.count(where: { $0.kind != .kept }) > 4 && 2 * kept < all)
    }

    var variables: TemplateValue {
        [
            "rewrite": isRewrite, "markdown": Self.markdown(edits), "html": Self.html(edits),
            "oldMarkdown": Self.markdown(old), "newMarkdown": Self.markdown(new),
            "oldHTML": old.isEmpty ? nil : Self.html(old), "newHTML": new.isEmpty ? nil : Self.html(new),
        ]
    }

    /// With tags, because `~~` and `**` fail next to punctuation.
    private static func markdown(_ edits: [Edit]) -> String { marked(edits, escape: Markdown.escape) }

    private static func html(_ edits: [Edit]) -> String { "<p>\(marked(edits, escape: HTML.escape))</p>" }

    private static func marked(_ edits: [Edit], escape: (String) -> String) -> String {
        edits.map { $0.marked(escape: escape) }.joined(separator: " ")
    }
}

extension WordDiff {
    /// Either text can be missing.
    init(old: String?, new: String?) {
        guard let old, let new else {
            self.init(edits: [old.map { Edit(.removed, $0) }, new.map { Edit(.inserted, $0) }].compactMap { $0 })
            return
        }
        self.init(edits: old == new ? [Edit(.kept, old)] : [Edit](from: old, to: new))
    }
}

extension Edit {
    func marked(escape: (String) -> String) -> String {
        switch kind {
        case .kept: escape(text)
        case .removed: "<del>\(escape(text))</del>"
        case .inserted: "<ins>\(escape(text))</ins>"
        }
    }
}
