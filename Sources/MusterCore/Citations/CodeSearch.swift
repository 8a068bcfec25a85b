import MusterEvidence
import MusterGeneration
import MusterModel
import MusterStorage
import MusterSystem
import MusterTracking

/// The citations that a project's code holds, before they are tied to any version of a document.
struct CodeSearch {
    private struct CitingFile {
        var path: String
        var citations: [WrittenCitation]
        /// The names of the specifications that it is searched for.
        var readers: [String]
    }

    /// Of all files that were searched.
    private(set) var paths: [String] = []
    private var citingFiles: [CitingFile] = []
    private let entries: [Configuration.Entry]
    private let repository: Repository?

    /// No file of code is this large.
    static let largestFile: Int = 32 << 20

    init(_ project: Project) throws(Failure) {
        entries = project.configuration.specifications.filter { !$0.code.isEmpty }
        repository = project.configuration.repository
        guard !entries.isEmpty else { return }
        let (files, workspace) = (project.files, project.workspace)
        let globs = entries.flatMap { entry in entry.code.map { (pattern: $0, name: entry.name) } }
        let matched = CodeFiles(matching: globs.map(\.pattern), in: files, for: workspace).found
        let used = Set(matched.flatMap(\.globs))
        for pattern in Set(globs.indices.filter { !used.contains($0) }.map { globs[$0].pattern }).sorted() {
            let message = "\"code\" has '\(pattern)', which names no file, or only files that git ignores"
            workspace.report(.warning(line: 1, message), in: ConfigurationFile.name)
        }
        let own = Set(
            [ConfigurationFile.name, LockFile.name, AnswersFile.name]
                + (try project.trackers().compactMap(\.lock.source)))
        let found = matched.filter { !own.contains($0.path) }
        paths = found.map(\.path)
        let stubFolders = project.configuration.specifications.compactMap { entry in
            entry.output.tests.map { Path.normalized(Path.join(entry.output.folder, $0)) }
        }
        OrderedWork<Result<[WrittenCitation], SystemError>>.run(count: found.count, threads: Cores.count) { index in
            let path = found[index].path
            return Result { () throws(SystemError) in
                let bytes = try files.read(path, limit: Self.largestFile)
                return Self.citations(in: bytes, at: path, mayBeStub: stubFolders.contains(Path.folder(of: path)))
            }
        } deliver: { index, result in
            let (path, matching) = found[index]
            switch result {
            case .success(let citations) where citations.isEmpty: break
            case .success(let citations):
                citingFiles.append(
                    CitingFile(path: path, citations: citations, readers: matching.map { globs[$0].name }))
            case .failure(let error):
                workspace.report(.warning(line: 1, "this file is not searched for citations: \(error)"), in: path)
            }
            return true
        }
    }

    /// Every file that is searched passes through here, on any thread.
    ///
    /// - Parameter mayBeStub: A stub quotes its requirement, which shows nothing about the code.
    private static func citations(in input: [UInt8], at path: String, mayBeStub: Bool) -> [WrittenCitation] {
        let isUTF16 = input.starts(with: [0xFF, 0xFE]) || input.starts(with: [0xFE, 0xFF])
        let bytes = isUTF16 ? UnicodeInput(input).bytes : input
        // This is how git tells a binary file.
        guard bytes.find("\0", in: bytes.indices.prefix(8000)) == nil else { return [] }
        let citations = WrittenCitation.all(in: bytes, path: path, readsOrdinary: !mayBeStub)
        return citations.isEmpty || GeneratedMark.isPresent(in: bytes) || TestReport.isRunnerOutput(bytes, at: path)
            ? [] : citations.markingTests(in: bytes, at: path)
    }

    /// The citations as tied to the locks of `trackers`.
    func linked(to trackers: [Tracker]) -> CitationLinker {
        let specifications = trackers.compactMap { tracker in
            entries.first { $0.name == tracker.name }.map { entry in
                CitedSpecification(
                    name: tracker.name, lock: tracker.lock, currentIDs: tracker.currentIDs,
                    renamedIDs: tracker.renamedIDs, otherNames: entry.citedAs)
            }
        }
        var linker = CitationLinker(specifications, repository: repository)
        for file in citingFiles { linker.add(file.citations, at: file.path, for: file.readers) }
        return linker
    }
}
