/// Where one specification's generated files go. Nil turns a part off.
package struct OutputLayout: Hashable, Sendable {
    /// The package's folder. The other paths start there.
    package var folder: String
    /// The name of a template pack, or `none`.
    package var language: String = "swift"
    package var hasManifest: Bool = true
    package var sources: String?
    package var tests: String?
    package var checklists: String? = "Checklists"
    package var reference: String? = "Requirements.md"

    /// The standard layout for the module `name`.
    package init(name: String, folder: String) {
        self.folder = folder
        sources = "Sources/\(name)"
        tests = "Tests/\(name)Tests"
    }

    /// The layout for a package whose checklists and reference are another module's.
    package init(name: String, joining folder: String) {
        self.init(name: name, folder: folder)
        checklists = "Checklists/\(name)"
        reference = "Requirements-\(name).md"
    }
}
