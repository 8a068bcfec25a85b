import MusterModel
import Testing

struct SectionTests {
    private let sandbox: Sandbox

    init() throws {
        sandbox = try Sandbox([
            "spec.md": """
            # Kettles

            ## 1. Filling

            ### Rules

            The server MUST open the lid.

            ## 2. Boiling

            The server MAY whistle.

            ### Rules

            The server MUST close the lid.
            """
        ])
    }

    @Test(arguments: [("2", 2), ("2.", 2), ("boiling", 2), ("Filling", 1), ("Rules", 2), ("3", 0)])
    func aSectionIsChosenByNumberOrTitleWithAllBelowIt(name: String, count: Int) throws {
        #expect(try sandbox.succeed("extract", "spec.md", "--section", name).output.hasPrefix("spec.md: \(count) req"))
    }

    @Test func sectionsOfOneTitleStayApartAlsoInAProject() throws {
        try sandbox.succeed("init", "spec.md", "--name", "Kettles")
        for page in [try sandbox.succeed("checklist", "spec.md").output, try sandbox.succeed("checklist").output] {
            #expect(page.contains("## Rules (in Filling)\n") && page.contains("## Rules (in Boiling)\n"))
        }
        #expect(try sandbox.read("Tests/KettlesTests/RulesTests.swift").contains("Section \"Rules\" (in Filling)"))
    }
}
