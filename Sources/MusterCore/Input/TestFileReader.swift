import MusterEvidence
import MusterModel
import MusterSystem

/// Reads the tests that a project's code declares, and the manifests that say how a runner names their places.
struct TestFileReader {
    private let files: FileSystem
    /// By the path where one could be. Nil where neither that folder nor one above it has one.
    private var manifests: [String: TestFile.Manifest?] = [:]

    /// - Parameter paths: All files of code. Those that cite nothing can still hold a test of a cited one's name.
    static func citedTests(among paths: [String], citations: [String: [CodeCitation]], in files: FileSystem)
        -> CitedTests
    {
        let citing = citations.values.joined().filter { $0.kind == .test && !$0.ids.isEmpty }
        let languages = Set(citing.map { DeclaredTest.language(of: $0.path) })
        var reader = TestFileReader(files: files)
        let testFiles = paths.compactMap { path -> TestFile? in
            // The search for citations has warned of a file that cannot be read.
            guard let language = DeclaredTest.language(of: path), languages.contains(language),
                let bytes = try? files.read(path, limit: CodeSearch.largestFile)
            else { return nil }
            let tests = DeclaredTest.all(in: bytes, at: path)
            guard !tests.isEmpty else { return nil }
            let manifest = reader.manifest(for: language, in: Array(Path.components(of: path).dropLast()))
            return TestFile(path: path, language: language, tests: tests, manifest: manifest)
        }
        return CitedTests(files: testFiles, citations: citations)
    }

    private mutating func manifest(for language: TestResult.Language, in folders: [String]) -> TestFile.Manifest? {
        guard let name = TestFile.Manifest.fileName(for: language) else { return nil }
        let path = (folders + [name]).joined(separator: "/")
        if let known = manifests[path] { return known }
        var found: TestFile.Manifest?
        if files.kind(of: path) == .file, let bytes = try? files.read(path, limit: CodeSearch.largestFile) {
            found = TestFile.Manifest(bytes, depth: folders.count, language: language)
        } else if !folders.isEmpty {
            found = manifest(for: language, in: folders.dropLast())
        }
        manifests[path] = .some(found)
        return found
    }
}
