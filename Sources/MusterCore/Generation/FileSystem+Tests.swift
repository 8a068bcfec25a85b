import MusterGeneration
import MusterModel
import MusterSystem

extension FileSystem {
    /// The source files in a module's own folder of tests, and those elsewhere that may hold a test of it.
    func testFiles(for query: TestInventory.Query) throws(Failure) -> (own: [String], others: [String]) {
        let (layout, pack) = (query.layout, query.pack)
        let own = layout.tests.map { Path.normalized(Path.join(layout.folder, $0)) }
        let shared = Path.normalized(Path.join(layout.folder, SwiftPackage.testsFolder))
        let generated = pack.isSwift ? generatedModules(in: layout.folder).map { Path.join(shared, $0 + "Tests") } : []
        let foreign = query.foreignFolders.map(Path.normalized) + generated
        func sources(under folder: String?) throws(Failure) -> [String] {
            guard let folder, kind(of: folder) == .folder else { return [] }
            let excluded = (foreign + [own].compactMap { $0 }).filter { $0 != folder }
            return try filesThroughLinks(under: folder, excluding: excluded).filter(pack.isSource)
        }
        let ownFiles = try sources(under: own)
        if pack.isSwift {
            return (ownFiles, shared == own || foreign.contains(shared) ? [] : try sources(under: shared))
        }

        // A project's tests can be anywhere in it, whichever folder its stubs have.
        let isProject = query.rule != nil
        var visited = Set((foreign + [own].compactMap { $0 }).compactMap(realPath))
        let globs = pack.search.map(Glob.init(_:))
        var others: [String] = []
        func search(_ relative: String, in root: String) {
            let folder = Path.join(root, relative)
            // What cannot be listed holds no test that could be run.
            guard let real = realPath(of: folder), visited.insert(real).inserted, let names = try? names(in: folder)
            else {
                return
            }
            for name in names where !name.hasPrefix(".") && !pack.skippedFolders.contains(name) {
                let (inner, path) = (Path.join(relative, name), Path.join(folder, name))
                switch kind(of: path) {
                case .folder where !isSymbolicLink(path): search(inner, in: root)
                case .file where globs.contains { $0.matches(inner) }: others.append(path)
                default: break
                }
            }
        }
        for root in [Path.normalized(layout.folder)] + (isProject ? ["."] : []) { search(".", in: root) }
        return (ownFiles, others)
    }

    /// The modules that muster has generated into the package at `folder`, in the standard layout.
    func generatedModules(in folder: String) -> [String] {
        let sources = Path.join(folder, SwiftPackage.sourcesFolder)
        return ((try? names(in: sources)) ?? []).filter {
            kind(of: "\(sources)/\($0)/\(SwiftPackage.requirementsFile(of: $0))") == .file
        }
    }
}
