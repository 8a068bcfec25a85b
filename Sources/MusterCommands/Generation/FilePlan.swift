import MusterModel
import MusterRendering

/// The writes that bring the disk up to date. `--check` and `--dry-run` make the same plan, and do not apply it.
struct FilePlan {
    struct Step {
        enum Action: String {
            case create = "created"
            case update = "updated"
            case remove = "removed"
        }

        var path: String
        var action: Action
        var bytes: [UInt8]
        /// It holds people's work, and could not be made again.
        var isPrecious: Bool
    }

    let files: FileSystem
    private(set) var steps: [Step] = []
    private var claimed: Set<String> = []

    init(files: FileSystem) {
        self.files = files
    }

    /// Plans what `file`'s policy asks for, unless the disk is that way already.
    mutating func add(_ file: RenderedFile, isPrecious: Bool = false) throws(Failure) {
        let existing = try files.readIfPresent(file.path)
        var bytes = file.bytes
        var isPrecious = isPrecious
        switch file.policy {
        case .remove:
            guard let existing, Self.isMarked(existing), !claimed.contains(Path.normalized(file.path)) else { return }
            return steps.append(Step(path: file.path, action: .remove, bytes: [], isPrecious: false))
        case .writeOnce:
            guard existing == nil else { return }
        case .append(let header):
            var start = existing ?? []
            if !start.isEmpty, start.last != .lineFeed { start.append(.lineFeed) }
            if !start.has("import Testing", in: start.indices) { start += header }
            bytes = start + bytes
            isPrecious = existing != nil
        case .regenerate:
            break
        }
        guard claimed.insert(Path.normalized(file.path)).inserted else {
            throw Failure(path: file.path, "two outputs would be written here; give each its own place in muster.json")
        }
        // One specification may write the checklist that another, in the same folder, has no use for.
        steps.removeAll { $0.action == .remove && Path.normalized($0.path) == Path.normalized(file.path) }
        guard bytes != existing else { return }
        steps.append(
            Step(path: file.path, action: existing == nil ? .create : .update, bytes: bytes, isPrecious: isPrecious))
    }

    static func isMarked(_ bytes: [UInt8]) -> Bool {
        bytes.prefix(200).contains(RenderedFile.mark.utf8)
    }

    /// Writes every file beside its place before it renames the first, so that a full disk changes nothing. The
    /// renames keep the plan's order.
    func apply() throws(Failure) {
        var pending: [PendingFile] = []
        do {
            for folder in Set(steps.map { Path.folder(of: $0.path) }).sorted() {
                try files.createFolder(folder)
                try PendingFile.removeAbandoned(in: folder, of: files)
            }
            for step in steps where step.action != .remove {
                let file = try files.beginReplacing(step.path)
                pending.append(file)
                try file.write(step.bytes)
                try file.finish(isDurable: step.isPrecious)
            }
            for file in pending { try file.commit() }
        } catch {
            for file in pending { file.discard() }
            throw error
        }
        for step in steps where step.action == .remove { try files.remove(step.path) }
    }

    /// "3 files created, 1 updated".
    var summary: String {
        let counts = [Step.Action.create, .update, .remove].map { action in
            (steps.count { $0.action == action }, action)
        }
        let parts = counts.filter { $0.0 > 0 }.enumerated().map { index, part in
            "\(index == 0 ? counted(part.0, "file") : String(part.0)) \(part.1.rawValue)"
        }
        return parts.isEmpty ? "everything is up to date" : parts.joined(separator: ", ")
    }
}
