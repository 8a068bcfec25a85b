import MusterCodecs
import MusterModel

/// A paragraph, a figure or a table as the lock holds it, so that an update needs no old file to show what changed.
enum StoredPassage {
    static func read(_ value: JSONValue, sections: Range<Int>) throws(Diagnostic) -> TextPassage {
        let section = try value["sectionIndex"]?.int()
        guard section.map(sections.contains) != false else {
            throw value.error("this text is in a section that the lock does not have; restore this file")
        }
        return TextPassage(
            kind: try value.required("kind").choice(), section: section, line: try value.required("line").int(),
            text: try StoredRequirement.text(value, "text"), isListEntry: try value["listEntry"]?.bool() ?? false,
            label: try value["label"]?.string(), caption: try value["caption"]?.string())
    }

    static func write(to writer: inout JSONWriter, _ passage: TextPassage) {
        writer.object(.inline) { writer in
            writer.member("kind", passage.kind.rawValue)
            if let section = passage.section { writer.member("sectionIndex", section) }
            writer.member("line", passage.line)
            if passage.isListEntry { writer.member("listEntry", true) }
            writer.memberIfPresent("label", passage.label)
            writer.memberIfPresent("caption", passage.caption)
            StoredRequirement.write(passage.text, as: "text", to: &writer)
        }
    }
}
