import MusterModel
import MusterReports
import MusterTemplates
import Testing

struct DiffReportTests {
    static func link(_ id: String, _ wording: Change.Wording, isDoubtful: Bool = false) -> Change {
        Change(
            old: .sample("It «MUST» wait 5 s.", id: id), new: .sample("It «MUST» wait <9 s.", id: id), wording: wording,
            strength: .same, isDoubtful: isDoubtful,
            edits: [Edit(.kept, "It MUST wait"), Edit(.removed, "5"), Edit(.inserted, "<9"), Edit(.kept, "s.")])
    }

    func report(_ changes: Change..., isUnfolded: Bool = false) -> DiffReport {
        DiffReport(Comparison(changes: changes), oldName: "a", newName: "b", isUnfolded: isUnfolded)
    }

    @Test func theWorstComesFirstAndTheHarmlessIsFolded() {
        let stronger = Change(
            old: .sample("It «SHOULD» log.", id: "log", section: "1"),
            new: .sample("It «MUST» log.", id: "log", section: "2"),
            wording: .same, strength: .stronger)
        let removed = Change(old: .sample("It «MAY» nap.", id: "nap"), new: nil)
        let expected = """
            a → b: 1 stronger, 1 changed, 1 removed (2 breaking)

            Breaking (2)

              stronger  SHOULD → MUST  section 1 → 2  log  server
                It MUST log.

              changed  MUST  section 1  wait  server
                It MUST wait [-5-] {+<9+} s.

            Other changes (1)

              removed  MAY  section 1  nap  server
                It MAY nap.

            Not listed: 1 editorial. --all lists editorial changes and moves.

            """
        #expect(
            report(removed, Self.link("tidy", .editorial), Self.link("wait", .changed), stronger).text(.plain).text
                == expected)
    }

    @Test func aDoubtfulMatchIsNeverFolded() {
        let text = report(Self.link("unsure", .editorial, isDoubtful: true), Self.link("tidy", .editorial)).text(.plain)
            .text
        #expect(text.hasPrefix("a → b: 1 doubtful (0 breaking)\n"))
        #expect(text.contains("unsure  server  (doubtful match)") && !text.contains("tidy"))
        #expect(report(Self.link("tidy", .editorial), isUnfolded: true).text(.plain).text.contains("tidy"))
    }

    @Test func markdownAndHTMLMarkTheChangedWords() throws {
        var templates = TemplateSet()
        let report = report(Self.link("wait", .changed))
        #expect(try report.markdown(&templates).text.contains("It MUST wait <del>5</del> <ins>&lt;9</ins> s."))
        let html = try report.html(&templates).text
        #expect(
            html.contains("<p>It MUST wait <del>5</del> s.</p>")
                && html.contains("<p>It MUST wait <ins>&lt;9</ins> s.</p>"))
    }

    @Test(arguments: [
        ("B.1", "Windows", "Appendix B.1"), ("7.3", "Ports", "7.3"), ("Security", "Security", #"section "Security""#),
    ])
    func anAppendixIsNotCalledASection(section: String, title: String, place: String) {
        let moved = Change(
            old: .sample("It «MAY» nap."), new: .sample("It «MAY» nap.", section: section, title: title),
            wording: .same, strength: .same)
        #expect(report(moved, isUnfolded: true).text(.plain).text.contains("MAY  section 1 → \(place)  "))
    }

    @Test func aMergeIsOneCard() throws {
        var (other, templates) = (Self.link("wait", .changed), TemplateSet())
        other.old?.id = Slug("pause")
        let report = report(Self.link("wait", .changed), other, Self.link("alone", .changed))
        for output in [report.text(.plain), try report.markdown(&templates), try report.html(&templates)] {
            #expect(output.text.ranges(of: "merge of 2").count == 1)
            #expect(output.text.contains("pause"))
        }
    }

    @Test func anEditMadeManyTimesIsOneEntry() throws {
        let report = report(Self.link("wait", .changed), Self.link("pause", .changed))
        let entry = """
              changed  one edit in 2 requirements
                [-5-] {+<9+}
                MUST  section 1  wait  server
                  It MUST wait [-5-] {+<9+} s.
                MUST  section 1  pause  server
            """
        #expect(report.text(.plain).text.contains(entry))
        var templates = TemplateSet()
        #expect(
            try report.markdown(&templates).text.contains("one edit in 2 requirements · <del>5</del> <ins>&lt;9</ins>"))
        #expect(try report.html(&templates).text.ranges(of: #"class="row""#).count == 1)
    }

    @Test func textsThatShareNextToNothingAreShownApart() {
        var change = Self.link("wait", .changed)
        change.edits = [Edit(.removed, "Peers always pause for"), Edit(.inserted, "It waits"), Edit(.kept, "long.")]
        #expect(report(change).text(.plain).text.contains("was: [-Peers always pause for-] long.\n    now: {+It"))
    }
}
