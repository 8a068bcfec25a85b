import MusterGeneration
import MusterModel
import MusterSystem

/// The writes that bring the disk up to date. `--check` and `--dry-run` make the same plan, and do not apply it.
package struct FilePlan {
    package struct Step {
        package enum Action: String {
            case create = "created"
            case update = "updated"
            case remove = "removed"
        }

        package var path: String
        package var action: Action
        var bytes: [UInt8]
        /// It holds people's work, and could not be made again.
        var isPrecious: Bool
    }

    let files: FileSystem
    /// The plan is only to be compared with the disk, so a file of someone else's is a finding and no error.
    let isChecking: Bool
    /// With `isChecking`, the files that are in the way.
    package private(set) var obstacles: [String] = []
    /// Files that release 0.1.0 left without a mark. They go first, while the lock still vouches for them.
    private var adoptions: [Step] = []
    private var writes: [Step] = []
    private var removals: [(destination: String, step: Step)] = []
    private let protected: ProtectedFiles
    /// The destinations of all outputs, and the folders that those are in.
    private var claimed: Set<String> = []
    private var claimedFolders: Set<String> = []

    package static var obstacleMessage: String {
        "muster cannot tell that it wrote this file, and would replace it; move or delete it, or generate elsewhere"
    }

    init(files: FileSystem, sparing protected: ProtectedFiles, isChecking: Bool) {
        self.files = files
        self.protected = protected
        self.isChecking = isChecking
    }

    /// One specification may write the checklist that another, in the same folder, has no use for.
    package var steps: [Step] { adoptions + writes + removals.filter { !claimed.contains($0.destination) }.map(\.step) }

    /// Plans a stored file, which was read before and so is known to be muster's.
    mutating func store(_ bytes: [UInt8], as name: String) throws(Failure) {
        try claimPlace(of: name)
        let existing = try files.contents(of: name)
        writes += step(writing: bytes, to: name, over: existing, isPrecious: true)
    }

    /// Plans a file whose `existing` contents the caller has shown to be muster's.
    mutating func replace(_ path: String, holding existing: [UInt8]?, with bytes: [UInt8]) throws(Failure) {
        try claim(path)
        writes += step(writing: bytes, to: path, over: existing)
    }

    /// Plans what `file`'s policy asks for, unless the disk is that way already.
    ///
    /// - Parameter isEarlierOutput: Whether a file that has no mark is muster's all the same.
    mutating func add(_ file: RenderedFile, isEarlierOutput: () throws(Failure) -> Bool = { false }) throws(Failure) {
        switch file.policy {
        case .remove:
            guard files.kind(of: file.path) == .file, !files.isSymbolicLink(file.path),
                protected.victim(of: file.path, in: files) == nil,
                GeneratedMark.isPresent(in: try files.contents(of: file.path) ?? [])
            else { return }
            let step = Step(path: file.path, action: .remove, bytes: [], isPrecious: false)
            removals.append((files.destination(of: file.path), step))
        case .writeOnce:
            guard !files.isSymbolicLink(file.path), try files.contents(of: file.path) == nil else { return }
            try replace(file.path, holding: nil, with: file.bytes)
        case .edit(let existing):
            try claim(file.path)
            // The search for tests passes over what is hidden or is no plain file.
            guard try files.contents(of: file.path) == existing else {
                throw Failure(path: file.path, Self.obstacleMessage)
            }
            writes.append(
                Step(
                    path: file.path, action: existing == nil ? .create : .update, bytes: file.bytes,
                    isPrecious: existing != nil))
        case .discard(let existing):
            // Removing a link would leave the stubs in the file that it leads to.
            guard !files.isSymbolicLink(file.path) else {
                return try add(RenderedFile(file.path, file.bytes, .edit(existing)))
            }
            guard protected.victim(of: file.path, in: files) == nil else { return }
            let step = Step(path: file.path, action: .remove, bytes: [], isPrecious: false)
            removals.append((files.destination(of: file.path), step))
        case .regenerate:
            try claim(file.path)
            try regenerate(file, isEarlierOutput: isEarlierOutput)
        }
    }

    private mutating func regenerate(_ file: RenderedFile, isEarlierOutput: () throws(Failure) -> Bool) throws(Failure)
    {
        let existing = try files.contents(of: file.path)
        let write = step(writing: GeneratedMark.marking(file), to: file.path, over: existing)
        // A device, such as /dev/null, holds nothing that could be lost.
        guard let existing, !GeneratedMark.isPresent(in: existing), files.kind(of: file.path) != .special else {
            return writes += write
        }
        if existing.isSameText(as: file.bytes) {
            // Only the mark is missing, which is no reason for a check to fail.
            if !isChecking { adoptions += write }
        } else if try isEarlierOutput() {
            adoptions += write
        } else if isChecking {
            obstacles.append(file.path)
        } else {
            throw Failure(path: file.path, Self.obstacleMessage)
        }
    }

    /// No step where the file has that text already. A file keeps its line endings.
    private func step(writing bytes: [UInt8], to path: String, over existing: [UInt8]?, isPrecious: Bool = false)
        -> [Step]
    {
        if existing?.isSameText(as: bytes) == true { return [] }
        let action: Step.Action = existing == nil ? .create : .update
        return [Step(path: path, action: action, bytes: bytes.endingLines(like: existing), isPrecious: isPrecious)]
    }

    private mutating func claim(_ path: String) throws(Failure) {
        if let victim = protected.victim(of: path, in: files) {
            throw Failure(path: path, "a generated file would overwrite \(victim); give the output another place")
        }
        guard !files.isDanglingLink(path) else {
            throw Failure(path: path, "this link leads nowhere, and a generated file belongs here; mend or remove it")
        }
        try claimPlace(of: path)
    }

    private mutating func claimPlace(of path: String) throws(Failure) {
        let destination = files.destination(of: path)
        var isTaken = !claimed.insert(destination).inserted || claimedFolders.contains(destination)
        var folder = Path.folder(of: destination)
        while claimedFolders.insert(folder).inserted {
            if claimed.contains(folder) { isTaken = true }
            folder = Path.folder(of: folder)
        }
        if isTaken {
            throw Failure(path: path, "two outputs would be written here; give each its own place in muster.json")
        }
    }

    /// Writes every file beside its place before it renames the first, so that a full disk changes nothing. The
    /// renames keep the plan's order.
    func apply() throws(Failure) {
        let steps = steps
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
    package var summary: String {
        let counts = [Step.Action.create, .update, .remove].map { action in
            (steps.count { $0.action == action }, action)
        }
        let parts = counts.filter { $0.0 > 0 }.enumerated().map { index, part in
            "\(index == 0 ? counted(part.0, "file") : String(part.0)) \(part.1.rawValue)"
        }
        return parts.isEmpty ? "everything is up to date" : parts.joined(separator: ", ")
    }
}
