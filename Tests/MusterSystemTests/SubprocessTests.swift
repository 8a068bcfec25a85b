import MusterSystem
import Testing

struct SubprocessTests {
    private let variables: [String: String] = ["PATH": "/usr/bin:/bin", "WORD": "kettle"]

    private func shell(_ script: String, input: String = "", limit: Int = 1 << 20) throws -> Subprocess {
        try Subprocess.run("sh", ["-c", script], input: input, variables: variables, outputLimit: limit)
    }

    @Test func streamsVariablesAndStatusComeThrough() throws {
        // Several at once, since no child may keep another's input from ending.
        OrderedWork<Subprocess?>.run(count: 16, threads: Cores.count + 1) { index in
            try? shell("cat; printf $WORD >&2; exit \(index)", input: "line \(index)")
        } deliver: { index, run in
            #expect(run?.output == Array("line \(index)".utf8))
            #expect(run?.errors == "kettle")
            #expect(run?.status == Int32(index))
            return true
        }
        #expect(try shell("kill -9 $$").status == 137)
        let flood = try shell("head -c 300000 /dev/zero >&2; head -c 300000 /dev/zero")
        #expect(flood.output.count == 300_000 && flood.errors.utf8.count == 300_000)
    }

    @Test func aProgramCanOpenItsStreamsByName() throws {
        let run = try Subprocess.run(
            "dd", ["if=/dev/stdin", "of=/dev/stdout"], file: [1, 2, 3], variables: variables, outputLimit: 1000,
            seconds: 600)
        #expect(run.output == [1, 2, 3])
    }

    @Test func aProgramThatIsMissingOrPastALimitIsAnError() {
        #expect(throws: SystemError.notFound) {
            try Subprocess.run("no-such-program", [], variables: variables, outputLimit: 1)
        }
        #expect(throws: SystemError.tooLarge) { try shell("echo too much", limit: 4) }
        #expect(throws: SystemError.timedOut) {
            try Subprocess.run("sleep", ["600"], file: [], variables: variables, outputLimit: 1, seconds: 0)
        }
    }
}
