import MusterTemplates

/// The text of `--help`.
enum Help {
    static func overview(of jobs: [Job]) -> String {
        let width = jobs.flatMap(\.commands).map { $0.name.count }.max()
        let lists = jobs.map { job in
            job.title + ":\n" + table(job.commands.map { ($0.name, $0.syntax.summary) }, width: width)
        }
        return """
            muster finds a specification's requirements, turns them into checklists and test stubs, and shows what
            changed between its versions. It reads RFC XML, Markdown, RFC text, HTML and PDF.

            Usage: muster COMMAND [options]

            \(lists.joined(separator: "\n\n"))

            Options:
            \(table([("-h, --help", "show this help; 'muster help COMMAND' shows a command's"), ("--version", "show the version")]))

            Examples:
              muster extract rfc8252.txt --role server
              muster diff draft-05.xml rfc8252.txt
              muster checklist rfc8252.txt --format xlsx -o server.xlsx
              muster init rfc9000.txt --name QUIC --language none --code '**/*.rs' && muster status

            Exit status: 0 done; 1 a gate failed (--fail-on, --check); 2 bad usage or unreadable input.

            """
    }

    static func page(for command: any Command.Type) -> String {
        let syntax = command.syntax
        let options = syntax.options.map { option in
            let names = (option.shortName.map { $0 + ", " } ?? "") + option.name
            return (names + (option.value.map { " " + $0.placeholder } ?? ""), option.help)
        }
        let paragraphs = [
            syntax.summary + ".",
            usage(of: command),
            syntax.discussion,
            syntax.operands.isEmpty ? "" : "Arguments:\n" + table(syntax.operands.map { ($0.name, $0.help) }),
            "Options:\n" + table(options + [("-h, --help", "show this help")]),
            (syntax.examples.count == 1 ? "Example:" : "Examples:") + syntax.examples.map { "\n  " + $0 }.joined(),
        ]
        return paragraphs.filter { !$0.isEmpty }.joined(separator: "\n\n") + "\n"
    }

    static func usage(of command: any Command.Type) -> String {
        let syntax = command.syntax
        let operands = syntax.operands.map { operand in
            switch operand.count {
            case .one: " \(operand.name)"
            case .optional: " [\(operand.name)]"
            case .oneOrMore: " \(operand.name)..."
            case .any: " [\(operand.name)...]"
            }
        }
        return "Usage: muster \(command.name)\(operands.joined())\(syntax.options.isEmpty ? "" : " [options]")"
    }

    /// Two columns. A long name gets a line of its own, so that it does not push every explanation to the right.
    private static func table(_ rows: [(name: String, help: String)], width: Int? = nil) -> String {
        let width = width ?? rows.map(\.name.count).filter { $0 <= 22 }.max() ?? 22
        return rows.map { name, help in
            let gap = name.count > width ? "\n" + spaces(width + 4) : spaces(width - name.count + 2)
            return "  " + name + gap + help
        }.joined(separator: "\n")
    }

    private static func spaces(_ count: Int) -> String { String(repeating: " ", count: count) }
}
