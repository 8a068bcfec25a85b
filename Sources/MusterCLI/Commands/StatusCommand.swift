import MusterCore
import MusterModel
import MusterReports

enum StatusCommand: Command {
    private enum Gate: String, CaseIterable {
        case open, stale, untested, outdated, expired, uncited, broken
    }

    static var name: String { "status" }

    private static var gate: Option {
        .choice("--fail-on", Gate.allCases, isRepeatable: true, help: "exit 1 if the gate fails; give it once for each")
    }

    private static var specificationName: Option {
        .value("--name", "Name", isRepeatable: true, help: "only this specification")
    }
    private static var section: Option { .value("--section", "N", help: "only this section and its subsections") }
    private static var product: Option {
        .value("--product", "NAME", help: "what the report is about (default: the product in muster.json)")
    }
    private static var productVersion: Option { .value("--product-version", "VERSION", help: "its version") }

    static var syntax: Syntax {
        Syntax(
            summary: "Show a project's answers, beside its test results and citations",
            discussion: """
                The gates of --fail-on, and what fails each:
                  open      a MUST or SHOULD with no answer or a stale one, a MUST that is partial or unsupported, or
                            either one that is called supported while its test fails; a waiver lets a gap pass
                  stale     an answer whose requirement has changed since
                  untested  a supported MUST with no passing test; a skipped, cancelled or known-issue test is no pass
                  outdated  a document whose file has changed since 'muster init' or 'muster update' read it
                  expired   a waiver that is past its last day
                  uncited   a supported MUST that no code or test cites
                  broken    a citation of something that the document does not have, or has no longer
                """,
            options: [
                .format(.text, .json, .markdown, .html, .csv, .annotated), specificationName,
                .role(help: "only its requirements, with its own answers"), section, product, productVersion,
                .testResults, gate, .templates, .output,
            ],
            examples: [
                "muster status --fail-on stale",
                "swift test --event-stream-output-path results.jsonl",
                "muster status --tests results.jsonl --format html -o status.html",
                "muster status --format annotated -o spec.html",
            ])
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        let gates = Gate.allCases.filter { arguments.values(gate).contains($0.rawValue) }
        guard !gates.contains(.untested) || arguments.has(.testResults) else {
            throw .usage("--fail-on untested needs --tests FILE")
        }
        let project = try Project.open(in: environment.workspace, toWrite: false)
        let standing = try project.status(
            testReports: arguments.values(.testResults), of: arguments.values(specificationName), role: arguments.role,
            section: arguments.value(section))
        if let gate = gates.first(where: { $0 == .uncited || $0 == .broken }),
            !standing.specifications.contains(where: \.searchesCode)
        {
            environment.workspace.warn(
                "--fail-on \(gate) has no files to search; name them under \"code\" in muster.json")
        }
        let configured = project.configuration.product
        let product = Product(
            name: arguments.value(product) ?? configured.name,
            version: arguments.value(productVersion) ?? configured.version)
        let report = StatusReport(standing.specifications, testReports: standing.testReports, product: product)
        var templates = try project.templates(override: arguments.value(.templates))
        switch arguments.format {
        case .json: try environment.emit(arguments, report.json)
        case .csv: try environment.emit(arguments, report.csv)
        case .markdown: try environment.emit(arguments, templates.render(report.markdown))
        case .html: try environment.emit(arguments, templates.render(report.html))
        case .annotated:
            let page = AnnotatedPage(
                try project.withText(standing.specifications), testReports: standing.testReports, product: product)
            try environment.emit(arguments, templates.render(page.html))
        default: try environment.emit(to: arguments.value(.output), report.text)
        }

        let all = standing.specifications.flatMap(\.requirements)
        var status = ExitStatus.done
        for gate in gates {
            let (count, noun) =
                switch gate {
                case .open: (all.count { $0.isOpen && !$0.isWaived }, "requirement")
                case .stale: (all.count { $0.holdsForAnyRole(\.isStale) }, "requirement")
                case .untested: (all.count(where: \.isUntested), "requirement")
                case .expired: (all.count { $0.holdsForAnyRole(\.isExpired) }, "waiver")
                case .outdated: (standing.outdatedDocuments, "document")
                case .uncited: (all.count(where: \.isUncited), "requirement")
                case .broken: (standing.specifications.flatMap(\.citations).count { !$0.isSound }, "citation")
                }
            guard count > 0 else { continue }
            environment.note("muster: --fail-on \(gate): \(counted(count, noun)) \(count == 1 ? "is" : "are") \(gate)")
            status = .gateFailed
        }
        return status
    }
}
