internal import MusterCore

extension Specification: Codable, Hashable {
    private enum CodingKeys: String, CodingKey {
        case path, name, title, parties, requirements, warnings, options, files
    }

    /// A file that was read. It has a path only in a folder, and bytes only where it is not plain UTF-8.
    private struct File: Codable {
        var path: String?
        var text: String?
        var bytes: [UInt8]?

        init(path: String?, content: [UInt8]) {
            self.path = path
            // Some decoders drop a byte order mark from a string.
            text = content.starts(with: "\u{FEFF}".utf8) ? nil : String(validating: content, as: UTF8.self)
            bytes = text == nil ? content : nil
        }

        var content: [UInt8] { text.map { Array($0.utf8) } ?? bytes ?? [] }
    }

    /// Reads the encoded text again, with the encoded options.
    public init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        let path = try container.decode(String.self, forKey: .path)
        let files = try container.decode([File].self, forKey: .files)
        let source: Source =
            files.count == 1 && files[0].path == nil
            ? .file(files[0].content) : Source(folder: path, files: files.map { ($0.path ?? "", $0.content) })
        try self.init(source, path: path, options: container.decode(Options.self, forKey: .options), in: Call())
        // Those about files that were skipped cannot be found again.
        warnings = try container.decode([MusterWarning].self, forKey: .warnings)
    }

    /// Encodes what was found, under the keys of `muster extract --format json`, and the text that it was found in.
    public func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: CodingKeys.self)
        try container.encode(path, forKey: .path)
        try container.encode(name, forKey: .name)
        try container.encode(title, forKey: .title)
        try container.encode(parties, forKey: .parties)
        try container.encode(requirements, forKey: .requirements)
        try container.encode(warnings, forKey: .warnings)
        try container.encode(options, forKey: .options)
        try container.encode(source.files.map { File(path: $0.path, content: $0.bytes) }, forKey: .files)
    }

    /// Whether both were read from the same text, in the same way and with the same warnings.
    public static func == (lhs: Specification, rhs: Specification) -> Bool {
        lhs.path == rhs.path && lhs.options == rhs.options && lhs.warnings == rhs.warnings
            && lhs.source.files.elementsEqual(rhs.source.files) { $0.path == $1.path && $0.bytes == $1.bytes }
    }

    /// Hashes the path, the options and the text.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(path)
        hasher.combine(options)
        for file in source.files { file.bytes.withUnsafeBytes { hasher.combine(bytes: $0) } }
    }
}
