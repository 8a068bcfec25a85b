import MusterModel
import MusterReports
import MusterTemplates
import Testing

struct TextChangeReportTests {
    private func report(isUnfolded: Bool) -> DiffReport {
        func figure(_ text: String) -> TextPassage {
            TextPassage(
                kind: .figure, section: 0, line: 3, text: SpannedText(text), label: "Figure 1", caption: "Order")
        }
        let heading = Heading(number: "2", title: "Orders", index: 0)
        let requirement = Requirement.sample("It «MUST» follow Figure 1.", id: "follow")
        var comparison = Comparison(changes: [
            Change(old: requirement, new: requirement, wording: .same, strength: .same)
        ])
        comparison.add(textChanges: [
            TextChange(
                old: figure("Order {\n  Size (8),\n}"), new: figure("Order {\n  <Size> ```,\n}"), heading: heading,
                requirements: [requirement.id], pointers: [requirement.id]),
            TextChange(
                old: nil, new: TextPassage(kind: .prose, section: 0, line: 9, text: "Be brief."), heading: heading),
        ])
        return DiffReport(comparison, oldName: "a", newName: "b", isUnfolded: isUnfolded)
    }

    @Test func textGivesALineForEachSection() {
        let expected = """
            a → b: no requirement changes; text changed in 1 section

            Pointing to a changed figure or table (1)

              unchanged  MUST  section 1  follow  server  (Figure 1 changed)
                It MUST follow Figure 1.

            Figures, tables and other text (1 section)
              2 Orders  1 figure changed, 1 paragraph added

            --all lists the changes of text.

            """
        #expect(report(isUnfolded: false).text(.plain).text == expected)
    }

    @Test func allGivesTheChanges() {
        let text = report(isUnfolded: true).text(.plain).text
        #expect(
            text.contains("changed  Figure 1: Order\n        Order {\n      -   Size (8),\n      +   <Size> ```,\n"))
        #expect(text.contains("added  paragraph\n      {+Be brief.+}\n"))
    }

    @Test func aFigureStaysTextInMarkdownAndHTML() throws {
        var templates = TemplateSet()
        let report = report(isUnfolded: true)
        #expect(
            try report.markdown(&templates).text.contains(
                "````diff\n  Order {\n-   Size (8),\n+   <Size> ```,\n  }\n````"))
        let html = try report.html(&templates).text
        #expect(html.contains("<pre>Order {\n<del>  Size (8),</del>\n}</pre>"))
        #expect(html.contains("<pre>Order {\n<ins>  &lt;Size&gt; ```,</ins>\n}</pre>"))
    }
}
