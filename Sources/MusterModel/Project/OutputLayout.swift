/// Where one specification's generated files go. Nil turns a part off.
package struct OutputLayout: Hashable, Sendable {
    /// The language that has checklist types as well as stubs.
    package static var swift: String { "swift" }
    /// Stands for a language where no code is wanted.
    package static var noLanguage: String { "none" }

    /// The package's folder. The other paths start there.
    package var folder: String
    /// The name of a template pack, or `none`.
    package var language: String
    package var hasManifest: Bool
    package var sources: String?
    package var tests: String?
    package var checklists: String?
    package var reference: String?

    package var isSwift: Bool { language == Self.swift }

    /// The standard layout for the module `name`. Only Swift's is a whole package: any other goes into a repository
    /// that has a layout of its own, and so is kept to the stubs.
    package init(name: String, folder: String, language: String = Self.swift) {
        self.folder = folder
        self.language = language
        hasManifest = language != Self.noLanguage
        if isSwift {
            sources = "Sources/\(name)"
            tests = "Tests/\(name)Tests"
            addDocuments()
        } else if language != Self.noLanguage {
            tests = "tests/\(name.lowercased())_spec"
        }
    }

    /// Turns on the checklists and the reference.
    package mutating func addDocuments() {
        checklists = "Checklists"
        reference = "Requirements.md"
    }

    /// Moves the checklists and the reference of the module `name` out of the way of another module's.
    package mutating func makeRoom(as name: String) {
        checklists = checklists.map { _ in "Checklists/\(name)" }
        reference = reference.map { _ in "Requirements-\(name).md" }
    }
}
