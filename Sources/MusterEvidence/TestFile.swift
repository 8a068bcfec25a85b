import MusterModel

/// A file of tests, with what a runner would say of their place.
package struct TestFile: Sendable {
    /// A go.mod or a Cargo.toml.
    package struct Manifest: Sendable {
        /// How many folders deep it lies in the project.
        var depth: Int
        /// The Go module's path; or the names of a Rust package and its targets, as a binary spells them.
        var names: [String]

        package static func fileName(for language: TestResult.Language) -> String? {
            language == .go ? "go.mod" : language == .rust ? "Cargo.toml" : nil
        }

        package init(_ bytes: [UInt8], depth: Int, language: TestResult.Language) {
            self.depth = depth
            names = bytes.lineRanges().compactMap { line in
                let words = bytes[line].split { $0.isBlank || $0.isOne(of: "=\"'") }.map { bytes.string($0.indices) }
                guard words.count > 1, words[0] == (language == .go ? "module" : "name") else { return nil }
                return language == .go ? words[1] : words[1].asIdentifier
            }
        }
    }

    package let path: String
    package let tests: [DeclaredTest]
    let language: TestResult.Language
    private let manifest: Manifest?
    private let folders: [String]
    /// The file's name without its extension.
    private let stem: String

    /// - Parameter manifest: The nearest at or above the file's folder.
    package init(path: String, language: TestResult.Language, tests: [DeclaredTest], manifest: Manifest?) {
        self.path = path
        self.language = language
        self.tests = tests
        self.manifest = manifest
        let names = path.split(separator: "/")
        folders = names.dropLast().map(String.init)
        stem = String(names.last?.prefix { $0 != "." } ?? "")
    }

    /// Nil where `result` cannot be that of `test`. Otherwise, the more of the file's place it shows, the higher.
    func fit(of result: TestResult, named name: TestName, to test: DeclaredTest) -> Int? {
        guard result.language ?? language == language else { return nil }
        switch language {
        case .swift: return swiftFit(of: result, name.containers.texts + [name.function].texts, to: test)
        case .python: return pythonFit(of: (name.containers + name.modules + [name.function]).texts, to: test)
        case .go: return goFit(of: result, ([name.function] + name.subtests).texts, to: test)
        case .rust: return rustFit(of: result, (name.modules + [name.function]).texts, to: test)
        }
    }

    /// `Module.Suite.function`. The event stream has the file too.
    private func swiftFit(of result: TestResult, _ names: [String], to test: DeclaredTest) -> Int? {
        let own = names.dropFirst()
        guard test.kind == .test ? own.elementsEqual(test.names) : own.dropLast().starts(with: test.names) else {
            return nil
        }
        let isInModule = folders.contains { $0.asIdentifier == names[0] }
        if test.kind == .test, let file = result.file {
            if file.hasSuffix("/" + path) { return 3 }
            // It was built in another place, or the file is a link.
            guard file.hasSuffix("/\(stem).swift") else { return nil }
        }
        let isInTestTarget = folders.drop { $0 != "Tests" }.dropFirst().first?.hasSuffix("Tests") == true
        return isInModule ? 2 : isInTestTarget ? nil : 1
    }

    /// `folder.file.Class.function`, from pytest's root, which can lie above or below the project's folder.
    private func pythonFit(of names: [String], to test: DeclaredTest) -> Int? {
        let place = folders + [stem]
        return names.indices.dropFirst().compactMap { start -> Int? in
            let own = names[start...]
            guard test.kind == .test ? own.elementsEqual(test.names) : own.dropLast().starts(with: test.names) else {
                return nil
            }
            return Self.sharedEnding(of: names[..<start], and: place)
        }.max()
    }

    /// The package's path, and `Function/subtest`. Subtests whose names are computed can stand between those written out.
    private func goFit(of result: TestResult, _ names: [String], to test: DeclaredTest) -> Int? {
        guard test.kind == .method || names.first == test.names.first else { return nil }
        var rest = names.dropFirst(test.kind == .method ? 1 : 0)
        for name in test.names {
            // Go numbers the subtests that have one name.
            guard let found = rest.firstIndex(where: { $0 == name || $0.hasPrefix(name + "#") }) else { return nil }
            rest = rest[(found + 1)...]
        }
        let package = result.container.split(separator: "/").map(String.init)
        // `go test pot_test.go` knows no package.
        if package == ["command-line-arguments"] { return 0 }
        guard let manifest, let module = manifest.names.first else {
            return Self.sharedEnding(of: package[...], and: folders)
        }
        let isSame = result.container == ([module] + folders.dropFirst(manifest.depth)).joined(separator: "/")
        return isSame ? folders.count + 1 : nil
    }

    /// `module::function`, in a binary. nextest's container is `package`, `package::test` or `package::bin/name`.
    private func rustFit(of result: TestResult, _ names: [String], to test: DeclaredTest) -> Int? {
        let container = result.container.split { $0 == ":" || $0 == "/" }.map { String($0).asIdentifier }
        let targets = manifest?.names ?? []
        let isInPackage = container.count > 1 && targets.contains(container[0])
        return rustPlaces.compactMap { place -> Int? in
            // What follows the function is a case, as rstest makes them.
            guard names.starts(with: place.modules + test.names) else { return nil }
            guard let binary = container.last else { return 0 }
            guard place.admits(binary, rootFile: result.file, targets: targets) else { return nil }
            // A package's library and its program have one name.
            if let root = result.file, place.modules.isEmpty, !("/" + path).hasSuffix("/" + root) { return nil }
            return isInPackage ? 2 : 1
        }.max()
    }

    /// Where the file can stand in a crate, by cargo's conventions.
    private var rustPlaces: [RustPlace] {
        let conventional = folders.lastIndex(of: "src") ?? folders.lastIndex(where: RustPlace.binaryFolders.contains)
        return RustPlace.all(for: folders.dropFirst(manifest?.depth ?? conventional ?? folders.count) + [stem])
    }

    /// The length of the shorter, where it is the other's ending.
    private static func sharedEnding(of one: ArraySlice<String>, and other: [String]) -> Int? {
        zip(one.reversed(), other.reversed()).allSatisfy(==) ? min(one.count, other.count) : nil
    }
}

extension String {
    /// As cargo and SwiftPM make a module's name of a target's.
    var asIdentifier: String { String(map { $0 == "-" || $0 == " " ? "_" : $0 }) }
}

extension [TestName.Part] {
    var texts: [String] { map { String(decoding: $0, as: UTF8.self) } }
}
