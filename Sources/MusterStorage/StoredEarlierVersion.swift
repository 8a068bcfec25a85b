import MusterCodecs
import MusterModel

/// A version that the project has left, as the lock holds it.
enum StoredEarlierVersion {
    static func read(_ value: JSONValue) throws(Diagnostic) -> EarlierVersion {
        var earlier = EarlierVersion(
            name: try value.required("name").string(), file: try value.required("file").string(),
            version: try value.required("version").string())
        for member in try value["renumbered"]?.members() ?? [] { earlier.renumbered[member.key] = try member.string() }
        earlier.paragraphs = try value.list("text") { paragraph throws(Diagnostic) in
            let keywords = try (paragraph["keywords"]?.members() ?? []).map { member throws(Diagnostic) in
                QuotableParagraph.KeywordPlace(id: try member.requirementID(member.key), offset: try member.int())
            }
            return QuotableParagraph(
                section: try paragraph.required("section").string(), text: try paragraph.required("text").string(),
                keywords: keywords)
        }
        return earlier
    }

    static func write(to writer: inout JSONWriter, _ earlier: EarlierVersion) {
        writer.object { writer in
            writer.member("name", earlier.name)
            writer.member("file", earlier.file)
            writer.member("version", earlier.version)
            writer.dictionary("renumbered", earlier.renumbered) { $0.string($1) }
            writer.array("text", earlier.paragraphs, write)
        }
    }

    private static func write(to writer: inout JSONWriter, _ paragraph: QuotableParagraph) {
        writer.object(.inline) { writer in
            writer.member("section", paragraph.section)
            writer.member("text", paragraph.text)
            guard !paragraph.keywords.isEmpty else { return }
            writer.key("keywords")
            writer.object(.inline) { writer in
                for keyword in paragraph.keywords {
                    writer.key(text: keyword.id.text)
                    writer.number(keyword.offset)
                }
            }
        }
    }
}
