import MusterModel

/// A requirement in words that make sense alone: its context, its term, its sentence split at its own keyword, and
/// its items. Every output shows a requirement through this.
package struct Statement: Hashable, Sendable {
    package var context: String?
    package var term: String?
    package var beforeKeyword: String
    /// As the sentence spells it. Empty for a requirement that someone added and that has none.
    package var keyword: String
    package var afterKeyword: String
    package var items: [String]
    package var level: Level

    package init(_ requirement: Requirement) {
        context = requirement.context
        // A table's row, or a sentence such as "uri (string, REQUIRED)", has said the term already.
        term = requirement.term.flatMap { term in
            requirement.sentence.hasPrefix(term + " (") || requirement.context?.contains(term) == true ? nil : term
        }
        items = requirement.items
        level = requirement.level
        let scalars = requirement.sentence.unicodeScalars
        let rest = scalars.dropFirst(max(requirement.keywordOffset, 0))
        let found = rest.prefix(requirement.keyword.rawValue.utf8.count)
        if String(found).uppercased() == requirement.keyword.rawValue {
            beforeKeyword = String(scalars[..<rest.startIndex])
            keyword = String(found)
            afterKeyword = String(scalars[found.endIndex...])
        } else {
            (beforeKeyword, keyword, afterKeyword) = (requirement.sentence, "", "")
        }
    }

    /// Everything on one line with no marks, for a CSV cell or a string literal.
    package var plain: String {
        let list = items.enumerated().map { " (\($0.offset + 1)) \($0.element)" }.joined()
        return opening + beforeKeyword + keyword + afterKeyword + list
    }

    /// The context, the term and the sentence on one line of Markdown, with the keyword in bold.
    package var markdownSentence: String { markdownSentence(marksKeyword: true) }

    func markdownSentence(marksKeyword: Bool) -> String {
        func text(after opening: String) -> String {
            guard marksKeyword, !keyword.isEmpty else {
                return Markdown.escape(opening + beforeKeyword + keyword + afterKeyword)
            }
            return Markdown.escape(opening + beforeKeyword) + "**\(keyword)**" + Markdown.escape(afterKeyword)
        }
        guard let code = term.flatMap(Markdown.code) else { return text(after: opening) }
        return (context.map { Markdown.escape($0) + " " } ?? "") + code + text(after: ": ")
    }

    /// Everything as the content of a Markdown table cell.
    package var markdownCell: String {
        markdownSentence + items.map { "<br>• " + Markdown.escape($0) }.joined()
    }

    /// Everything as HTML block elements.
    package var html: String {
        var result = "<p>"
        if let context { result += "<span class=\"context\">\(HTML.escape(context))</span> " }
        if let term { result += "<dfn>\(HTML.escape(term))</dfn>: " }
        result += HTML.escape(beforeKeyword)
        if !keyword.isEmpty { result += "<strong class=\"\(level.rawValue)\">\(keyword)</strong>" }
        result += HTML.escape(afterKeyword) + "</p>"
        if !items.isEmpty { result += "<ul>" + items.map { "<li>\(HTML.escape($0))</li>" }.joined() + "</ul>" }
        return result
    }

    /// The context and the term, ready to stand before the sentence.
    var opening: String {
        (context.map { $0 + " " } ?? "") + (term.map { $0 + ": " } ?? "")
    }
}

extension Level {
    package var style: TextRun.Style {
        switch self {
        case .must: .red
        case .should: .yellow
        case .may: .green
        }
    }
}

extension TerminalText {
    /// Adds the sentence with its keyword in its level's colour, then a line for each item.
    package mutating func statement(_ statement: Statement, indent: Int) {
        var runs: [TextRun] = []
        if let context = statement.context { runs += [TextRun(context, .dim), " "] }
        if let term = statement.term { runs += [TextRun(term, .bold), ": "] }
        runs += [
            TextRun(statement.beforeKeyword), TextRun(statement.keyword, statement.level.style),
            TextRun(statement.afterKeyword),
        ]
        line(runs, indent: indent)
        for item in statement.items { line("- \(item)", indent: indent + 2, hang: 2) }
    }
}
