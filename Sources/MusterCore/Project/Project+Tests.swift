import Mustache
import MusterGeneration
import MusterModel
import MusterStorage
import MusterSystem
import MusterTracking

extension Project {
    /// The tests and stubs of one specification.
    ///
    /// - Parameter templates: Nil where only a status is wanted.
    func tests(
        of entry: Configuration.Entry, _ tracker: Tracker, _ status: SpecificationStatus, templates: TemplateFolder?
    ) throws(Failure) -> TestInventory {
        let layout = entry.output
        // In other languages the search covers the whole project, and a status needs it only for orphans.
        guard layout.language != OutputLayout.noLanguage, layout.isSwift || templates != nil || !status.retired.isEmpty
        else { return TestInventory() }
        let needsOwnTemplates = !layout.isSwift || entry.stubsFollow && !status.retired.isEmpty
        let folder = needsOwnTemplates ? configuration.templates : nil
        var templates =
            if let templates { templates } else {
                try TemplateFolder(folder, files: files, in: workspace, isQuiet: true)
            }
        guard let pack = try templates.pack(for: layout.language, configuredIn: ConfigurationFile.name) else {
            return TestInventory()
        }
        var query = TestInventory.Query(
            module: entry.name, layout: layout, pack: pack, ids: tracker.knownIDs,
            rule: entry.stubsFollow ? .follow : .addOnly)
        query.foreignFolders = configuration.specifications.filter { $0.name != entry.name }.compactMap { other in
            other.output.tests.map { Path.join(other.output.folder, $0) }
        }
        let renamedIDs = tracker.renamedIDs
        var wordings: [RequirementID: [TrackedRequirement]]?
        query.releasedStubs = { id in
            guard pack.isSwift else { return [] }
            if wordings == nil {
                let statuses = [originalStatus(of: entry), status].compactMap { $0 }
                wordings = Dictionary(
                    grouping: statuses.flatMap { $0.requirements + $0.retired + $0.ignored }, by: \.id)
            }
            return (wordings?[renamedIDs[id] ?? id] ?? []).flatMap { tracked in
                // A template that fails is reported when the stubs are made.
                (try? templates.render { templates throws(TemplateError) in
                    try ReleasedStub.texts(for: tracked, named: id, in: status, &templates)
                }) ?? []
            }
        }
        var tests = try TestInventory(query, files: files)
        tests.follow(renamedIDs)
        return tests
    }

    /// Whether a project around keeps stubs in the layout's folder of tests.
    static func owns(testsOf layout: OutputLayout, in files: FileSystem) -> Bool {
        func place(_ layout: OutputLayout, in files: FileSystem) -> String? {
            layout.tests.map { files.destination(of: Path.join(layout.folder, $0)) }
        }
        guard let wanted = place(layout, in: files),
            let root = root(from: FileSystem(directory: files.resolve(layout.folder))),
            let bytes = try? root.readIfPresent(ConfigurationFile.name),
            let configuration = try? ConfigurationFile.decode(bytes)
        else { return false }
        return configuration.specifications.contains { place($0.output, in: root) == wanted }
    }
}
