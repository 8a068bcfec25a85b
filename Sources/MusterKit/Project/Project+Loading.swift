import MusterCodecs
import MusterGeneration
import MusterModel
import MusterReaders
import MusterSystem
import MusterTracking

extension Project {
    /// Reads a version of `entry`'s document, as it is configured.
    func load(_ operand: String, for entry: Configuration.Entry) throws(Failure) -> (
        specification: Specification, document: DocumentIdentity, bytes: [UInt8]
    ) {
        let loader = Pipeline(workspace, nouns: entry.nouns, readsComments: entry.readsComments)
        let bytes = try loader.read(operand)
        let specification = try loader.extract(from: bytes, path: operand)
        for warning in specification.warnings { workspace.report(warning, in: operand) }
        try GenerationLimits.check(specification.requirements, of: operand)
        let document = DocumentIdentity(
            name: specification.name, title: specification.title, file: Version.fileName(of: operand),
            sha256: SHA256.hex(of: bytes))
        return (specification, document, bytes)
    }

    /// The path from the project's folder to the file that `operand` names, if it is inside. Any other path would
    /// mean something else in the next checkout.
    func source(of operand: String) -> String? {
        guard operand != "-", workspace.files.kind(of: operand) == .file, let root = files.realPath(of: "."),
            let folder = workspace.files.realPath(of: Path.folder(of: operand))
        else { return nil }
        let (outer, inner) = (Path.components(of: root), Path.components(of: folder))
        guard inner.starts(with: outer) else { return nil }
        return (inner.dropFirst(outer.count) + [Path.name(of: operand)]).joined(separator: "/")
    }

    /// Warns of each document that was edited or replaced after it was locked, and counts them. The lock needs no
    /// file, so one that is gone is no cause.
    @discardableResult
    func reportOutdatedDocuments() throws(Failure) -> Int {
        var count = 0
        for tracker in try trackers() {
            guard let source = tracker.lock.source, files.kind(of: source) == .file,
                let bytes = try? files.read(source, limit: ReadingLimits.fileSize),
                !tracker.lock.document.isText(bytes)
            else { continue }
            let message =
                "this file has changed, and the project still follows its earlier text; "
                + "run 'muster update \(tracker.name) \(source)'"
            workspace.report(.warning(line: 1, message), in: source)
            count += 1
        }
        return count
    }
}

extension DocumentIdentity {
    /// Whether `bytes` are this document, with either kind of line ending.
    func isText(_ bytes: [UInt8]) -> Bool {
        SHA256.hex(of: bytes) == sha256 || SHA256.hex(of: bytes.withLineFeeds) == sha256
            || SHA256.hex(of: bytes.withCarriageReturns) == sha256
    }
}
