import Mustache
import MusterModel
import MusterTemplates

/// The files that make a folder a Swift package. They are written once, and are the user's from then on.
package struct Manifest: Sendable {
    private let modules: [(name: String, layout: OutputLayout)]

    package init(modules: [(name: String, layout: OutputLayout)]) {
        self.modules = modules
    }

    package func source(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        // swift-format wants a comma after every element of a list, unless there is only one.
        func lines(_ elements: [String]) -> [String] { elements.count == 1 ? elements : elements.map { $0 + "," } }
        let libraries = modules.filter { $0.layout.sources != nil }.map(\.name)
        let data: TemplateValue = [
            "name": modules.first?.name, "modules": modules.map(\.name),
            "products": lines(libraries.map { ".library(name: \"\($0)\", targets: [\"\($0)\"])" }),
            "targets": lines(modules.flatMap(Self.targets)),
        ]
        return try templates.renderSwift("Package.swift", data)
    }

    /// A `.swift-format` under which the stubs and the manifest pass `swift format lint`.
    package static func formatConfiguration(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        try templates.renderSwift("swift-format.json", [:])
    }

    /// A module's entries in a manifest's `targets`.
    package static func targets(name: String, layout: OutputLayout) -> [String] {
        let standard = OutputLayout(name: name, folder: layout.folder)
        func path(_ folder: String, unless standard: String?) -> String {
            folder == standard ? "" : ", path: \"\(SwiftSource.escape(folder))\""
        }
        let library = layout.sources.map { ".target(name: \"\(name)\"\(path($0, unless: standard.sources)))" }
        let dependencies = library == nil ? "" : ", dependencies: [\"\(name)\"]"
        let tests = layout.tests.map {
            ".testTarget(name: \"\(name)Tests\"\(dependencies)\(path($0, unless: standard.tests)))"
        }
        return [library, tests].compactMap { $0 }
    }
}
