import MusterCodecs
import MusterModel

package enum ConfigurationFile: StoredFile {
    package static var name: String { "muster.json" }
    package static var formatVersion: Int { 2 }

    /// Version 1 is still written wherever it can say everything, so it is never due for a rewrite.
    package static func isEarlierVersion(_ bytes: [UInt8]) -> Bool { false }

    package static func decode(_ bytes: [UInt8]) throws(Diagnostic) -> Configuration {
        let root = try root(of: bytes)
        try root.allowKeys("formatVersion", "specs", "templates")
        var names: Set<String> = []
        let entries = try root.list("specs") { value throws(Diagnostic) in
            let entry = try entry(value)
            guard names.insert(entry.name.lowercased()).inserted else {
                throw value.error("two specifications are named '\(entry.name)'")
            }
            return entry
        }
        return Configuration(specifications: entries, templates: try root["templates"]?.string())
    }

    private static func entry(_ value: JSONValue) throws(Diagnostic) -> Configuration.Entry {
        try value.allowKeys("name", "roles", "parties", "nouns", "comments", "output")
        let name = try value.required("name").string()
        guard Configuration.isValid(name: name) else {
            throw try value.required("name").error("'\(name)' cannot name a specification; use letters and digits")
        }
        var entry = Configuration.Entry(name: name, output: OutputLayout(name: name, folder: "."))
        entry.roles = try value["roles"]?.roles() ?? []
        entry.parties = try value.strings("parties")
        for noun in try value["nouns"]?.members() ?? [] { entry.nouns[noun.key] = try noun.roles() }
        entry.readsComments = try value["comments"]?.bool() ?? false
        guard let output = value["output"] else { return entry }
        try output.allowKeys("folder", "manifest", "sources", "tests", "checklists", "reference")
        entry.output.folder = try output["folder"]?.string() ?? "."
        entry.output.hasManifest = try output["manifest"]?.bool() ?? true
        let parts = [
            ("sources", \OutputLayout.sources), ("tests", \.tests), ("checklists", \.checklists),
            ("reference", \.reference),
        ]
        for (key, part) in parts where output.member(key) != nil {
            let path = try output[key]?.string()
            guard path != "" else { throw output.error("'\(key)' is empty; give a path, or null to turn it off") }
            entry.output[keyPath: part] = path
        }
        return entry
    }

    package static func encode(_ configuration: Configuration) -> [UInt8] {
        document(version: configuration.specifications.contains { $0.readsComments || !$0.parties.isEmpty } ? 2 : 1) { writer in
            writer.array("specs", configuration.specifications) { writer, entry in
                writer.object { writer in
                    writer.member("name", entry.name)
                    writer.roles(entry.roles)
                    if !entry.parties.isEmpty { writer.member("parties", entry.parties) }
                    writer.dictionary("nouns", entry.nouns) { writer, roles in
                        writer.beginArray(.inline)
                        for role in roles.members { writer.string(role.rawValue) }
                        writer.endArray()
                    }
                    if entry.readsComments { writer.member("comments", true) }
                    writer.key("output")
                    writer.object {
                        $0.member("folder", entry.output.folder)
                        $0.member("manifest", entry.output.hasManifest)
                        $0.member("sources", entry.output.sources)
                        $0.member("tests", entry.output.tests)
                        $0.member("checklists", entry.output.checklists)
                        $0.member("reference", entry.output.reference)
                    }
                }
            }
            writer.memberIfPresent("templates", configuration.templates)
        }
    }
}
