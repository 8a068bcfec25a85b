import MusterKit
import MusterModel
import MusterReports

enum StatusCommand: Command {
    private enum Gate: String, CaseIterable {
        case open, stale, untested, outdated
    }

    static var name: String { "status" }

    private static var gate: Option {
        .choice("--fail-on", Gate.allCases, isRepeatable: true, help: "exit 1 if anything is so; give it once for each")
    }

    static var syntax: Syntax {
        Syntax(
            summary: "Show a project's answers, beside its test results",
            discussion: """
                Open means a MUST or SHOULD with no answer or a stale one, a MUST that is partial or unsupported, or either
                one that is called supported while its test fails. A skipped, cancelled or known-issue test is no pass.
                Untested means a MUST that is called supported and has no passing test. Outdated means a document whose
                file has changed since 'muster init' or 'muster update' read it.
                """,
            options: [.format(.text, .json, .markdown, .html, .csv), .testResults, gate, .templates, .output],
            examples: [
                "muster status --fail-on stale",
                "swift test --event-stream-output-path results.jsonl",
                "muster status --tests results.jsonl --format html -o status.html",
            ])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        let gates = Gate.allCases.filter { arguments.values(gate).contains($0.rawValue) }
        guard !gates.contains(.untested) || arguments.has(.testResults) else {
            throw .usage("--fail-on untested needs --tests FILE")
        }
        let project = try Project.open(in: environment.workspace, toWrite: false)
        let standing = try project.status(testReports: arguments.values(.testResults))
        let report = StatusReport(standing.specifications, testReports: standing.testReports)
        var templates = try project.templates(override: arguments.value(.templates))
        switch arguments.format {
        case .json: try environment.emit(arguments, report.json)
        case .csv: try environment.emit(arguments, report.csv)
        case .markdown: try environment.emit(arguments, templates.render(report.markdown))
        case .html: try environment.emit(arguments, templates.render(report.html))
        default: try environment.emit(to: arguments.value(.output), report.text)
        }

        let all = standing.specifications.flatMap(\.requirements)
        var status = ExitStatus.done
        for gate in gates {
            let (count, noun) =
                switch gate {
                case .open: (all.count(where: \.isOpen), "requirement")
                case .stale: (all.count(where: \.isStale), "requirement")
                case .untested: (all.count(where: \.isUntested), "requirement")
                case .outdated: (standing.outdatedDocuments, "document")
                }
            guard count > 0 else { continue }
            environment.note("muster: --fail-on \(gate): \(counted(count, noun)) \(count == 1 ? "is" : "are") \(gate)")
            status = .gateFailed
        }
        return status
    }
}
