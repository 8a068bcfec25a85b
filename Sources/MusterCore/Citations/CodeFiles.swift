import MusterModel
import MusterSystem

/// The files of a project that some globs name and that git does not ignore.
struct CodeFiles {
    /// In byte order of their names, each with the indices of the globs that name it.
    private(set) var found: [(path: String, globs: [Int])] = []
    private let workspace: Workspace
    private let files: FileSystem
    private let globs: [Glob]
    private let root: [String]
    /// The folders from the top of the git repository down to the project's.
    private var outerNames: [[UInt8]] = []

    /// - Parameter files: Its paths start at the project's folder.
    init(matching patterns: [String], in files: FileSystem, for workspace: Workspace) {
        self.workspace = workspace
        self.files = files
        globs = patterns.map { files.kind(of: $0) == .folder ? Glob(Path.join($0, "**")) : Glob($0) }
        root = Path.components(of: files.realPath(of: ".") ?? "")
        var rules = IgnoreRules()
        let folders = (0...root.count).map { "/" + root.prefix($0).joined(separator: "/") }
        if let top = folders.lastIndex(where: { files.kind(of: Path.join($0, ".git")) != nil }) {
            outerNames = root[top...].map { Array($0.utf8) }
            for (depth, folder) in folders[top...].dropLast().enumerated() { add(folder, depth: depth, to: &rules) }
        }
        walk(".", names: outerNames, rules: rules)
        // A link to a file that is read under its own name would count each citation twice.
        let paths = Set(found.map(\.path))
        found.removeAll { links[$0.path].map(paths.contains) == true }
    }

    /// For each link that was found, the path of its file.
    private var links: [String: String] = [:]

    private func add(_ folder: String, depth: Int, to rules: inout IgnoreRules) {
        let path = Path.join(folder, IgnoreRules.fileName)
        guard files.kind(of: path) == .file, !files.isSymbolicLink(path),
            let bytes = try? files.read(path, limit: 1 << 24)
        else { return }
        rules.add(bytes, depth: depth)
    }

    private mutating func walk(_ folder: String, names: [[UInt8]], rules outer: IgnoreRules) {
        let entries: [String]
        do {
            entries = try files.names(in: folder)
        } catch {
            return workspace.report(.warning(line: 1, "\(error.message), so it is not searched"), in: folder)
        }
        var rules = outer
        if entries.contains(IgnoreRules.fileName) { add(folder, depth: names.count, to: &rules) }
        for entry in entries where entry != ".git" {
            let (path, names) = (Path.join(folder, entry), names + [Array(entry.utf8)])
            let inProject = names.dropFirst(outerNames.count)
            switch files.kind(of: path) {
            case .folder:
                guard globs.contains(where: { $0.mayMatch(below: inProject) }), !rules.ignores(names, isFolder: true),
                    !files.isSymbolicLink(path)
                else { continue }
                walk(path, names: names, rules: rules)
            case .file:
                let matching = globs.indices.filter { globs[$0].matches(names: inProject) }
                guard !matching.isEmpty, !rules.ignores(names, isFolder: false) else { continue }
                if files.isSymbolicLink(path) {
                    let target = Path.components(of: files.realPath(of: path) ?? "")
                    guard target.starts(with: root) else { continue }
                    links[path] = target.dropFirst(root.count).joined(separator: "/")
                }
                found.append((path, matching))
            case .special, nil: continue
            }
        }
    }
}
