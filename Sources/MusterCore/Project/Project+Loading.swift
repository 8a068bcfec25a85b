import MusterCodecs
import MusterGeneration
import MusterModel
import MusterSystem
import MusterTracking

extension Project {
    /// Reads a version of `entry`'s document, as it is configured.
    func load(_ operand: String, for entry: Configuration.Entry) throws(Failure) -> (
        specification: Specification, document: DocumentIdentity, bytes: [UInt8]
    ) {
        let loader = Pipeline(
            workspace, nouns: entry.nouns, includesInformal: entry.includesInformal, readsComments: entry.readsComments)
        let source = try loader.read(operand)
        let bytes = source.bytes
        let specification = try loader.extract(from: source, path: operand)
        for warning in specification.warnings { workspace.report(warning, in: operand) }
        try GenerationLimits.check(specification.requirements, of: operand)
        var document = DocumentIdentity(
            name: specification.name, title: specification.title, file: Version.fileName(of: operand),
            sha256: SHA256.hex(of: bytes))
        document.isPaged = specification.document?.isPaged ?? false
        return (specification, document, bytes)
    }

    /// The path from the project's folder to the file that `operand` names, if it is inside. Any other path would
    /// mean something else in the next checkout.
    func source(of operand: String) -> String? {
        let kind = workspace.files.kind(of: operand)
        // A file keeps its own name, though it may be a link to one elsewhere.
        let (place, rest) =
            kind == .file ? (Path.folder(of: operand), Path.name(of: operand)) : FolderReader.split(operand)
        guard operand != "-", kind != .special, kind != nil || rest != nil, let root = files.realPath(of: "."),
            let folder = workspace.files.realPath(of: place.isEmpty ? "." : place)
        else { return nil }
        let (outer, inner) = (Path.components(of: root), Path.components(of: folder))
        guard inner.starts(with: outer) else { return nil }
        return Path.normalized((inner.dropFirst(outer.count) + [rest ?? "."]).joined(separator: "/"))
    }

    /// Warns of each document that was edited or replaced after it was locked, and counts them. The lock needs no
    /// file, so one that is gone is no cause.
    @discardableResult
    func reportOutdatedDocuments(among names: [String] = []) throws(Failure) -> Int {
        var count = 0
        var atRoot = workspace
        (atRoot.files, atRoot.result) = (files, nil)
        for tracker in try trackers() where names.isEmpty || names.contains(tracker.name) {
            guard let source = tracker.lock.source, files.kind(of: source) != .special,
                files.kind(of: source) != nil || Glob.isPattern(source),
                let bytes = try? Pipeline(atRoot).read(source).bytes,
                !tracker.lock.document.isText(bytes)
            else { continue }
            let message =
                "this \(files.kind(of: source) == .file ? "file" : "folder") has changed, and the project still follows its earlier text; "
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
