import MusterGeneration
import MusterModel
import MusterSystem

/// Where and how to generate a package that no project tracks.
package struct StandalonePackage {
    /// The names of the roles and parties to cover; none for all.
    let roles: [String]
    private let folder: String
    private let name: String?
    private let language: String
    private let pack: Pack?
    private let templates: TemplateFolder

    /// - Parameter name: Nil to name the module after the document.
    package init(folder: String, name: String?, roles: [String], language: String?, templates: TemplateFolder)
        throws(Failure)
    {
        if let problem = name.flatMap(ModuleName.problem) { throw .usage(problem) }
        self.folder = folder
        self.name = name
        self.roles = roles
        self.language = language ?? OutputLayout.swift
        self.templates = templates
        pack = try templates.pack(for: self.language)
    }

    func name(for specification: Specification) -> String {
        name ?? [specification.name, specification.title].lazy.compactMap(ModuleName.derived).first ?? "Specification"
    }

    func plan(
        _ status: SpecificationStatus, of specification: Specification, in workspace: Workspace, isChecking: Bool
    ) throws(Failure) -> FilePlan {
        let (name, files) = (status.name, workspace.files)
        let layout = layout(of: name, files: files)
        if !isChecking, Self.isProjectModule(name, layout: layout, files: files) {
            throw Failure(
                path: folder,
                "\(name) here is a project's, and would lose its ids and answers; use 'muster update \(name) SPEC', or another --out"
            )
        }
        let ids = specification.requirements.map { RequirementID($0.id) }
        var tests = TestInventory()
        if let pack {
            tests = try TestInventory(.init(module: name, layout: layout, pack: pack, ids: ids), files: files)
        }
        var plan = FilePlan(files: files, sparing: templates.inputs, isChecking: isChecking)
        var generator = Generator(
            modules: [Generator.Module(status: status, layout: layout, tests: tests)], templates: templates,
            workspace: workspace)
        try generator.add(to: &plan)
        for (id, path, line) in tests.unknown {
            let message =
                "orphan test: no requirement has the id '\(id)'; a project ('muster init') keeps ids through rewording"
            workspace.report(.warning(line: line, message), in: path)
        }
        return plan
    }

    /// The first module in a package has the standard layout, and later ones keep out of its way.
    private func layout(of name: String, files: FileSystem) -> OutputLayout {
        var first = OutputLayout(name: name, folder: folder, language: language)
        first.tests = pack?.testsFolder(of: name) ?? first.tests
        first.addDocuments()
        var later = first
        later.makeRoom(as: name)
        let reference = first.reference.flatMap { try? files.contents(of: Path.join(folder, $0)) }
        let modules =
            reference.flatMap(GeneratedMark.module(namedIn:)).map { [$0] } ?? files.generatedModules(in: folder)
        let wasLater = later.reference.flatMap { files.kind(of: Path.join(folder, $0)) } != nil
        return wasLater || !(modules.isEmpty || modules.contains(name)) ? later : first
    }

    private static func isProjectModule(_ name: String, layout: OutputLayout, files: FileSystem) -> Bool {
        guard layout.isSwift else { return Project.owns(testsOf: layout, in: files) }
        guard let sources = layout.sources.map({ Path.join(layout.folder, $0) }),
            Project.root(from: FileSystem(directory: files.resolve(layout.folder))) != nil
        else { return false }
        return ((try? files.names(in: sources)) ?? []).contains { SwiftPackage.isRecordedChecklist($0, of: name) }
    }
}
