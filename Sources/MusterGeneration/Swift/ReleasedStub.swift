import Mustache
import MusterModel
import MusterTemplates

/// A stub as release 0.1.0 wrote it. That had no seal, so the proof that one is untouched is to write it again from a
/// wording that the lock holds. Nothing here may follow changes to today's stubs.
package enum ReleasedStub {
    /// From each wording that is known of a requirement, and from the user's own template, if that is one of that time.
    package static func texts(
        for tracked: TrackedRequirement, named id: RequirementID, in specification: SpecificationStatus,
        _ templates: inout TemplateSet
    ) throws(TemplateError) -> [[UInt8]] {
        let property = SwiftNames.properties(for: [id])[id] ?? ""
        let data = specification.variables.merging(tracked.swiftVariables(property: property)).merging(["id": id.text])
        return [tracked.requirement, tracked.staleSince?.before].compactMap { $0 }.map { text(for: $0, id: id) }
            + [try templates.renderSwift("Stub.swift", data)]
    }

    private static func text(for requirement: Requirement, id: RequirementID) -> [UInt8] {
        let statement = Statement(requirement)
        let context = requirement.context.map { $0 + " " } ?? ""
        let term = requirement.term.flatMap {
            requirement.sentence.hasPrefix($0 + " (") || context.contains($0) ? nil : $0
        }
        let opening = context + (term.map { $0 + ": " } ?? "")
        let items = requirement.items.enumerated().map { " (\($0.offset + 1)) \($0.element)" }
        let reason = opening + requirement.sentence + items.joined()

        func markdown(after opening: String) -> String {
            guard requirement.sharesSentence, !statement.keyword.isEmpty else {
                return Markdown.escape(opening + requirement.sentence)
            }
            return Markdown.escape(opening + statement.beforeKeyword.plain) + "**\(statement.keyword)**"
                + Markdown.escape(statement.afterKeyword.plain)
        }
        var sentence = markdown(after: opening)
        if let term, Markdown.isParameterName(term) {
            sentence = Markdown.escape(context) + "`\(term)`" + markdown(after: ": ")
        }
        var comment = SwiftSource.commentLines(markdown: sentence, width: 110) + (items.isEmpty ? [] : [""])
        for item in requirement.items {
            let lines = SwiftSource.commentLines(markdown: Markdown.escape(item), width: 108)
            comment += lines.enumerated().map { ($0.offset == 0 ? "- " : "  ") + $0.element }
        }
        let heading = requirement.heading
        if !heading.number.isEmpty {
            let place =
                heading.place.capitalizingFirstLetter + (heading.label == heading.number ? "" : ", \(heading.title)")
            comment += [""] + SwiftSource.commentLines(markdown: Markdown.escape(place), width: 110)
        }

        var lines = comment.map { $0.isEmpty ? "///" : "/// " + $0 }
        if case let literal = SwiftSource.escape(reason), literal.utf8.count <= 100 {
            lines.append("@Test(.disabled(\"\(literal)\"))")
        } else {
            let literal = ["\"\"\""] + SwiftSource.literalLines(reason, width: 112) + ["\"\"\""]
            lines += ["@Test(", "    .disabled("] + literal.map { "        " + $0 } + ["    )", ")"]
        }
        lines += [
            "func `\(id)`() async throws {", "    Issue.record(\"Write this test, then remove its .disabled trait.\")",
            "}",
        ]
        return Array(lines.joined(separator: "\n").utf8)
    }
}
