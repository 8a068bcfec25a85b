import MusterModel

/// The forms that a result can take. Each command offers some of them.
enum Format: String, Sendable {
    case text, json, csv, markdown, html, xlsx, annotated

    /// The one that a file of this name is expected to hold.
    init?(ofFile path: String) {
        let extensions: [String: Format] = [
            "txt": .text, "json": .json, "csv": .csv, "md": .markdown, "markdown": .markdown, "html": .html,
            "htm": .html, "xlsx": .xlsx,
        ]
        guard let dot = path.lastIndex(of: "."), let format = extensions[path[dot...].dropFirst().lowercased()] else {
            return nil
        }
        self = format
    }
}

extension Option {
    static var output: Option {
        Option(name: "--output", shortName: "-o", value: ("FILE", .file), help: "write the result to FILE")
    }

    /// The first of `formats` is the default.
    static func format(_ formats: Format...) -> Option {
        .choice("--format", formats, help: "the form of the result (default: \(formats.first?.rawValue ?? ""))")
    }

    static var testResults: Option {
        .value(
            "--tests", "FILE", .file, isRepeatable: true,
            help: "test results: Swift Testing's event stream, JUnit XML, go test -json or cargo test")
    }

    static var versionName: Option {
        .value("--as", "VERSION", help: "a short name for this version (default: its own, or its file's)")
    }

    /// `--as`, once for each version that a command reads.
    static var versionNames: Option {
        .value("--as", "VERSION", isRepeatable: true, help: "a short name for each version in turn")
    }

    /// A party's name is known only once the document is read, so any word passes here.
    static func role(help: String, isRepeatable: Bool = false) -> Option {
        .value(
            "--role", "WHO", .suggestion(Role.allCases.map(\.rawValue)), isRepeatable: isRepeatable,
            help: "client, server, intermediary, other or a party: " + help)
    }
}

extension Operand {
    static func specification(_ name: String = "SPEC", count: Count = .one) -> Operand {
        Operand(
            name, .file, count: count,
            help: "a file, a folder or a quoted glob, - for standard input, or REV:path in git")
    }
}

extension Arguments {
    var format: Format? { choice(.format()) }
    var role: String? { value(.role(help: "")) }
    var roles: [String] { values(.role(help: "")) }
}
