import MusterCodecs
import MusterModel

package enum ConfigurationFile: StoredFile {
    package static var name: String { "muster.json" }
    package static var formatVersion: Int { 2 }

    /// Version 1 is still written wherever it can say everything, so it is never due for a rewrite.
    package static func isEarlierVersion(_ bytes: [UInt8]) -> Bool { false }

    package static func decode(_ bytes: [UInt8]) throws(Diagnostic) -> Configuration {
        let root = try root(of: bytes)
        try root.allowKeys("formatVersion", "product", "repository", "specs", "templates")
        var names: Set<String> = []
        let entries = try root.list("specs") { value throws(Diagnostic) in
            let entry = try entry(value)
            guard names.insert(entry.name.lowercased()).inserted else {
                throw value.error("two specifications are named '\(entry.name)'")
            }
            return entry
        }
        var configuration = Configuration(specifications: entries, templates: try root["templates"]?.string())
        if let product = root["product"] {
            try product.allowKeys("name", "version")
            configuration.product = Product(
                name: try product["name"]?.string(), version: try product["version"]?.string())
        }
        if let value = root["repository"] {
            guard let repository = Repository(try value.string()) else {
                throw value.error("'repository' has to be an address that starts with https:// or http://")
            }
            configuration.repository = repository
        }
        return configuration
    }

    private static func entry(_ value: JSONValue) throws(Diagnostic) -> Configuration.Entry {
        try value.allowKeys(
            "name", "roles", "parties", "nouns", "comments", "informal", "code", "citedAs", "exactTestNames",
            "stubsFollow",
            "output")
        let name = try value.required("name").string()
        guard Configuration.isValid(name: name) else {
            throw try value.required("name").error("'\(name)' cannot name a specification; use letters and digits")
        }
        var entry = Configuration.Entry(name: name, output: OutputLayout(name: name, folder: "."))
        entry.roles = try value["roles"]?.roles() ?? []
        entry.parties = try value.strings("parties")
        for noun in try value["nouns"]?.members() ?? [] { entry.nouns[noun.key] = try meaning(noun) }
        entry.readsComments = try value["comments"]?.bool() ?? false
        entry.includesInformal = try value["informal"]?.bool() ?? false
        entry.code = try value.list("code") { glob throws(Diagnostic) in
            if let problem = Configuration.problem(withCode: try glob.string()) { throw glob.error(problem) }
            return try glob.string()
        }
        entry.citedAs = try value.strings("citedAs")
        entry.hasExactTestNames = try value["exactTestNames"]?.bool() ?? false
        entry.stubsFollow = try value["stubsFollow"]?.bool() ?? false
        guard let output = value["output"] else { return entry }
        try output.allowKeys("folder", "language", "manifest", "sources", "tests", "checklists", "reference")
        entry.output = OutputLayout(
            name: name, folder: try output["folder"]?.string() ?? ".",
            language: try output["language"]?.string() ?? OutputLayout.swift)
        entry.output.hasManifest = try output["manifest"]?.bool() ?? entry.output.hasManifest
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

    private static func meaning(_ value: JSONValue) throws(Diagnostic) -> NounMeaning {
        var elements = [value]
        if case .array(let list) = value.content { elements = list }
        guard let meaning = NounMeaning(names: try elements.map { name throws(Diagnostic) in try name.string() }) else {
            throw value.error("'\(value.key)' cannot be a name for two parties")
        }
        return meaning
    }

    package static func encode(_ configuration: Configuration) -> [UInt8] {
        let hasNewKeys = configuration.specifications.contains {
            $0.readsComments || !$0.parties.isEmpty || $0.includesInformal
                || $0.nouns.values.contains { $0.party != nil } || !$0.code.isEmpty || !$0.citedAs.isEmpty
                || $0.hasExactTestNames
                || $0.stubsFollow || $0.output.language != "swift"
        }
        let isBeyondFirstVersion = hasNewKeys || configuration.product.label != nil || configuration.repository != nil
        return document(version: isBeyondFirstVersion ? 2 : 1) { writer in
            if configuration.product.label != nil {
                writer.key("product")
                writer.object(.inline) {
                    $0.memberIfPresent("name", configuration.product.name)
                    $0.memberIfPresent("version", configuration.product.version)
                }
            }
            writer.memberIfPresent("repository", configuration.repository?.address)
            writer.array("specs", configuration.specifications) { writer, entry in
                writer.object { writer in
                    writer.member("name", entry.name)
                    writer.roles(entry.roles)
                    if !entry.parties.isEmpty { writer.member("parties", entry.parties) }
                    writer.dictionary("nouns", entry.nouns) { writer, meaning in
                        writer.beginArray(.inline)
                        for name in meaning.names { writer.string(name) }
                        writer.endArray()
                    }
                    if entry.readsComments { writer.member("comments", true) }
                    if entry.includesInformal { writer.member("informal", true) }
                    if !entry.code.isEmpty { writer.member("code", entry.code) }
                    if !entry.citedAs.isEmpty { writer.member("citedAs", entry.citedAs) }
                    if entry.hasExactTestNames { writer.member("exactTestNames", true) }
                    if entry.stubsFollow { writer.member("stubsFollow", true) }
                    writer.key("output")
                    writer.object {
                        $0.member("folder", entry.output.folder)
                        if entry.output.language != "swift" { $0.member("language", entry.output.language) }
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
