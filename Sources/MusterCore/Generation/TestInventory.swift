import MusterEvidence
import MusterGeneration
import MusterModel
import MusterSystem

/// The Swift tests that are there for one module, wherever in the package's tests the user has moved them.
struct TestInventory {
    /// `path:line` of a test, for each id that has one.
    private(set) var locations: [RequirementID: String] = [:]
    /// The ids whose test is an XCTest.
    private(set) var xcTests: Set<RequirementID> = []
    /// Tests in the module's own folder that are named like an id which is not known.
    private(set) var unknown: [(id: RequirementID, path: String, line: Int)] = []
    /// The Swift files in the module's own folder, by name.
    private(set) var ownFiles: [String: String] = [:]

    /// - Parameter foreignFolders: The test folders of other specifications, which may use the same ids.
    init(layout: OutputLayout, ids: [RequirementID], foreignFolders: [String], files: FileSystem) throws(Failure) {
        let own = layout.tests.map { Path.normalized(Path.join(layout.folder, $0)) }
        let shared = Path.normalized(Path.join(layout.folder, SwiftPackage.testsFolder))
        let generated = files.generatedModules(in: layout.folder).map { Path.join(shared, $0 + "Tests") }
        let foreign = foreignFolders.map(Path.normalized) + generated
        let matcher = TestNameMatcher(ids: ids)
        var seen: Set<String> = []
        for folder in [own, shared].compactMap({ $0 }) where files.kind(of: folder) == .folder {
            guard folder == own || !foreign.contains(folder) else { continue }
            let others = (foreign + [own].compactMap { $0 }).filter { $0 != folder }
            for path in try files.filesThroughLinks(under: folder, excluding: others)
            where SwiftPackage.isSource(path) && seen.insert(path).inserted {
                if folder == own { ownFiles[Path.name(of: path)] = path }
                let source = try files.readIfPresent(path) ?? []
                lazy var usesXCTest = TestDeclaration.imports("XCTest", in: source)
                for declaration in TestDeclaration.all(in: source) {
                    let ids = matcher.ids(namedBy: declaration.name)
                    if declaration.name.hasPrefix("test"), usesXCTest { xcTests.formUnion(ids) }
                    for id in ids where locations[id] == nil { locations[id] = "\(path):\(declaration.line)" }
                    if ids.isEmpty, folder == own, declaration.name.contains("-" as Character),
                        let id = RequirementID(validating: declaration.name)
                    {
                        unknown.append((id, path, declaration.line))
                    }
                }
            }
        }
    }

    /// Lets the test of an id that was renamed stand for the new one, which then needs no stub.
    mutating func follow(_ renamedIDs: [RequirementID: RequirementID]) {
        for (old, new) in renamedIDs.sorted(by: { $0.key < $1.key }) {
            locations[new] = locations[new] ?? locations[old]
        }
    }
}

extension FileSystem {
    /// The modules that muster has generated into the package at `folder`, in the standard layout.
    func generatedModules(in folder: String) -> [String] {
        let sources = Path.join(folder, SwiftPackage.sourcesFolder)
        return ((try? names(in: sources)) ?? []).filter {
            kind(of: "\(sources)/\($0)/\(SwiftPackage.requirementsFile(of: $0))") == .file
        }
    }
}
