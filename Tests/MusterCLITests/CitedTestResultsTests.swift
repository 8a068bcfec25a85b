import Testing

struct CitedTestResultsTests {
    /// The first file's test cites the rule on echoing and passes. The second file has a namesake, which fails.
    static let runs: [(paths: [String], source: String, results: String)] = [
        (
            ["Tests/ATests/Pot.swift", "Tests/BTests/Pot.swift"], "struct S {\n// CITE\n@Test func boils() {}\n}",
            "<testsuite><testcase classname='ATests.S' name='boils()'/>"
                + "<testcase classname='BTests.S' name='boils()'><failure/></testcase></testsuite>"
        ),
        (
            ["a/test_pot.py", "b/test_pot.py"], "# CITE\nclass TestPot:\n    def test_boils(self): pass",
            "<testsuite><testcase classname='a.test_pot.TestPot' name='test_boils[1]'/>"
                + "<testcase classname='b.test_pot.TestPot' name='test_boils'><failure/></testcase></testsuite>"
        ),
        (
            ["pot_test.go", "lid/pot_test.go"], "package pot\nfunc TestBoils(t *testing.T) {\n// CITE\n}",
            """
            {"Action":"pass","Package":"example.com/pot","Test":"TestBoils"}
            {"Action":"fail","Package":"example.com/pot/lid","Test":"TestBoils"}
            """
        ),
        (
            ["src/pot.rs", "src/lid.rs"], "// CITE\n#[test]\nfn boils() {}",
            "running 2 tests\ntest lid::boils ... FAILED\ntest pot::boils ... ok\n"
        ),
    ]

    @Test(arguments: runs)
    func aCitationTiesItsOwnTestsResult(paths: [String], source: String, results: String) throws {
        let sandbox = try Sandbox(["first.md": Sandbox.first, "go.mod": "module example.com/pot", "out.txt": results])
        try sandbox.succeed("init", "first.md", "--name", "Echo", "--language", "none", "--code", "**")
        let (echo, idle) = (try sandbox.id("echo"), try sandbox.id("idle"))
        try sandbox.write(source.replacing("CITE", with: "muster: \(echo)"), to: paths[0])
        try sandbox.write(source.replacing("CITE", with: "muster: \(idle)"), to: paths[1])
        let status = try sandbox.status("--tests", "out.txt")
        #expect(try ["echo", "idle", "banner"].map { try status.about($0).test } == ["passed", "failed", nil])
        let specs = try sandbox.succeed("status", "--format", "json").json()["specs"] as? [[String: Any]]
        #expect((specs?.first?["citations"] as? [[String: Any]])?.map { $0["kind"] as? String } == ["test", "test"])
    }
}
