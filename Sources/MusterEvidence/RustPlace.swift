/// Where a file of Rust stands among its package's binaries, by cargo's conventions.
struct RustPlace {
    enum Binary {
        /// The library or the program in `src`, whose name is in Cargo.toml.
        case main
        case named(String)
        /// Any that starts in this folder, since several can share a module such as `tests/common`.
        case any(folder: String)
    }

    var binary: Binary
    var modules: [String]

    /// Each file or folder directly in one of these is a binary.
    static let binaryFolders: Set<String> = ["tests", "benches", "examples"]

    /// - Parameter names: The path from the package's folder, without the file's extension.
    static func all(for names: [String]) -> [RustPlace] {
        func modules(after count: Int) -> [String] {
            let rest = Array(names.dropFirst(count))
            return rest == ["lib"] || rest == ["main"] || rest.last == "mod" ? rest.dropLast() : rest
        }
        if names.count > 2, names.starts(with: ["src", "bin"]) {
            return [RustPlace(binary: .named(names[2].asIdentifier), modules: modules(after: 3))]
        }
        guard names.count > 1, binaryFolders.contains(names[0]) else {
            return [RustPlace(binary: .main, modules: modules(after: names.count > 1 ? 1 : 0))]
        }
        let own = RustPlace(binary: .named(names[1].asIdentifier), modules: modules(after: 2))
        let shared = RustPlace(binary: .any(folder: names[0]), modules: modules(after: 1))
        return names.last == "mod" && names.count == 3 ? [shared] : [own, shared]
    }

    /// - Parameters:
    ///   - rootFile: The one that the binary starts from, where the report has it.
    ///   - targets: The names in Cargo.toml; none where that was not found.
    func admits(_ name: String, rootFile: String?, targets: [String]) -> Bool {
        switch binary {
        case .main:
            let isElsewhere = rootFile.map { Self.binaryFolders.contains(String($0.prefix { $0 != "/" })) } ?? false
            return !isElsewhere && (targets.isEmpty || targets.contains(name))
        // Cargo.toml can give it another name.
        case .named(let own): return name == own || (rootFile != nil && targets.contains(name) && modules.isEmpty)
        case .any(let folder): return rootFile?.hasPrefix(folder + "/") ?? (name != targets.first)
        }
    }
}
