import Mustache
import MusterGeneration
import MusterModel
import MusterSystem
import MusterTemplates

/// Plans the generated files of one or more specifications, which may share a package.
struct Generator {
    struct Module {
        var status: SpecificationStatus
        var layout: OutputLayout
        var tests: TestInventory
    }

    /// What is known of the last time that a module was generated.
    enum Past {
        /// Outside a project, only the files can tell.
        case unknown
        /// Release 0.1.0 saved the project last, with this status.
        case unmarked(SpecificationStatus)
        /// It is new, or each of its files got the mark.
        case marked
    }

    private let modules: [Module]
    private var templates: TemplateFolder
    private let workspace: Workspace

    init(modules: [Module], templates: TemplateFolder, workspace: Workspace) {
        self.modules = modules
        self.templates = templates
        self.workspace = workspace
    }

    /// - Parameter past: Takes a module's name. It is asked only where a file without the mark is in the way.
    mutating func add(to plan: inout FilePlan, past: (String) -> Past = { _ in .unknown }) throws(Failure) {
        var newModules: Set<String> = []
        var projectFiles: Set<String> = []
        let disk = plan.files
        for module in modules {
            try addProjectFile(for: module, besides: &projectFiles, to: &plan)
            let rendered = try files(of: module)
            if !rendered.contains(where: { $0.policy == .regenerate && disk.kind(of: $0.path) != nil }) {
                newModules.insert(module.status.name)
            }
            var unmarked: Set<String>?
            for file in try rendered + leftovers(of: module, besides: rendered, on: disk) {
                try plan.add(file) { () throws(Failure) in
                    if unmarked == nil {
                        unmarked = try unmarkedOutput(of: module, rendered, past: past(module.status.name), on: disk)
                    }
                    return unmarked?.contains(file.path) == true
                }
            }
        }
        let packages = Dictionary(grouping: modules.filter { $0.layout.isSwift && $0.layout.hasManifest }) {
            disk.destination(of: $0.layout.folder)
        }
        for (_, members) in packages.sorted(by: { $0.key < $1.key }) {
            let folder = Path.normalized(members[0].layout.folder)
            try addManifest(in: folder, for: members.map { ($0.status.name, $0.layout) }, new: newModules, to: &plan)
        }
    }

    private mutating func files(of module: Module) throws(Failure) -> [RenderedFile] {
        let (layout, tests) = (module.layout, module.tests)
        let renderer = PackageRenderer(module.status, isSwift: layout.isSwift)
        let pack = try templates.pack(for: layout.language)
        // Nil is for the stubs. They take longest, so they start first, but they are written last.
        let parts: [PackageRenderer.Part?] = [nil] + PackageRenderer.Part.allCases
        let rendered = try templates.renderSideBySide(count: parts.count) { index, templates throws(TemplateError) in
            if let part = parts[index] {
                return try renderer.files(of: part, in: layout, &templates).map {
                    RenderedFile(Path.join(layout.folder, $0.path), $0.bytes, $0.policy)
                }
            }
            guard let pack, let folder = layout.tests else { return [] }
            let planner = StubPlanner(
                StubRenderer(renderer, pack: pack, testNames: tests.testNames, rule: tests.rule),
                folder: Path.normalized(Path.join(layout.folder, folder)), existing: tests.ownFiles)
            return try planner.files(tested: tests.tested, renamed: tests.renamedIDs, &templates)
        }
        return rendered.dropFirst().flatMap { $0 } + rendered[0]
    }

    /// Plans a go.mod or the like, where the stubs are in no project of their language yet.
    private mutating func addProjectFile(
        for module: Module, besides planned: inout Set<String>, to plan: inout FilePlan
    )
        throws(Failure)
    {
        let (layout, disk) = (module.layout, plan.files)
        guard layout.hasManifest, layout.tests != nil, !module.status.requirements.isEmpty,
            let pack = try templates.pack(for: layout.language), let file = pack.projectFile
        else { return }
        let path = Path.join(layout.folder, file.name)
        if let existing = try disk.contents(of: path) {
            guard let text = file.requiredText, !existing.contains(text.utf8), module.tests.ownFiles.isEmpty else {
                return
            }
            let message =
                "this file has no \(text), so nothing runs the stubs in this folder; "
                + "give them another with --out, or with \"folder\" in muster.json"
            return workspace.report(.warning(line: 1, message), in: path)
        }
        let folders = sequence(first: disk.destination(of: layout.folder)) { $0 == "/" ? nil : Path.folder(of: $0) }
        let places = folders.prefix(file.isInherited ? .max : 1).map { Path.join($0, file.name) }
        guard !places.contains(where: { planned.contains($0) || disk.kind(of: $0) != nil }) else { return }
        planned.formUnion(places.prefix(1))
        let bytes = try templates.render { templates throws(TemplateError) in
            try StubRenderer.projectFile(file, of: pack, for: module.status, &templates)
        }
        try plan.add(RenderedFile(path, bytes, .writeOnce))
    }

    /// The files of parties that the document no longer has, or that the module no longer covers.
    private func leftovers(
        of module: Module, besides rendered: [RenderedFile], on disk: FileSystem
    ) throws(Failure) -> [RenderedFile] {
        guard module.layout.isSwift, let folder = module.layout.sources.map({ Path.join(module.layout.folder, $0) })
        else { return [] }
        let current = Set(rendered.map(\.path))
        var paths: [String] = []
        for name in (try? disk.names(in: folder)) ?? [] where SwiftPackage.isTypeFile(name, of: module.status.name) {
            let path = Path.join(folder, name)
            guard !current.contains(path), disk.kind(of: path) == .file, let bytes = try disk.contents(of: path),
                GeneratedMark.isPresent(in: bytes)
            else { continue }
            paths += SwiftPackage.filesOfParty(withProtocol: name, bytes, of: module.status.name, in: module.layout)
        }
        return paths.map { Path.join(module.layout.folder, $0) }.filter { !current.contains($0) }
            .map { RenderedFile($0, [], .remove) }
    }

    /// The paths of the module's files that release 0.1.0 wrote without a mark.
    private mutating func unmarkedOutput(
        of module: Module, _ rendered: [RenderedFile], past: Past, on disk: FileSystem
    ) throws(Failure) -> Set<String> {
        var existing: [String: [UInt8]] = [:]
        for file in rendered where file.policy == .regenerate { existing[file.path] = try disk.contents(of: file.path) }
        let typeFiles = SwiftPackage.typeFiles(of: module.status.name)
        let types = existing.filter { typeFiles.contains(Path.name(of: $0.key)) }.values
        // The built-in templates have always written the mark, so a file without it is then someone's own.
        let hadOwnHeader = !types.isEmpty && !types.contains(where: GeneratedMark.isPresent)
        guard templates.hasOverrides || hadOwnHeader else { return [] }

        var earlier = module
        switch past {
        case .marked:
            return []
        case .unmarked(let status):
            earlier.status = status
        case .unknown:
            let wasGenerated = types.count == typeFiles.count
            guard wasGenerated, !existing.values.contains(where: GeneratedMark.wasAdded) else { return [] }
        }
        let builtIn = try TemplateFolder(nil, files: disk, in: workspace)
        var standard = Generator(modules: [], templates: builtIn, workspace: workspace)
        let known =
            try (rendered + files(of: earlier) + standard.files(of: earlier)).map(\.bytes)
            + module.tests.ownFiles.map(\.bytes)
        return UnmarkedOutput(existing: existing, known: known).recognised
    }

    private mutating func addManifest(
        in folder: String, for members: [(name: String, layout: OutputLayout)], new: Set<String>,
        to plan: inout FilePlan
    ) throws(Failure) {
        let path = Path.join(folder, SwiftPackage.manifest)
        let wanted = try templates.render(Manifest(modules: members).source)
        guard let existing = try plan.files.contents(of: path) else {
            // This goes first, so that a run that is killed between the two still writes both the next time.
            let configuration = try templates.render(Manifest.formatConfiguration)
            try plan.add(RenderedFile(Path.join(folder, SwiftPackage.formatConfiguration), configuration, .writeOnce))
            return try plan.add(RenderedFile(path, wanted, .writeOnce))
        }
        // If nobody has touched the manifest that was written for the earlier specifications, it can grow.
        for count in (1...members.count).reversed() {
            let version = try templates.render(Manifest(modules: Array(members.prefix(count))).source)
            if version.isSameText(as: existing) { return try plan.replace(path, holding: existing, with: wanted) }
        }
        for (name, layout) in members where new.contains(name) && !existing.contains("\"\(name)\"".utf8) {
            let targets = Manifest.targets(name: name, layout: layout).joined(separator: ", ")
            if !targets.isEmpty {
                workspace.report(
                    .warning(line: 1, "this file is yours, so add these targets to it: \(targets)"), in: path)
            }
        }
    }
}
