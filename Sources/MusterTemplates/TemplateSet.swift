import Mustache
import MusterModel

/// The built-in templates, and a user's overrides of them.
package struct TemplateSet {
    /// Every template's file name ends in this. Its name, here and in a partial's tag, is the rest.
    package static var fileExtension: String { ".mustache" }

    /// Where the built-in templates lie under Templates/. A user's may lie there too, or all in one folder.
    package static var folders: [String] { ["Reports", "Packs/swift"] }

    package static var builtInNames: [String] { BuiltInTemplates.all.map(\.name) }

    private var mustache: Mustache

    package init(overrides: [String: String] = [:]) {
        mustache = Mustache { overrides[$0] ?? Self.builtIn($0) }
    }

    package static func builtIn(_ name: String) -> String? {
        BuiltInTemplates.all.first { $0.name == name }?.source
    }

    /// The end of the template's name decides how `{{text}}` is escaped: as HTML, as Markdown, or else by `escape`.
    package mutating func render(
        _ name: String, _ data: TemplateValue, escape: @escaping (String) -> String = Printable.line
    ) throws(TemplateError) -> [UInt8] {
        if name.hasSuffix(".html") { return try mustache.render(name, with: data, escape: HTML.escape) }
        if name.hasSuffix(".md") { return try mustache.render(name, with: data, escape: Markdown.escape) }
        return try mustache.render(name, with: data, escape: escape)
    }
}
