/// The names by which SwiftPM, and muster's earlier runs, know the parts of a package.
package enum SwiftPackage {
    package static var manifest: String { "Package.swift" }
    package static var formatConfiguration: String { ".swift-format" }
    package static var sourcesFolder: String { "Sources" }
    package static var testsFolder: String { "Tests" }

    package static func isSource(_ path: String) -> Bool { path.hasSuffix(".swift") }

    package static func isStubFile(_ name: String) -> Bool { name.hasSuffix("Tests.swift") }

    /// The files of types that every module has.
    package static func typeFiles(of module: String) -> [String] {
        PackageRenderer.sharedTypes.map { "\(module)\($0).swift" }
    }

    /// Whether `name` is one of those, or a role's checklist.
    package static func isTypeFile(_ name: String, of module: String) -> Bool {
        name.hasPrefix(module) && typeFiles(of: "").contains(where: name.hasSuffix)
    }

    /// The file whose presence shows that a module's types have been generated.
    package static func requirementsFile(of module: String) -> String { "\(module)Requirements.swift" }

    /// Only a project generates the recorded checklists.
    package static func isRecordedChecklist(_ name: String, of module: String) -> Bool {
        name.hasPrefix("\(module)Recorded")
    }
}
