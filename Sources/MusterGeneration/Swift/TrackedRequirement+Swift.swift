import Mustache
import MusterModel
import MusterTemplates

extension TrackedRequirement {
    /// Its variables, and the pieces of Swift that templates cannot build for themselves.
    func swiftVariables(property: String) -> TemplateValue {
        let text = Statement(requirement).plain
        return variables.merging([
            "property": property, "comment": comment, "answerExpression": answerExpression,
            "rolesLiteral": "[" + requirement.roles.members.map { "." + $0.rawValue }.joined(separator: ", ") + "]",
            "textLines": SwiftSource.literalLines(text, width: 112),
            "textIsShort": SwiftSource.escape(text).utf8.count <= 100,
        ])
    }

    /// The lines of its documentation comment, each with its `///`.
    private var comment: [String] {
        let statement = Statement(requirement)
        // The keyword is marked only where it has to be told from another.
        let sentence = statement.markdownSentence(marksKeyword: requirement.sharesSentence)
        var lines = SwiftSource.commentLines(markdown: sentence, width: 110)
        if !requirement.items.isEmpty { lines.append("") }
        for item in requirement.list {
            let margin = String(repeating: "  ", count: item.depth)
            let itemLines = SwiftSource.commentLines(markdown: Markdown.render(item.text), width: 108 - margin.count)
            lines += itemLines.enumerated().map { margin + ($0.offset == 0 ? "- " : "  ") + $0.element }
        }
        let heading = requirement.heading
        if !heading.number.isEmpty {
            lines += [""] + SwiftSource.commentLines(markdown: Markdown.escape(heading.reference), width: 110)
        }
        return lines.map { $0.isEmpty ? "///" : "/// " + $0 }
    }

    private var answerExpression: String {
        let name = isStale ? "stale" : assessment == .notApplicable ? "notApplicable" : state
        return "." + name + (note.map { "(\"\(SwiftSource.escape($0))\")" } ?? "")
    }
}
