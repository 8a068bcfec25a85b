import Mustache
import MusterModel
import MusterRendering

/// Plans the generated files of one or more specifications, which may share a package.
struct Generator {
    struct Module {
        var status: SpecificationStatus
        var layout: OutputLayout
        var tests: TestInventory
    }

    private let modules: [Module]
    private var templates: TemplateFolder
    private let environment: Environment

    init(modules: [Module], templates: TemplateFolder, environment: Environment) {
        self.modules = modules
        self.templates = templates
        self.environment = environment
    }

    /// With `isChecking`, a file that is in the way counts as a difference and not as an error.
    mutating func add(to plan: inout FilePlan, isChecking: Bool = false) throws(Failure) {
        var newModules: Set<String> = []
        for module in modules {
            let rendered = try files(of: module)
            if try !isEstablished(rendered, files: plan.files) {
                newModules.insert(module.status.name)
                let obstacle = rendered.first { $0.policy == .regenerate && plan.files.kind(of: $0.path) != nil }
                if let obstacle, !isChecking {
                    throw Failure(
                        path: obstacle.path,
                        "muster did not write this file and would replace it; move it, or use another --out")
                }
            }
            for file in rendered { try plan.add(file) }
        }
        let packages = Dictionary(grouping: modules.filter(\.layout.hasManifest)) { Path.normalized($0.layout.folder) }
        for (folder, members) in packages.sorted(by: { $0.key < $1.key }) {
            try addManifest(in: folder, for: members.map { ($0.status.name, $0.layout) }, new: newModules, to: &plan)
        }
    }

    private mutating func files(of module: Module) throws(Failure) -> [RenderedFile] {
        let renderer = PackageRenderer(module.status)
        let tested = Set(module.tests.locations.keys)
        let files = try templates.render { templates throws(TemplateError) in
            try renderer.files(in: module.layout, tested: tested, &templates)
        }
        return files.compactMap { file in
            var file = file
            file.path = Path.join(module.layout.folder, file.path)
            // A module cannot have two files of one name, so stubs follow their file into a subfolder.
            if case .append = file.policy { file.path = module.tests.ownFiles[Path.name(of: file.path)] ?? file.path }
            return file.policy == .writeOnce && !module.tests.ownFiles.isEmpty ? nil : file
        }
    }

    /// Whether muster has generated this module here before. Until then, a file in its way is someone's own.
    private func isEstablished(_ rendered: [RenderedFile], files: FileSystem) throws(Failure) -> Bool {
        for file in rendered where file.policy == .regenerate {
            guard let existing = try files.readIfPresent(file.path) else { continue }
            if file.path.hasSuffix(".swift") || existing == file.bytes || FilePlan.isMarked(existing) { return true }
        }
        return false
    }

    private mutating func addManifest(
        in folder: String, for members: [(name: String, layout: OutputLayout)], new: Set<String>,
        to plan: inout FilePlan
    ) throws(Failure) {
        let path = Path.join(folder, "Package.swift")
        var versions: [[UInt8]] = []
        for count in 1...members.count {
            versions.append(try templates.render(Manifest(modules: Array(members.prefix(count))).source))
        }
        let wanted = RenderedFile(path, versions[members.count - 1], .regenerate)
        guard let existing = try plan.files.readIfPresent(path) else {
            try plan.add(wanted)
            let configuration = try templates.render(Manifest.formatConfiguration)
            return try plan.add(RenderedFile(Path.join(folder, ".swift-format"), configuration, .writeOnce))
        }
        // Nobody has touched the manifest that was written for the earlier specifications, so it can grow.
        if versions.contains(existing) { return try plan.add(wanted) }
        for (name, layout) in members where new.contains(name) && !existing.contains("\"\(name)\"".utf8) {
            let targets = Manifest.targets(name: name, layout: layout).joined(separator: ", ")
            if !targets.isEmpty {
                environment.report(
                    .warning(line: 1, "this file is yours, so add these targets to it: \(targets)"), in: path)
            }
        }
    }
}
