import MusterModel

/// The names by which SwiftPM, and muster's earlier runs, know the parts of a package.
package enum SwiftPackage {
    package static var manifest: String { "Package.swift" }
    package static var formatConfiguration: String { ".swift-format" }
    package static var sourcesFolder: String { "Sources" }
    package static var testsFolder: String { "Tests" }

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

    /// The files that a party had, if `name` and `bytes` are those of its protocol.
    package static func filesOfParty(
        withProtocol name: String, _ bytes: [UInt8], of module: String, in layout: OutputLayout
    ) -> [String] {
        let suffix = "Checklist.swift"
        guard name.hasPrefix(module), name.hasSuffix(suffix), let sources = layout.sources else { return [] }
        let title = name.dropFirst(module.count).dropLast(suffix.count)
        guard bytes.contains("protocol \(module)\(title)Checklist: \(module)Checklist".utf8) else { return [] }
        let id = String(title.flatMap { $0.isUppercase ? "-" + $0.lowercased() : String($0) }.drop { $0 == "-" })
        let types = [name, "\(module)Recorded\(title)\(suffix)"].map { "\(sources)/\($0)" }
        return types + (layout.checklists.map { ["\($0)/\(id).md"] } ?? [])
    }

    /// Only a project generates the recorded checklists.
    package static func isRecordedChecklist(_ name: String, of module: String) -> Bool {
        name.hasPrefix("\(module)Recorded")
    }
}
