import MusterModel
import MusterReports
import MusterTemplates
import Testing

struct ChecklistTests {
    func checklist(_ role: Role, citing sections: [String] = ["2"]) -> Checklist {
        let requirements: [Requirement] = [
            .sample("It «MAY» wait.", id: "may", section: "1"),
            .sample("It «MUST» reply.", id: "must", section: "1"),
            .sample("It «MUST» log.", id: "below", section: "2.1"),
            .sample("It «MUST» stop.", id: "beside", section: "20"),
            .sample("It «MUST» ask.", id: "client", section: "3", roles: .client),
            .sample("=1 «MUST» hold.", id: "nobody", section: "3", roles: []),
        ]
        let own = DocumentChecklist(
            section: "A", title: "Checklist", roles: .server, items: [.init(text: "Log.", sections: sections)])
        return Checklist(
            SpecificationStatus(Specification(requirements: requirements, checklists: [own]), name: "Demo"),
            for: .role(role))
    }

    @Test func mustsComeFirstAndUnassignedStandOnEveryChecklist() {
        #expect(checklist(.server).requirements.map(\.id.text) == ["must", "may", "below", "beside"])
        #expect(checklist(.client).requirements.map(\.id.text) == ["client"])
        #expect(Role.allCases.allSatisfy { checklist($0).unassigned.map(\.id.text) == ["nobody"] })
    }

    @Test func uncoveredNeedsAChecklistForTheRoleThatCitesSections() {
        #expect(checklist(.server).uncovered.map(\.id.text) == ["must", "beside"])
        #expect(checklist(.server, citing: []).uncovered.isEmpty)
        #expect(checklist(.client).uncovered.isEmpty)
    }

    @Test func anItemCoversAMustThatHasItsKeyWords() {
        let requirements: [Requirement] = [
            .sample("It «MUST» support PKCE for such clients.", id: "named", section: "1"),
            .sample("It «MUST» support redirects.", id: "other", section: "1"),
            .sample("It «MUST NOT» support PKCE in plain.", id: "negated", section: "1"),
        ]
        let own = DocumentChecklist(
            section: "A", title: "List", items: [.init(text: "Support PKCE [RFC7636]. See 2.", sections: ["2"])])
        let status = SpecificationStatus(Specification(requirements: requirements, checklists: [own]), name: "Demo")
        #expect(Checklist(status, for: .role(.server)).uncovered.map(\.id.text) == ["other", "negated"])
    }

    @Test func everyFormatHasEveryRow() throws {
        var templates = TemplateSet()
        let checklist = ChecklistForm([checklist(.server)])
        for text in [checklist.json, checklist.csv, try checklist.markdown(&templates), try checklist.html(&templates)]
            .map(\.text)
        {
            #expect(["wait.", "reply.", "log.", "stop.", "hold."].allSatisfy(text.contains))
            #expect(!text.contains("ask."))
        }
        #expect(checklist.csv.text.contains(",'=1 MUST hold.,"))
    }

    @Test func theDocumentsOwnItemsHaveIDsAndCanBeAnswered() throws {
        let texts = ["Support the PKCE [RFC7636] (always). It protects codes.", "Support PKCE.", "日本語"]
        let own = DocumentChecklist(section: "A", title: "List", roles: [], items: texts.map { .init(text: $0) })
        let checklist = Checklist(
            SpecificationStatus(Specification(checklists: [own]), name: "Demo"), for: .role(.server))
        #expect(
            checklist.rows.map(\.id.text) == ["checklist-support-pkce", "checklist-support-pkce-2", "checklist-item"])
        var templates = TemplateSet()
        let markdown = try ChecklistForm([checklist]).markdown(&templates).text
        #expect(markdown.contains("\n- [ ] Support PKCE.<br>`checklist-support-pkce-2` · Answer: "))
    }
}
