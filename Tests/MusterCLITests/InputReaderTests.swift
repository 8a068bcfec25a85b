import Foundation
import MusterCore
import MusterModel
import Testing

@testable import MusterCLI

struct InputReaderTests {
    /// The input's text, or else the diagnostic.
    func read(_ operand: String, from sandbox: Sandbox, input: String = "", in folder: String = ".") throws -> String {
        let result = try sandbox.capture(input: input, in: folder) { environment in
            do throws(Failure) {
                let bytes = try InputReader(workspace: environment.workspace, limit: 1 << 20).read(operand)
                try environment.emit(to: nil) { _ in bytes }
            } catch {
                environment.workspace.report(error)
            }
            return 0
        }
        return result.output + result.errors
    }

    func repository() throws -> Sandbox {
        let sandbox = try Sandbox(["docs/spec.md": "committed", "large": String(repeating: "x", count: 1 << 20 + 1)])
        try sandbox.git("init", "--quiet")
        try sandbox.git("add", ".")
        try sandbox.git("commit", "--quiet", "-m", "first")
        try sandbox.write("edited", to: "docs/spec.md")
        return sandbox
    }

    @Test func readsFilesAndStandardInput() throws {
        let sandbox = try Sandbox(["a:b.md": "a file"])
        #expect(try read("a:b.md", from: sandbox) == "a file")
        #expect(try read("-", from: sandbox, input: "piped") == "piped")
    }

    @Test func readsARevisionFromTheRootOrTheCurrentFolder() throws {
        let sandbox = try repository()
        #expect(try read("HEAD:docs/spec.md", from: sandbox) == "committed")
        #expect(try read("HEAD:docs/spec.md", from: sandbox, in: "docs") == "committed")
        #expect(try read("HEAD:spec.md", from: sandbox, in: "docs") == "committed")
    }

    @Test(arguments: [
        ("gone.md", "no such file"),
        ("docs", "this is a folder"),
        ("large", "the file is larger than the limit of 1 MiB"),
        ("/dev/zero", "the file is larger than the limit of 1 MiB"),
        ("HEAD:large", "the file is larger than the limit of 1 MiB"),
        ("v9:docs/spec.md", "unknown git revision 'v9'"),
        ("HEAD:gone.md", "git revision 'HEAD' has no file 'gone.md'"),
        ("HEAD:docs", "git revision 'HEAD' has no file 'docs'"),
        ("--batch:x", "a git revision cannot begin with '-'"),
        ("http://127.0.0.1/spec.md", "muster opens no URL"),
    ])
    func namesTheFileTheLineAndTheCause(operand: String, cause: String) throws {
        #expect(try read(operand, from: repository()).hasPrefix("\(operand):1: error: \(cause)"))
    }

    @Test func aPathCannotSteerTheTerminal() throws {
        #expect(try read("\u{1B}[2Jx", from: Sandbox()) == "\u{FFFD}[2Jx:1: error: no such file\n")
    }

    @Test(arguments: [
        ("docs/spec.md", "HEAD:link", "committed"), ("docs", "HEAD:link/spec.md", "committed"),
        ("gone.md", "HEAD:link", "leads to no file"), ("link", "HEAD:link", "leads to no file"),
        ("../other.md", "HEAD:link", "link to '../other.md', outside the repository"),
    ])
    func aLinkInARevisionIsFollowedInThatRevision(target: String, operand: String, text: String) throws {
        let sandbox = try repository()
        try FileManager.default.createSymbolicLink(atPath: sandbox.path + "/link", withDestinationPath: target)
        try sandbox.git("add", "link")
        try sandbox.git("commit", "--quiet", "-m", "second")
        #expect(try read(operand, from: sandbox).contains(text))
    }
}
