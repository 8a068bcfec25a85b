import Foundation
import Testing

extension Sandbox {
    /// Runs muster on a pseudo-terminal. Each step waits for its text to appear, and then types its keys.
    func converse(_ arguments: String, _ steps: [(awaits: String, types: String)]) throws -> String {
        let script = """
            import json, os, pty, signal, sys
            signal.alarm(120)
            child, terminal = pty.fork()
            if child == 0:
                os.execve(sys.argv[1], sys.argv[1:], {"NO_COLOR": "1"})
            seen, position = b"", 0
            for text, keys in json.load(open("../steps.json")) + [["the end of the output", ""]]:
                while text.encode() not in seen[position:]:
                    try:
                        seen += os.read(terminal, 4096)
                    except OSError:
                        sys.stdout.buffer.write(seen)
                        sys.exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) if keys == "" else 99)
                position = seen.index(text.encode(), position) + len(text)
                os.write(terminal, keys.encode())
            """
        try write(script, to: "../converse.py")
        try JSONEncoder().encode(steps.map { [$0.awaits, $0.types] }).write(to: URL(filePath: path + "/../steps.json"))
        let run = try shell("python3 ../converse.py \"$0\" \(arguments)")
        let output = String(decoding: run.output, as: UTF8.self)
        try #require(run.status == 0, "\(output)\(run.errors)")
        return output
    }
}
