import MusterModel
import MusterSystem

/// Gets the files that a folder, a glob or `REV:folder` names.
struct FolderReader: Sendable {
    let workspace: Workspace
    /// The most bytes that the files may have together.
    let limit: Int

    /// Nil where `operand` names a single file, or nothing.
    func read(_ operand: String) throws(Failure) -> Source.Folder? {
        let files = workspace.files
        guard operand != "-" else { return nil }
        if let kind = files.kind(of: operand) {
            return kind == .folder ? try readFromDisk(operand, matching: nil) : nil
        }
        if let object = GitObject(operand) {
            let (folder, glob) = Self.split(object.path)
            return try readFromGit(GitObject(revision: object.revision, path: folder), matching: glob)
        }
        let (folder, glob) = Self.split(operand)
        guard let glob, files.kind(of: folder.isEmpty ? "." : folder) == .folder else { return nil }
        return try readFromDisk(folder.isEmpty ? "." : folder, matching: glob)
    }

    /// Parts `spec/parts/*.md` before the first name that has a wildcard.
    static func split(_ path: String) -> (folder: String, glob: String?) {
        let names = path.split(separator: "/", omittingEmptySubsequences: false).map(String.init)
        guard let first = names.firstIndex(where: Glob.isPattern) else { return (path, nil) }
        return (names[..<first].joined(separator: "/"), names[first...].joined(separator: "/"))
    }

    func readFromDisk(_ location: String, matching glob: String?) throws(Failure) -> Source.Folder {
        let inside = FileSystem(directory: workspace.files.resolve(location))
        let root = Path.components(of: inside.realPath(of: ".") ?? location)
        var folder = Source.Folder(location: location)
        var (size, seen) = (0, Set<String>())
        var protected = ProtectedFiles()
        let paths = chosen(from: try inside.files(under: "."), by: glob)
        // Links come last, so that a file which is there under two names goes by its own.
        for path in paths.filter({ !inside.isSymbolicLink($0) }) + paths.filter(inside.isSymbolicLink) {
            let real = inside.realPath(of: path)
            if let real, !Path.components(of: real).starts(with: root) {
                workspace.report(
                    .warning(line: 1, "this link leads out of the folder, so it is not read"), in: folder.path(of: path)
                )
                continue
            }
            guard seen.insert(real ?? path).inserted else { continue }
            let bytes = try InputReader(workspace: workspace, limit: limit).read(folder.path(of: path))
            size += bytes.count
            guard size <= limit else { throw tooLarge(location) }
            guard !FolderContents.isNoSource(bytes) else { continue }
            if glob == nil, skipsAsPaperwork(path, bytes, in: folder) { continue }
            protected.add(path, in: inside)
            folder.files.append((path, bytes))
        }
        try workspace.checkResult(spares: protected)
        let contents = Dictionary(folder.files.map { ($0.path, $0.bytes) }) { first, _ in first }
        folder.files = paths.compactMap { path in contents[path].map { (path, $0) } }
        return folder
    }

    private func readFromGit(_ object: GitObject, matching glob: String?) throws(Failure) -> Source.Folder? {
        guard let entries = try object.filesOfFolder(limit: limit, in: workspace) else { return nil }
        let wanted = chosen(from: Array(entries.keys), by: glob).compactMap { path in entries[path].map { (path, $0) } }
        guard wanted.reduce(0, { $0 + $1.1.size }) <= limit else { throw tooLarge(object.name) }
        let contents = try object.contents(of: wanted.map(\.1), limit: limit, in: workspace)
        let files = zip(wanted, contents).map { (path: $0.0, bytes: $1) }.filter {
            !FolderContents.isNoSource($0.bytes)
        }
        var folder = Source.Folder(location: object.name)
        folder.files = files.filter { glob != nil || !skipsAsPaperwork($0.path, $0.bytes, in: folder) }
        return folder
    }

    /// Warns where rules are skipped with the file.
    private func skipsAsPaperwork(_ path: String, _ bytes: [UInt8], in folder: Source.Folder) -> Bool {
        guard FolderContents.isPaperwork(path) else { return false }
        if FolderContents.hasRules(bytes) {
            workspace.report(
                .warning(line: 1, "this file is skipped as a repository's paperwork; a glob that matches it reads it"),
                in: folder.path(of: path))
        }
        return true
    }

    private func chosen(from paths: [String], by pattern: String?) -> [String] {
        let glob = pattern.map(Glob.init(_:))
        return FolderContents.inReadingOrder(
            paths.filter { path in
                let isHidden = Path.components(of: path).contains { $0.hasPrefix(".") }
                let isSpelledOut = pattern.map { Path.name(of: $0).hasPrefix(Path.name(of: path).prefix { $0 != "." }) }
                let isPaperwork =
                    FolderContents.isPaperwork(path) && !FolderContents.mayBeChapter(path) && isSpelledOut != true
                let isSkipped = isHidden || FolderContents.isOtherKind(path) || isPaperwork
                return !isSkipped && glob?.matches(path) != false
            })
    }

    private func tooLarge(_ location: String) -> Failure {
        Failure(
            path: location,
            "the folder's documents come to more than the limit of \(limit >> 20) MiB; narrow it with a glob")
    }
}
