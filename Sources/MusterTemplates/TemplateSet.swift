import Mustache
import MusterModel

/// The built-in templates, and a user's overrides of them.
package struct TemplateSet {
    /// Every template's file name ends in this. Its name, here and in a partial's tag, is the rest.
    package static var fileExtension: String { ".mustache" }

    /// The name of a pack's description ends in this, after that of its language.
    package static var packEnding: String { ".pack.json" }

    /// The languages that have a built-in pack.
    package static var builtInLanguages: [String] { builtInNames.compactMap(language(describedIn:)) }

    package static func language(describedIn name: String) -> String? {
        name.hasSuffix(packEnding) ? String(name.dropLast(packEnding.count)) : nil
    }

    /// The file of a template, or of a pack's description.
    package static func fileName(of name: String) -> String { name.hasSuffix(packEnding) ? name : name + fileExtension }

    /// The other way round; nil for a file that is neither.
    package static func name(ofFile file: String) -> String? {
        file.hasSuffix(fileExtension)
            ? String(file.dropLast(fileExtension.count)) : file.hasSuffix(packEnding) ? file : nil
    }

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
