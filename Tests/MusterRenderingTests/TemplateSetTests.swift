import Foundation
import MusterRendering
import Testing

struct TemplateSetTests {
    @Test func theBuiltInTemplatesAreThoseInTheTemplatesFolder() throws {
        let folder = URL(filePath: #filePath).appending(path: "../../../Templates").standardized
        let files = try FileManager.default.contentsOfDirectory(atPath: folder.path).filter {
            $0.hasSuffix(".mustache")
        }
        #expect(Set(files) == Set(TemplateSet.builtInNames.map { $0 + ".mustache" }), "run 'make templates'")
        for name in TemplateSet.builtInNames {
            let source = try String(contentsOf: folder.appending(path: name + ".mustache"), encoding: .utf8)
            let isCurrent = TemplateSet.builtIn(name) == source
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
