import MusterEvidence
import MusterGeneration
import MusterModel
import MusterSystem

/// The tests that are there for one module, wherever the user has moved them.
struct TestInventory {
    /// What to look for, and where.
    struct Query {
        var module: String
        var layout: OutputLayout
        var pack: Pack
        var ids: [RequirementID]
        /// Nil outside a project, where the notices of the files decide.
        var rule: StubRule?
        /// The test folders of other specifications, which may use the same ids.
        var foreignFolders: [String] = []
        /// What release 0.1.0 may have written as an id's stub.
        var releasedStubs: (RequirementID) -> [[UInt8]] = { _ in [] }
    }

    /// `path:line` of a test, for each id that has one. A stub that follows its requirement is none.
    private(set) var locations: [RequirementID: String] = [:]
    /// The ids whose test is an XCTest.
    private(set) var xcTests: Set<RequirementID> = []
    /// Tests in the module's own folder that are named like an id which is not known.
    private(set) var unknown: [(id: RequirementID, path: String, line: Int)] = []
    /// The source files in the module's own folder.
    private(set) var ownFiles: [StubFile] = []
    private(set) var rule: StubRule = .addOnly
    private(set) var testNames: [RequirementID: String] = [:]
    private(set) var renamedIDs: [RequirementID: RequirementID] = [:]
    /// The ids with a test of the very name that their stub has.
    private var exactlyNamed: Set<RequirementID> = []

    /// For a module that has no tests.
    init() {}

    init(_ query: Query, files: FileSystem) throws(Failure) {
        let (module, pack) = (query.module, query.pack)
        testNames = pack.testNames(for: query.ids)
        let (own, others) = try files.testFiles(for: query)
        for path in own {
            let bytes = try files.readIfPresent(path) ?? []
            ownFiles.append(StubFile(path: path, name: Path.name(of: path), bytes: bytes, module: module, pack: pack))
        }
        rule = query.rule ?? (ownFiles.contains { $0.rule == .addOnly } ? .addOnly : .follow)
        guard !own.isEmpty || !others.isEmpty else { return }

        var finder = Finder(pack: pack, ids: query.ids, names: testNames)
        for index in ownFiles.indices {
            var tests = finder.tests(in: ownFiles[index].bytes)
            ownFiles[index].lacksHeader = pack.isSwift && !TestDeclaration.importsTesting(in: ownFiles[index].bytes)
            if rule == .follow {
                ownFiles[index].findUntouched(
                    among: tests.map { ($0.ids.first, $0.line) }, module: module, pack: pack,
                    released: query.releasedStubs)
                let stubLines = Set(ownFiles[index].untouched.lazy.flatMap(\.lines))
                tests.removeAll { stubLines.contains($0.line - 1) }
            }
            add(tests, in: ownFiles[index].bytes, at: own[index], pack: pack)
            for test in tests where test.ids.isEmpty && test.name.utf8.contains(UInt8(ascii: "-")) {
                if let id = RequirementID(validating: test.name) { unknown.append((id, own[index], test.line)) }
            }
        }
        for path in others {
            let source = try files.readIfPresent(path) ?? []
            guard StubRule.module(namedIn: source) ?? module == module else { continue }
            add(finder.tests(in: source), in: source, at: path, pack: pack)
        }
    }

    /// The ids that need no stub. A name that is only like an id keeps a new stub away, but removes none.
    var tested: Set<RequirementID> {
        let stubbed = ownFiles.flatMap(\.untouched).compactMap(\.id).map { renamedIDs[$0] ?? $0 }
        return Set(locations.keys).subtracting(stubbed).union(exactlyNamed)
    }

    /// `path:line` of an id's test, or else of its stub.
    func location(of id: RequirementID) -> String? {
        locations[id]
            ?? ownFiles.lazy.compactMap { file in
                file.untouched.first { $0.id == id }.map { "\(file.path):\($0.lines.lowerBound + 1)" }
            }.first
    }

    /// Lets the test of an id that was renamed stand for the new one, which then needs no stub.
    mutating func follow(_ renamedIDs: [RequirementID: RequirementID]) {
        self.renamedIDs = renamedIDs
        for (old, new) in renamedIDs.sorted(by: { $0.key < $1.key }) {
            locations[new] = locations[new] ?? locations[old]
            if exactlyNamed.contains(old) { exactlyNamed.insert(new) }
        }
    }

    private mutating func add(_ tests: [Finder.Test], in source: [UInt8], at path: String, pack: Pack) {
        lazy var usesXCTest = pack.isSwift && TestDeclaration.imports("XCTest", in: source)
        for test in tests {
            if test.name.hasPrefix("test"), usesXCTest { xcTests.formUnion(test.ids) }
            if test.isExact { exactlyNamed.formUnion(test.ids) }
            for id in test.ids where locations[id] == nil { locations[id] = "\(path):\(test.line)" }
        }
    }
}

/// Ties the tests of a source file to ids.
private struct Finder {
    typealias Test = (name: String, line: Int, ids: [RequirementID], isExact: Bool)

    private let pack: Pack
    private let ids: [RequirementID]
    private let idsByName: [String: RequirementID]
    private lazy var matcher = TestNameMatcher(ids: ids)

    init(pack: Pack, ids: [RequirementID], names: [RequirementID: String]) {
        self.pack = pack
        self.ids = ids
        idsByName = Dictionary(names.map { ($1, $0) }, uniquingKeysWith: min)
    }

    mutating func tests(in source: [UInt8]) -> [Test] {
        let found =
            pack.isSwift ? TestDeclaration.all(in: source).map { ($0.name, $0.line) } : pack.syntax.tests(in: source)
        return found.map { name, line in
            idsByName[name].map { (name, line, [$0], true) } ?? (name, line, matcher.ids(namedBy: name), false)
        }
    }
}
