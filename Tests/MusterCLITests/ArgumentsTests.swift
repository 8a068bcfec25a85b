import MusterCore
import MusterModel
import Testing

@testable import MusterCLI

struct ArgumentsTests {
    let informal = Option.flag("--informal", help: "")
    let noun = Option.value("--noun", "WORD=ROLE", isRepeatable: true, help: "")

    func parse(_ words: [String]) throws(Failure) -> Arguments {
        let options = [.format(.text, .json), .output, informal, noun]
        let syntax = Syntax(summary: "", operands: [.specification()], options: options, examples: [])
        return try Arguments(parsing: words[...], as: syntax)
    }

    @Test func optionsStandAnywhereInEitherSpelling() throws {
        let arguments = try parse(["--format=json", "-", "-o", "out", "--informal", "--noun=a=client", "--noun", "b"])
        #expect(arguments.format == .json)
        #expect(arguments.operands == ["-"])
        #expect(arguments.value(.output) == "out")
        #expect(arguments.has(informal))
        #expect(arguments.values(noun) == ["a=client", "b"])
    }

    @Test func twoHyphensEndTheOptions() throws {
        #expect(try parse(["--", "--help"]).operands == ["--help"])
    }

    @Test(arguments: [
        (["a", "--fromat", "json"], "unknown option '--fromat'; did you mean '--format'?"),
        (["a", "--zzz"], "unknown option '--zzz'"),
        (["a", "--format", "jsno"], "--format takes one of text, json, not 'jsno'; did you mean 'json'?"),
        (["a", "--format"], "--format needs a value: text|json"),
        (["a", "-o", "--informal"], "-o needs a value: FILE"),
        (["a", "--informal=no"], "--informal takes no value"),
        (["a", "-o", "x", "--output=y"], "--output is given more than once"),
        (["a", "b"], "unexpected argument 'b'"),
    ])
    func badUsageIsNamed(words: [String], message: String) {
        #expect(throws: Failure.usage(message)) { try parse(words) }
    }

    @Test(arguments: Muster.commands.map { $0.name })
    func everyCommandHasHelpWithExamplesThatParse(name: String) throws {
        let sandbox = try Sandbox()
        let help = try sandbox.muster(name, "--help")
        #expect(help.status == 0)
        #expect(help.output.contains("Example"))
        #expect(help.output.split(separator: "\n").allSatisfy { $0.count <= 120 })
        #expect(try sandbox.muster("help", name).output == help.output)
        #expect(try sandbox.muster("--help").output.contains("  \(name) "))
        let syntax = try #require(Muster.commands.first { $0.name == name }).syntax
        let examples = syntax.examples.filter { $0.hasPrefix("muster \(name)") }
        #expect(!examples.isEmpty)
        for example in examples {
            let words = example.matches(of: /"[^"]*"|\S+/).map { String($0.output) }
            _ = try Arguments(parsing: words.dropFirst(2).prefix { !["|", ">", "#"].contains($0) }, as: syntax)
        }
    }

    @Test func aMistypedCommandGetsASuggestion() throws {
        let result = try Sandbox().muster("completons")
        #expect(result.status == 2)
        #expect(result.output.isEmpty)
        #expect(result.errors.hasPrefix("muster: error: unknown command 'completons'; did you mean 'completions'?"))
    }

    @Test func noCommandIsBadUsage() throws {
        #expect(try Sandbox().muster([]).status == 2)
        #expect(try Sandbox().muster("--version").output == "muster \(Workspace.release)\n")
    }
}
