internal import MusterCore
internal import MusterModel
internal import MusterSystem

/// One version of a document, with every requirement that muster finds in it.
///
/// The format is told from the content: RFC XML, Markdown, RFC text, HTML or PDF. Reading opens no URL, and no file but
/// those that were named.
///
/// A specification keeps the text that it was read from, since a comparison needs all of it. Two are equal where they
/// were read from the same text, under the same path and with the same options. That text is also encoded, and is read
/// again on decoding, so that two versions are never compared as different releases of muster saw them.
public struct Specification: Sendable {
    /// The path that it was read from, as it was given.
    public let path: String
    /// How it was read.
    public let options: Options
    /// Every requirement, in the document's order.
    public let requirements: [Requirement]
    /// The kinds of implementation that it addresses.
    public let parties: [Party]
    /// What may have gone wrong in the reading, such as a keyword in text that could not be read.
    public internal(set) var warnings: [MusterWarning]

    let source: Source
    let model: MusterModel.Specification

    /// The name that the document gives itself, such as `rfc8252`; empty where it has none.
    public var name: String { model.name }
    /// The document's title; empty where it has none.
    public var title: String { model.title }

    /// Reads a file.
    ///
    /// - Parameters:
    ///   - path: The file. Unlike on the command line, `-`, `REV:path` and globs have no special meaning.
    ///   - options: How to read it.
    public init(contentsOfFile path: String, options: Options = Options()) throws(MusterError) {
        let call = Call()
        let source = try MusterError.coded(.unreadableFile) { () throws(Failure) in
            try Source(file: path, in: call.workspace())
        }
        try self.init(source, path: path, options: options, in: call)
    }

    /// Reads the documents in and below a folder as one specification.
    ///
    /// - Parameters:
    ///   - path: The folder.
    ///   - glob: The files to read, relative to the folder and with `**` for any depth; nil for all its documents.
    ///   - options: How to read them.
    public init(contentsOfFolder path: String, matching glob: String? = nil, options: Options = Options())
        throws(MusterError)
    {
        let call = Call()
        let source = try MusterError.coded(.unreadableFile) { () throws(Failure) in
            try Source(folder: path, matching: glob, in: call.workspace())
        }
        try self.init(source, path: path, options: options, in: call)
    }

    /// Reads a document that is in memory.
    ///
    /// - Parameters:
    ///   - bytes: What a file would hold, such as Foundation's `Data`.
    ///   - path: What errors and warnings call it. It is not opened.
    ///   - options: How to read it.
    public init(bytes: some Sequence<UInt8>, path: String = "document", options: Options = Options())
        throws(MusterError)
    {
        try self.init(.file(Array(bytes)), path: path, options: options, in: Call())
    }

    /// Reads a document from a string.
    ///
    /// - Parameters:
    ///   - text: The document, in any format but PDF.
    ///   - path: What errors and warnings call it. It is not opened.
    ///   - options: How to read it.
    public init(text: String, path: String = "document", options: Options = Options()) throws(MusterError) {
        try self.init(bytes: text.utf8, path: path, options: options)
    }

    init(_ source: Source, path: String, options: Options, in call: Call) throws(MusterError) {
        let workspace = call.workspace()
        model = try OwnThread.run { () throws(MusterError) in
            try Self.extract(source, path: path, options: options, in: workspace)
        }
        for warning in model.warnings { workspace.report(warning, in: path) }
        (self.source, self.path, self.options) = (source, path, options)
        requirements = model.requirements.map { Requirement($0) }
        parties = model.parties.map(Party.init)
        warnings = call.warnings
    }

    private static func extract(_ source: Source, path: String, options: Options, in workspace: Workspace)
        throws(MusterError) -> MusterModel.Specification
    {
        let pipeline = Pipeline(
            workspace, nouns: try options.meanings(), includesInformal: options.includesInformal,
            readsComments: options.readsComments)
        do {
            return try pipeline.extract(from: source, path: path)
        } catch {
            // A noun can name a party that the document lacks, and then the document is not at fault.
            let plain = Pipeline(workspace, readsComments: options.readsComments)
            let blamesNouns = !options.nouns.isEmpty && (try? plain.extract(from: source, path: path)) != nil
            throw MusterError(blamesNouns ? .invalidArgument : .invalidDocument, error)
        }
    }

    /// The requirements that a role or a party has to read: all but those that are certainly someone else's.
    ///
    /// - Parameter audience: A role's word, such as `server`, or a party's id or name. A name that the document does not
    ///   know leaves nothing out, so that a slip loses no duty; ``party(named:)`` tells whether it knows one.
    public func requirements(for audience: String) -> [Requirement] {
        guard let addressee = Addressee(named: audience, among: model.parties) else { return requirements }
        return zip(requirements, model.requirements).filter { $1.concerns(addressee) }.map(\.0)
    }

    /// The party with that id or name, whatever the case, the hyphens and the number; nil where there is none.
    public func party(named name: String) -> Party? {
        model.parties.party(called: name).map(Party.init)
    }

    /// The changes to requirements since an earlier version, without those that are certainly as they were.
    ///
    /// A ``Comparison`` has those too, and the changes to figures, tables and prose.
    public func changes(since old: Specification) -> [Change] {
        Comparison(from: old, to: self).changes.filter {
            $0.kind != .unchanged || $0.isDoubtful || !$0.changedFigures.isEmpty
        }
    }
}
