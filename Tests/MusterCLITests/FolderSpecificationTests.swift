import Testing

struct FolderSpecificationTests {
    private static let files = [
        "spec/2-filling.md":
            "# Filling\n\n## Rules\n\nThe server MUST log each request.\n\nThe server MUST open the lid.\n",
        "spec/10-boiling.md": "# Boiling\n\n## Rules\n\nThe server MUST log each request.\n",
        "spec/LICENSE": "IN NO EVENT SHALL we pay. You MUST keep this notice.\n", "spec/lid.svg": "<svg>MUST</svg>",
    ]

    private func places(_ sandbox: Sandbox, _ operand: String) throws -> [String] {
        let json = try sandbox.succeed("extract", operand, "--join", "--format", "json").json()
        let documents = try #require(json["documents"] as? [[String: Any]])
        let found = try #require(documents.first?["requirements"] as? [[String: Any]])
        #expect(documents.count == 1 && Set(found.compactMap { $0["id"] as? String }).count == found.count)
        return found.map { "\($0["file"] ?? ""):\($0["line"] ?? "")" }
    }

    @Test func aFolderIsOneSpecificationOnDiskAndInGit() throws {
        let sandbox = try Sandbox(Self.files)
        try sandbox.git("init")
        try sandbox.git("add", ".")
        try sandbox.git("commit", "-m", "One")
        for operand in ["spec", "HEAD:spec"] {
            #expect(try places(sandbox, operand) == ["2-filling.md:5", "2-filling.md:7", "10-boiling.md:5"])
            #expect(try places(sandbox, operand + "/1*.md") == ["10-boiling.md:5"])
        }
    }

    @Test func aTwinStaysWithItsFileAndIsDoubtfulInAnother() throws {
        let text = "## Rules\n\nThe server MUST close the lid.\n"
        let sandbox = try Sandbox(["a/boil.md": text, "a/pour.md": text, "b/pour.md": text, "b/stir.md": text])
        let output = try sandbox.succeed("diff", "a", "b").output
        #expect(output.contains("doubtful") && !output.contains("pour.md"))
    }

    @Test func aShortFormulaInAnotherFileIsNoRewording() throws {
        let kept = "# Orders\n\nA client MAY stir.\n\n"
        let sandbox = try Sandbox([
            "a/orders.md": kept + "The server MUST reject the order.\n", "b/orders.md": kept,
            "b/bills.md": "# Bills\n\nThe server MUST reject the bill.\n",
        ])
        let output = try sandbox.succeed("diff", "a", "b").output
        #expect(output.contains("1 added") && output.contains("1 removed"))
    }

    @Test func schemasAndPapersAreSkippedUnlessAGlobAsksForThePaper() throws {
        let sandbox = try Sandbox([
            "spec/a.md": "# A\n\nA server MUST boil.\n", "spec/license.md": "# Licences\n\nA client MUST hold one.\n",
            "spec/pot.proto": "// The server MUST pour.\nmessage Pot {}\n",
        ])
        #expect(try places(sandbox, "spec") == ["a.md:3"])
        #expect(try sandbox.succeed("extract", "spec", "--join").errors.contains("license.md"))
        #expect(try places(sandbox, "spec/*.md") == ["a.md:3", "license.md:3"])
    }

    @Test func aRevisionThatHoldsTheFilesNameStandsAlone() throws {
        let sandbox = try Sandbox(["pots.md": "# A\n\nA server MUST boil.\n"])
        try sandbox.git("init")
        try sandbox.git("add", ".")
        try sandbox.git("commit", "-m", "One")
        try sandbox.git("tag", "pots-14")
        #expect(
            try sandbox.succeed("diff", "pots-14:pots.md", "HEAD:pots.md").output.hasPrefix("pots-14 → HEAD:pots.md"))
    }

    @Test func aProjectFollowsARequirementToAnotherFile() throws {
        let sandbox = try Sandbox(Self.files)
        try sandbox.succeed("init", "spec", "--name", "Kettles")
        let id = try sandbox.id("open the lid")
        try sandbox.succeed("assess", id, "supported")
        try sandbox.edit("spec/2-filling.md", replacing: "The server MUST open the lid.\n", with: "")
        try sandbox.write("# Lids\n\nThe server MUST open the lid.\n", to: "spec/3-lids.md")
        #expect(try sandbox.muster("status", "--fail-on", "outdated").errors.contains("this folder has changed"))
        try sandbox.succeed("update", "Kettles", "spec")
        #expect(try sandbox.status().about("open the lid").id == id)
        #expect(try sandbox.succeed("show", id).output.contains("3-lids.md:3"))
        try sandbox.succeed("status", "--fail-on", "outdated")
    }

    @Test(arguments: [
        (
            "a.md", "---\ntitle: T\n--- middle\n\n# A\n\n{::include parts/b.md}\n\nA client MAY pour.\n", "parts/b.md",
            "\nA server MUST boil.\n", 9
        ),
        (
            "a.md", "%%%\ntitle = \"T\"\n%%%\n\n# A\n\n{{parts/b.md}}\n\nA client MAY pour.\n", "parts/b.md",
            "\nA server MUST boil.\n", 9
        ),
        (
            "a.xml",
            "<rfc xmlns:xi='http://www.w3.org/2001/XInclude'><middle><section><xi:include href='b.xml'/>\n<t>A client MAY pour.</t></section></middle></rfc>",
            "b.xml", "<?xml version='1.0'?>\n<t>A server MUST boil.</t>", 2
        ),
    ])
    func anIncludeIsFollowedOnceAndKeepsItsPlace(main: String, text: String, part: String, partText: String, line: Int)
        throws
    {
        let sandbox = try Sandbox(["spec/" + main: text, "spec/" + part: partText])
        #expect(try places(sandbox, "spec") == ["\(part):2", "\(main):\(line)"])
    }

    @Test func nothingOutsideTheFolderIsRead() throws {
        let sandbox = try Sandbox([
            "secret.md": "# S\n\nA server MUST hide.\n",
            "spec/a.md": "---\ntitle: T\n--- middle\n\n# A\n\nA client MAY pour.\n\n{::include ../secret.md}\n",
        ])
        _ = try sandbox.shell("ln -s ../secret.md spec/b.md")
        let result = try sandbox.succeed("checklist", "spec")
        #expect(!result.output.contains("hide"))
        #expect(result.errors.contains("spec/a.md:9: warning") && result.errors.contains("spec/b.md:1: warning"))
    }

    @Test func aResultNeverReplacesOneOfItsFiles() throws {
        let sandbox = try Sandbox(Self.files)
        #expect(try sandbox.muster("checklist", "spec", "-o", "spec/2-filling.md").status == 2)
        #expect(try sandbox.snapshot() == Self.files)
    }

    @Test func aMarkIsShownAndStandsForItsRequirements() throws {
        let sandbox = try Sandbox([
            "a.md": "# A\n\nA server MUST boil and MUST stop [KETTLE-1.2-1]. A server MAY hum [KETTLE-1.2-2].\n"
        ])
        try sandbox.succeed("init", "a.md", "--name", "Kettles")
        try sandbox.succeed("assess", "KETTLE-1.2-1", "supported")
        #expect(try sandbox.status().requirements.map(\.assessment) == ["supported", "supported", nil])
        #expect(try sandbox.succeed("show", "[kettle-1.2-2]").output.contains("MAY hum. [KETTLE-1.2-2]"))
    }
}
