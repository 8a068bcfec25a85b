import Foundation
import Testing

@testable import MusterCommands

struct NothingIsLostTests {
    static let storedFiles = ["muster.json", "muster.lock", "muster.answers.json"]
    let sandbox: Sandbox

    init() throws {
        sandbox = try Sandbox.project()
    }

    func expectRefusal(_ words: [String], saying message: String) throws {
        let before = try sandbox.snapshot()
        let result = try sandbox.muster(words)
        #expect(result.status == 2 && result.errors.contains(message), "\(result.errors)")
        #expect(try sandbox.snapshot() == before)
    }

    @Test(
        arguments: storedFiles,
        [("\"formatVersion\": 2,", "is newer than this muster"), ("\n<<<<<<< HEAD", "merge conflict")])
    func aFileThatCannotBeReadIsNotWritten(file: String, damage: (text: String, message: String)) throws {
        let id = try sandbox.id("echo")
        try sandbox.edit(file, replacing: "\"formatVersion\": 1,", with: damage.text)
        for words in [
            ["update", "Echo", "second.md"], ["assess", id, "partial"], ["init", "second.md", "--name", "B"],
            ["generate"],
        ] {
            try expectRefusal(words, saying: damage.message)
        }
    }

    @Test func aFailedUpdateChangesNothing() throws {
        try sandbox.write("<rfc><middle>", to: "cut.xml")
        try sandbox.write("# Minutes\n\nNothing was decided.\n", to: "other.md")
        try expectRefusal(["update", "Echo", "cut.xml"], saying: "cut.xml:1: error:")
        try expectRefusal(["update", "Echo", "other.md"], saying: "add --force")
        try sandbox.write("{{#x}}", to: "T/checklist.md.mustache")
        try sandbox.edit("muster.json", replacing: "\"specs\"", with: "\"templates\": \"T\", \"specs\"")
        try expectRefusal(["update", "Echo", "second.md"], saying: "never closed")
    }

    @Test func initNeverStartsOver() throws {
        try expectRefusal(["init", "second.md", "--name", "Echo"], saying: "'muster update Echo SPEC'")
        let status = try sandbox.status()
        try sandbox.remove("muster.json")
        try expectRefusal(["init", "second.md", "--name", "Echo"], saying: "run init on that version")
        try sandbox.succeed("init", "first.md", "--name", "Echo")
        #expect(try sandbox.status() == status)
        try sandbox.remove("muster.lock")
        try expectRefusal(["init", "second.md", "--name", "Echo"], saying: "restore this file")
    }

    @Test func anAnswerUnderAMistypedIDIsKeptAndReported() throws {
        let id = try sandbox.id("echo")
        try sandbox.edit("muster.answers.json", replacing: id, with: id + "x")
        try sandbox.succeed("update", "Echo", "second.md")
        #expect(try sandbox.read("muster.answers.json").contains("note on echo"))
        #expect(try sandbox.succeed("status").errors.contains("is kept but not used; did you mean '\(id)'?"))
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
