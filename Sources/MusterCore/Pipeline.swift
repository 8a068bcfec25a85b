import MusterDiff
import MusterExtraction
import MusterGeneration
import MusterModel
import MusterReaders
import MusterSystem

/// The way from a file to everything that muster says about it.
///
///     files ─ Readers → Document ─ Extraction → Specification ─┬──────────────────────┬─ Reports → text, HTML
///                                                              ├─ Diff → changes ─────┤
///     tests, their results ─ Evidence ─────────────────────────┴─ Tracking → status ──┴─ Generation → types, stubs
///
/// Each stage is a function from values to values, and knows no other stage. They meet here, and in `Project`, which
/// keeps a specification's status between runs.
package struct Pipeline: Sendable {
    let workspace: Workspace
    private let nouns: Nouns
    private let includesInformal: Bool
    private let extractor: Extractor
    private let readsComments: Bool

    /// - Parameter nouns: The user's own nouns for roles and parties.
    package init(
        _ workspace: Workspace, nouns: Nouns = [:], includesInformal: Bool = false, explains: Bool = false,
        readsComments: Bool = false
    ) {
        self.workspace = workspace
        self.nouns = nouns
        self.includesInformal = includesInformal
        self.readsComments = readsComments
        let vocabulary =
            nouns.isEmpty
            ? Vocabulary.standard
            : Vocabulary(adding: nouns.mapValues(\.roles), aliases: nouns.compactMapValues(\.party))
        extractor = Extractor(vocabulary: vocabulary, includesInformal: includesInformal, explains: explains)
    }

    /// With a project's settings too. The nouns that it has already outrank the project's.
    func adding(_ entry: Configuration.Entry) -> Pipeline {
        Pipeline(
            workspace, nouns: nouns.merging(entry.nouns) { own, _ in own },
            includesInformal: includesInformal || entry.includesInformal,
            readsComments: readsComments || entry.readsComments)
    }

    // MARK: One version

    /// A file, standard input or a folder, as it is or in a git revision.
    package func read(_ operand: String) throws(Failure) -> Source {
        if let folder = try FolderReader(workspace: workspace, limit: ReadingLimits.fileSize).read(operand) {
            return .folder(folder)
        }
        return .file(try InputReader(workspace: workspace, limit: ReadingLimits.fileSize).read(operand))
    }

    func document(from bytes: [UInt8]) throws(Diagnostic) -> Document {
        if let pdf = try Poppler.content(of: bytes, in: workspace) {
            return try DocumentReader.read(pdf, comments: readsComments)
        }
        return try DocumentReader.read(bytes, comments: readsComments)
    }

    /// Reports nothing, so it can run on any thread.
    package func extract(from source: Source, path: String) throws(Failure) -> Specification {
        try checkPartiesOfNouns(in: source, path: path)
        switch source {
        case .file(let bytes):
            return try Failure.locating(path) { () throws(Diagnostic) in try extractor.extract(document(from: bytes)) }
        case .folder(let folder):
            let joined = try join(folder, operand: path)
            do {
                var specification = try extractor.extract(joined.document)
                specification.place(by: joined.files, path: folder.path)
                return specification
            } catch {
                throw Failure(path: path, joined.files.placing(error, path: folder.path))
            }
        }
    }

    /// A slip of the pen would make a party that nobody's checklist knows. `gateway=gateway` makes one on purpose.
    private func checkPartiesOfNouns(in source: Source, path: String) throws(Failure) {
        let aliases = nouns.filter { $0.value.party != nil && $0.value.party != $0.key }
        guard !aliases.isEmpty else { return }
        let others = Pipeline(workspace, nouns: nouns.filter { aliases[$0.key] == nil }, readsComments: readsComments)
        _ = try others.extract(from: source, path: path).parties
            .audience(named: aliases.values.compactMap(\.party).sorted(), of: path)
    }

    /// Reads and extracts, and reports the document's warnings.
    package func load(_ operand: String) throws(Failure) -> Specification {
        let specification = try extract(from: read(operand), path: operand)
        for warning in specification.warnings { workspace.report(warning, in: operand) }
        return specification
    }

    /// Generates a package outside any project. With `isChecking`, it only plans.
    package func generate(
        from operand: String, _ target: StandalonePackage, isChecking: Bool
    ) throws(Failure) -> (status: SpecificationStatus, plan: FilePlan) {
        let specification = try load(operand)
        let audience = try specification.parties.audience(named: target.roles, of: operand)
        let status = SpecificationStatus(specification, name: target.name(for: specification), audience: audience)
        try GenerationLimits.check(status.requirements.map(\.requirement), of: operand)
        let plan = try target.plan(status, of: specification, in: workspace, isChecking: isChecking)
        if !isChecking { try plan.apply() }
        return (status, plan)
    }

    // MARK: Several versions

    /// - Parameter names: What to call the versions, in order, where their own names will not do.
    package func compare(
        _ old: String, _ new: String, named names: [String], role: String?
    ) throws(Failure) -> (comparison: Comparison, names: [String]) {
        let prepared = try loadVersions([old, new]) { Differ.Prepared($0) }
        Heap.keepUntilExit(prepared)
        let versions = prepared.map(\.specification)
        var comparison = Self.compare(prepared[0], prepared[1])
        if let role {
            let addressee = try VersionedAddressee(named: role, in: versions, path: new)
            comparison.narrow(to: addressee, checklists: versions.flatMap(\.checklists))
        }
        return (comparison, try Version.names(of: versions, from: [old, new], given: names))
    }

    package func history(
        of operands: [String], named names: [String], role: String?
    ) throws(Failure) -> (lineages: [Lineage], names: [String]) {
        var history = History(versionCount: operands.count)
        // Only their names and parties are needed afterwards.
        var versions: [Specification] = []
        try forEachVersion(operands, prepare: { Differ.Prepared($0) }) { prepared in
            history.add(prepared)
            versions.append(Specification(name: prepared.specification.name))
            versions[versions.count - 1].parties = prepared.specification.parties
        }
        var lineages = history.lineages
        if let role {
            let addressee = try VersionedAddressee(named: role, in: versions, path: operands.last)
            lineages.removeAll { !addressee.isConcerned(by: $0.versions) }
        }
        return (lineages, try Version.names(of: versions, from: operands, given: names))
    }

    /// Compares the requirements and the rest of the text side by side.
    static func compare(_ old: Differ.Prepared, _ new: Differ.Prepared) -> Comparison {
        enum Half {
            case requirements(Comparison)
            case text([TextChange]?)
        }
        var comparison = Comparison(changes: [])
        var textChanges: [TextChange]?
        OrderedWork<Half>.run(count: 2, threads: Cores.count) { index in
            // The text takes longer, so it goes to the thread that is running already.
            index == 0 ? .text(Differ.compareText(old, new)) : .requirements(Differ.compareRequirements(old, new))
        } deliver: { _, half in
            switch half {
            case .requirements(let found): comparison = found
            case .text(let found): textChanges = found
            }
            return true
        }
        comparison.add(textChanges: textChanges)
        return comparison
    }
}
