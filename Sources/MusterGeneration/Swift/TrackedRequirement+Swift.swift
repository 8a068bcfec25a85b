import Mustache
import MusterModel
import MusterTemplates

extension TrackedRequirement {
    /// Its variables, and the pieces of Swift that templates cannot build for themselves.
    func swiftVariables(property: String) -> TemplateValue {
        .computed { $0 == Self.property ? .text(property) : Self.swiftFields.value($0, of: self) ?? variable($0) }
    }

    private static let property: VariableName = VariableName("property")

    private static let swiftFields: TemplateFields<TrackedRequirement> = [
        "comment": { TemplateValue.list($0.comment.map(TemplateValue.text)) },
        "answerExpression": { $0.answerExpression },
        "rolesLiteral": { "[" + $0.requirement.roles.members.map { "." + $0.rawValue }.joined(separator: ", ") + "]" },
        "textLines": { SwiftSource.literalLines(Statement($0.requirement).plain, width: 112) },
        "textIsShort": { $0.isTextShort },
    ]

    private var isTextShort: Bool {
        requirement.sentence.utf8.count <= 100 && SwiftSource.escape(Statement(requirement).plain).utf8.count <= 100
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
