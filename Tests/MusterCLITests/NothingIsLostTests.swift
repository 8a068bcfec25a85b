import Foundation
import MusterGeneration
import MusterModel
import Testing

@testable import MusterCLI

struct NothingIsLostTests {
    static let storedFiles = ["muster.json", "muster.lock", "muster.answers.json"]
    let sandbox: Sandbox

    init() throws {
        sandbox = try Sandbox.project()
    }

    @Test(
        arguments: storedFiles,
        [("\"formatVersion\": 3,", "is newer than this muster"), ("\n<<<<<<< HEAD", "merge conflict")])
    func aFileThatCannotBeReadIsNotWritten(file: String, damage: (text: String, message: String)) throws {
        let id = try sandbox.id("echo")
        try sandbox.edit(file, replacing: "\"formatVersion\": 2,", with: damage.text)
        for words in [
            ["update", "Echo", "second.md"], ["assess", id, "partial"], ["init", "second.md", "--name", "B"],
            ["generate"],
        ] {
            try sandbox.expectRefusal(words, saying: damage.message)
        }
    }

    @Test func aFailedUpdateChangesNothing() throws {
        try sandbox.write("<rfc><middle>", to: "cut.xml")
        try sandbox.write("# Minutes\n\nNothing was decided.\n", to: "other.md")
        try sandbox.expectRefusal(["update", "Echo", "cut.xml"], saying: "cut.xml:1: error:")
        try sandbox.expectRefusal(["update", "Echo", "other.md"], saying: "add --force")
        try sandbox.expectRefusal(["update", "Echo", "other.md", "--dry-run"], saying: "add --force")
        try sandbox.write("{{#x}}", to: "T/checklist.md.mustache")
        try sandbox.edit("muster.json", replacing: "\"specs\"", with: "\"templates\": \"T\", \"specs\"")
        try sandbox.expectRefusal(["update", "Echo", "second.md"], saying: "never closed")
    }

    @Test func initNeverStartsOver() throws {
        try sandbox.expectRefusal(["init", "second.md", "--name", "Echo"], saying: "'muster update Echo SPEC'")
        let status = try sandbox.status()
        try sandbox.remove("muster.json")
        try sandbox.expectRefusal(["init", "second.md", "--name", "Echo"], saying: "run init on that version")
        try sandbox.succeed("init", "first.md", "--name", "Echo")
        #expect(try sandbox.status() == status)
        try sandbox.remove("muster.lock")
        try sandbox.expectRefusal(["init", "second.md", "--name", "Echo"], saying: "restore this file")
    }

    @Test func anAnswerUnderAMistypedIDIsKeptAndReported() throws {
        let id = try sandbox.id("echo")
        try sandbox.edit("muster.answers.json", replacing: id, with: id + "x")
        try sandbox.succeed("update", "Echo", "second.md")
        #expect(try sandbox.read("muster.answers.json").contains("note on echo"))
        #expect(try sandbox.succeed("status").errors.contains("is kept but not used; did you mean '\(id)'?"))
    }

    @Test func everyStrayAnswerIsReportedAtItsLine() throws {
        let strays = (1...10).map { "\"gone-\($0)\": {\"assessment\": \"partial\"},\n" }.joined()
        try sandbox.edit("muster.answers.json", replacing: "\"Echo\": {\n", with: "\"Echo\": {\n" + strays)
        let errors = try sandbox.succeed("status").errors
        for number in 1...10 {
            #expect(errors.contains("json:\(number + 4): warning: Echo has no requirement 'gone-\(number)'"))
        }
    }

    @Test func missingAnswersAreReportedAndADanglingLinkIsKept() throws {
        let id = try sandbox.id("echo")
        try sandbox.remove("muster.answers.json")
        #expect(try sandbox.succeed("status").errors.hasPrefix("muster.answers.json:1: warning: this file is missing"))
        try sandbox.link("muster.answers.json", to: "unmounted/answers.json")
        try sandbox.expectRefusal(
            ["assess", id, "partial"], saying: "muster.answers.json:1: error: this link leads nowhere")
    }

    @Test func anInitThatStopsAfterAnyFileCanBeRunAgain() throws {
        let start = ["first.md": Sandbox.first]
        let words = ["init", "first.md", "--name", "Echo", "--role", "server"]
        let whole = try Sandbox(start)
        try whole.muster(words)
        let after = try whole.snapshot()
        let (first, last) = (
            ["muster.lock", "muster.answers.json", "muster.json"], [".swift-format", "Package.swift"]
        )
        let order = first + after.keys.sorted().filter { !(first + last + start.keys).contains($0) } + last
        for count in 1..<order.count {
            let killed = try Sandbox(start.merging(after.filter { order.prefix(count).contains($0.key) }) { $1 })
            #expect(try killed.muster(words).status == 0)
            #expect(try killed.snapshot() == after)
        }
        try whole.expectRefusal(words, saying: "has 'Echo' already")
    }

    @Test func initBelowAProjectSaysSo() throws {
        let result = try sandbox.muster("init", "../first.md", "--name", "Inner", in: "Checklists")
        #expect(result.status == 0 && result.errors.contains("a project of its own, inside the one at"))
    }

    @Test func aDocumentTooLargeForAPackageIsRefused() throws {
        let small = Requirement(
            id: Slug("a"), section: "1", keyword: .must, sentence: "MUST", keywordOffset: 0, clause: "")
        var long = small
        long.list = [ListItem(SpannedText(String(repeating: "a", count: GenerationLimits.textSize)))]
        let most = Array(repeating: small, count: GenerationLimits.requirements)
        try GenerationLimits.check(most, of: "s.md")
        for requirements in [most + [small], [long]] {
            #expect(throws: Failure.self) { try GenerationLimits.check(requirements, of: "s.md") }
        }
    }

    /// A limit on the size of files fails a write halfway, as a full disk does. The limits are in KiB.
    @Test(arguments: [0, 1, 2, 4])
    func aFullDiskChangesNothing(limit: Int) throws {
        try sandbox.write(Sandbox.second + String(repeating: "\nThe server MUST hum.\n", count: 3), to: "second.md")
        let before = try sandbox.snapshot()
        let run = try sandbox.shell("ulimit -f \(limit); \"$0\" update Echo second.md")
        #expect(run.status == 2 && run.errors.contains("cannot write"), "\(run.errors)")
        #expect(try sandbox.snapshot() == before)
    }

    /// A kill leaves some of the files new and the rest old. This tries that after each rename in turn.
    @Test func anUpdateThatStopsAfterAnyFileCanBeRunAgain() throws {
        let before = try sandbox.snapshot()
        try sandbox.succeed("update", "Echo", "second.md")
        let (after, status) = (try sandbox.snapshot(), try sandbox.status())
        let changed = after.keys.sorted().filter { after[$0] != before[$0] }
        let order = ["muster.lock", "muster.answers.json"] + changed.filter { !Self.storedFiles.contains($0) }
        #expect(Set(order) == Set(changed))
        for count in 1...order.count {
            let killed = try Sandbox(before.merging(after.filter { order.prefix(count).contains($0.key) }) { $1 })
            #expect(try killed.status() == status)
            try killed.succeed("update", "Echo", "second.md")
            #expect(try killed.snapshot() == after)
        }
    }

    /// The last file that the update writes is made a pipe that nobody reads, which holds it until it is killed.
    @Test func aKilledUpdateLeavesTheOldProjectAndFreesItsLock() throws {
        let before = try sandbox.status()
        let run = try sandbox.shell(
            """
            mv Requirements.md saved && mkfifo Requirements.md
            "$0" update Echo second.md & update=$!
            timeout 60 bash -c 'cat saved >Requirements.md; until compgen -G "Checklists/.muster-new-*"; do sleep 0.05; done'
            kill -KILL $update; wait $update; status=$?
            mv saved Requirements.md; exit $status
            """)
        #expect(run.status == 128 + SIGKILL)
        #expect(try sandbox.snapshot().keys.contains { $0.contains(".muster-new-") })
        #expect(try sandbox.status() == before)
        try sandbox.succeed("update", "Echo", "second.md")
        #expect(try sandbox.status().about("idle").stale)
        #expect(try !sandbox.snapshot().keys.contains { $0.contains(".muster-new-") })
    }

    @Test func commandsAtTheSameTimeLoseNoAnswer() throws {
        let sandbox = try Sandbox()
        let rules = (1...10).map { "The server MUST accept the code \($0)00.\n\n" }.joined()
        try sandbox.write(Sandbox.first + rules, to: "first.md")
        try sandbox.write(Sandbox.first + rules + "The server MUST hum.\n", to: "second.md")
        try sandbox.succeed("init", "first.md", "--name", "Echo")
        let ids = try sandbox.status().requirements.map(\.id)
        var commands = ids.map { "assess \($0) supported --note \($0)" }
        commands.insert("update Echo second.md", at: 5)
        let run = try sandbox.shell(commands.map { "\"$0\" \($0) &\n" }.joined() + "wait")
        #expect(run.errors.isEmpty)
        let status = try sandbox.status()
        #expect(status.requirements.map(\.note) == ids + [nil])
        #expect(try sandbox.muster("generate", "--check").status == 0)
    }
}
