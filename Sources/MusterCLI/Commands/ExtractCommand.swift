import MusterCore
import MusterModel
import MusterReports
import MusterSystem

enum ExtractCommand: Command {
    static var name: String { "extract" }

    static var syntax: Syntax {
        Syntax(
            summary: "List every requirement, by section and by who must comply",
            operands: [
                Operand(
                    "SPEC", .file, count: .oneOrMore,
                    help: "a file, a folder or a quoted glob, - for standard input, or REV:path in git")
            ],
            options: [
                .format(.text, .json, .csv, .markdown),
                .role(help: "only what may be theirs"), level, section,
                join, .informal, explain, .noun, .comments, jobs, .output,
            ],
            examples: [
                "muster extract Specs/native-apps-02.md --role server --level must",
                "muster extract drafts/ --format json -o requirements.json",
            ])
    }

    private static var level: Option { .choice("--level", Level.allCases, help: "only requirements of this level") }
    private static var section: Option { .value("--section", "N", help: "only this section and its subsections") }
    private static var explain: Option {
        .flag("--explain", help: "list each keyword that was left out, with the reason")
    }
    private static var join: Option {
        .flag("--join", help: "read a folder as one specification, instead of file by file")
    }
    private static var jobs: Option {
        .value("--jobs", "N", help: "read N documents at once (default: one for each core)")
    }

    private struct Extracted {
        var rendered: [UInt8]
        var warnings: [Diagnostic]
    }

    static func run(_ arguments: Arguments, in environment: Environment) throws(Failure) -> ExitStatus {
        try InputReader.checkStandardInputIsNamedOnce(in: arguments.operands)
        let pipeline = try Pipeline(
            environment.workspace, nouns: arguments.nouns(), includesInformal: arguments.has(.informal),
            explains: arguments.has(explain), readsComments: arguments.has(.comments))
        let filter = RequirementFilter(
            role: arguments.role, level: arguments.choice(level), section: arguments.value(section))
        let requestedThreads = try threadCount(arguments)
        let inputs = try inputs(arguments, in: environment)
        let threads = inputs.count == 1 ? 1 : requestedThreads ?? Cores.count
        let form = ExtractReport.Form(rawValue: arguments.format?.rawValue ?? "") ?? .text
        var progress = Progress(
            total: inputs.count, resultsGoToTerminal: !arguments.has(.output) && environment.standardOutput.isTerminal,
            in: environment)
        defer { progress.clear() }

        return try environment.withOutput(to: arguments.value(.output)) { output throws(Failure) in
            let report = ExtractReport(form: form, display: output.display, explains: arguments.has(explain))
            var (written, failed) = (0, 0)
            try OrderedWork<Result<Extracted, Failure>>.run(count: inputs.count, threads: threads) { index in
                Result { () throws(Failure) in
                    let path = try inputs[index].get()
                    let specification = try filter.apply(
                        to: pipeline.extract(from: pipeline.read(path), path: path), path: path)
                    if inputs.count == 1 { Heap.keepUntilExit(specification) }
                    return Extracted(
                        rendered: report.document(specification, path: path), warnings: specification.warnings)
                }
            } deliver: { index, result throws(Failure) in
                switch result {
                case .success(let extracted):
                    if !extracted.warnings.isEmpty { progress.clear() }
                    for warning in extracted.warnings {
                        try environment.workspace.report(warning, in: inputs[index].get())
                    }
                    try output.write(written == 0 ? report.opening : report.separator)
                    try output.write(extracted.rendered)
                    written += 1
                case .failure(let failure):
                    progress.clear()
                    // With nothing to show, nothing is written.
                    if written == 0 && index == inputs.count - 1 { throw failure }
                    environment.workspace.report(failure)
                    failed += 1
                }
                progress.show(done: index + 1)
                return !output.isClosed
            }
            try output.write(report.closing)
            return failed == 0 ? .done : .failed
        }
    }

    private static func threadCount(_ arguments: Arguments) throws(Failure) -> Int? {
        guard let value = arguments.value(jobs) else { return nil }
        guard let count = Int(value), (1...256).contains(count) else {
            throw .usage("--jobs takes a number from 1 to 256, not '\(value)'")
        }
        return count
    }

    /// The operands, with each folder's files in its place.
    private static func inputs(
        _ arguments: Arguments, in environment: Environment
    ) throws(Failure) -> [Result<String, Failure>] {
        let files = environment.files
        var inputs: [Result<String, Failure>] = []
        for operand in arguments.operands {
            guard !arguments.has(join), operand != "-", files.kind(of: operand) == .folder else {
                inputs.append(.success(operand))
                continue
            }
            switch Result(catching: { () throws(Failure) in try files.files(under: operand) }) {
            case .failure(let failure):
                inputs.append(.failure(failure))
            case .success(let found):
                let paths = try documents(among: found, result: arguments.value(.output), files: files)
                if paths.isEmpty { inputs.append(.failure(Failure(path: operand, "the folder holds no files"))) }
                inputs += paths.map { .success($0) }
            }
        }
        return inputs
    }

    /// `paths` without an earlier run's result, which is no document. A document in the result's place is an error.
    private static func documents(among paths: [String], result: String?, files: FileSystem) throws(Failure) -> [String]
    {
        guard let result, let identity = FileIdentity(result, in: files) else { return paths }
        let others = paths.filter { FileIdentity($0, in: files) != identity }
        if others.count < paths.count, !isResult(try files.readIfPresent(result) ?? []) {
            throw Failure(path: result, "the result would overwrite this input; give -o another file")
        }
        return others
    }

    /// Whether a file starts as this command's JSON or CSV does, or with the totals of its text and its Markdown.
    private static func isResult(_ bytes: [UInt8]) -> Bool {
        if bytes.isEmpty || ["{", "path,id,section,"].contains(where: { bytes.starts(with: $0.utf8) }) { return true }
        return bytes.prefix(8192).split(separator: .lineFeed).prefix(2).contains { line in
            [" requirement", " MUST, ", " SHOULD, ", " MAY"].allSatisfy { line.contains($0.utf8) }
        }
    }
}
