import MusterModel

/// A requirement in words that make sense alone: its context, its term, its sentence split at its own keyword, and
/// its items. Every output shows a requirement through this.
package struct Statement: Hashable, Sendable {
    package var context: SpannedText?
    package var term: String?
    package var beforeKeyword: SpannedText
    /// As the sentence spells it. Empty for a requirement that someone added and that has none.
    package var keyword: String
    package var afterKeyword: SpannedText
    package var list: [ListItem]
    package var level: Level
    /// The ids that the document gives it.
    package var marks: [String]

    package init(_ requirement: Requirement) {
        context = requirement.spannedContext
        term = requirement.term.flatMap { term in
            // A table's row, or a sentence such as "uri (string, REQUIRED)", has said the term already.
            let row = requirement.contextParts.last.flatMap {
                [.row, .unknown].contains($0.kind) ? $0.text.plain : nil
            }
            return requirement.sentence.hasPrefix(term + " (") || row?.contains(term) == true ? nil : term
        }
        list = requirement.list
        marks = requirement.marks
        level = requirement.level
        let sentence = requirement.sentence
        let rest = sentence.unicodeScalars.dropFirst(max(requirement.keywordOffset, 0))
        let found = String(rest.prefix(requirement.keyword.rawValue.utf8.count))
        if found.uppercased() == requirement.keyword.rawValue {
            let start = sentence.utf8.distance(from: sentence.startIndex, to: rest.startIndex)
            beforeKeyword = requirement.text[0..<start]
            keyword = found
            afterKeyword = requirement.text[start + found.utf8.count..<sentence.utf8.count]
        } else {
            (beforeKeyword, keyword, afterKeyword) = (requirement.text, "", "")
        }
    }

    /// Everything on one line with no marks, for a CSV cell or a string literal. Nested items count "(1) (1.1) (2)".
    package var plain: String {
        var numbers: [Int] = []
        let items = list.map { item in
            numbers = numbers.prefix(item.depth + 1) + (numbers.count > item.depth ? [] : [0])
            numbers[numbers.count - 1] += 1
            return " (\(numbers.map(String.init).joined(separator: "."))) \(item.text.plain)"
        }
        return opening.plain + beforeKeyword.plain + keyword + afterKeyword.plain + marksLabel + items.joined()
    }

    /// The context, the term and the sentence on one line of Markdown, with the keyword in bold.
    package var markdownSentence: String { markdownSentence(marksKeyword: true) }

    package func markdownSentence(marksKeyword: Bool) -> String {
        let (start, end) = (opening + beforeKeyword, afterKeyword + SpannedText(marksLabel))
        guard marksKeyword, !keyword.isEmpty else { return Markdown.render(start + SpannedText(keyword) + end) }
        return Markdown.render(start) + "**\(keyword)**" + Markdown.render(end)
    }

    /// Everything as the content of a Markdown table cell, where a list cannot be one.
    package var markdownCell: String {
        let items = list.map { "<br>" + String(repeating: "&emsp;", count: $0.depth) + "• " + Markdown.render($0.text) }
        return markdownSentence + items.joined()
    }

    /// Everything as HTML block elements.
    package var html: String {
        var result = "<p>"
        if let context { result += "<span class=\"context\">\(HTML.render(context))</span> " }
        if let term { result += "<dfn>\(HTML.escape(term))</dfn>: " }
        result += HTML.render(beforeKeyword)
        if !keyword.isEmpty { result += "<strong class=\"\(level.rawValue)\">\(keyword)</strong>" }
        result += HTML.render(afterKeyword)
        if !marks.isEmpty { result += "<span class=\"place\">\(HTML.escape(marksLabel))</span>" }
        return result + "</p>" + HTML.render(list)
    }

    /// The marks, ready to stand after the sentence: " [MQTT-3.1.0-1]".
    package var marksLabel: String { marks.map { " [\($0)]" }.joined() }

    /// The context and the term, ready to stand before the sentence.
    package var opening: SpannedText {
        let label = term.map { term in
            SpannedText(term, spans: Markdown.isParameterName(term) ? [Span(.code, 0..<term.utf8.count)] : []) + ": "
        }
        return (context.map { $0 + " " } ?? "") + (label ?? "")
    }
}
