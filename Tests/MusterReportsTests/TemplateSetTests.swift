import Foundation
import MusterTemplates
import Testing

struct TemplateSetTests {
    @Test func theBuiltInTemplatesAreThoseInTheTemplatesFolder() throws {
        let folder = URL(filePath: #filePath).appending(path: "../../../Templates").standardized
        let files = try FileManager.default.subpathsOfDirectory(atPath: folder.path).filter {
            TemplateSet.name(ofFile: $0) != nil
        }
        .map { folder.appending(path: $0) }
        let names = files.compactMap { TemplateSet.name(ofFile: $0.lastPathComponent) }
        #expect(names.sorted() == TemplateSet.builtInNames.sorted(), "run 'make templates'")
        for (name, file) in zip(names, files) {
            let isCurrent = try TemplateSet.builtIn(name) == String(contentsOf: file, encoding: .utf8)
            #expect(isCurrent, "\(name) has changed; run 'make templates'")
        }
    }

    /// Mustache renders a missing partial as nothing, so a slip would go unseen.
    @Test func everyPartialExists() throws {
        let sources = TemplateSet.builtInNames.compactMap(TemplateSet.builtIn).joined()
        let partials = sources.matches(of: /\{\{> ([^}]+)\}\}/).map { String($0.1) }
        #expect(!partials.isEmpty)
        #expect(Set(partials).subtracting(TemplateSet.builtInNames).isEmpty)
    }
}
