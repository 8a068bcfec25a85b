import MusterCodecs
import MusterModel

package enum LockFile: StoredFile {
    package static var name: String { "muster.lock" }
    package static var formatVersion: Int { 2 }

    // MARK: Reading

    package static func decode(_ bytes: [UInt8]) throws(Diagnostic) -> [String: LockedSpecification] {
        var specifications: [String: LockedSpecification] = [:]
        for member in try root(of: bytes).required("specs").members() {
            specifications[member.key] = try specification(member)
        }
        return specifications
    }

    private static func specification(_ value: JSONValue) throws(Diagnostic) -> LockedSpecification {
        let document = try value.required("document")
        var specification = LockedSpecification(
            document: DocumentIdentity(
                name: try document.required("name").string(), title: try document.required("title").string(),
                file: try document.required("file").string(), sha256: try document.required("sha256").string()))
        specification.document.label = try document["version"]?.string()
        specification.document.isPaged = try document["paged"]?.bool() ?? false
        specification.source = try value["source"]?.string()
        for value in try value.list("sections", { $0 }) {
            specification.sections.append(try section(value, at: specification.sections.count))
        }
        specification.checklists = try value.list("checklists", checklist)
        specification.text = try StoredText.read(value, sections: specification.sections.indices)
        specification.earlierVersions = try value.list("earlierVersions", StoredEarlierVersion.read)
        specification.parties = try value.list("parties") { party throws(Diagnostic) in
            // The id stands in the names of files and types.
            Party(
                id: try party.requirementID(party.required("id").string()).text, names: try party.strings("names"),
                roles: try party.required("roles").roles())
        }
        var current: [(position: Int, locked: LockedRequirement)] = []
        var slugs: Set<Slug> = []
        specification.retired = try value.required("retired").members().map(locked)
        let retired = Set(specification.retired.map(\.id))
        for member in try value.required("requirements").members() {
            let locked = try locked(member)
            guard slugs.insert(locked.requirement.id).inserted, !retired.contains(locked.id) else {
                throw member.error(
                    "'\(member.key)' stands twice, as after a merge of two updates; keep one side's lock")
            }
            guard locked.requirement.heading.index.map(specification.sections.indices.contains) != false else {
                throw member.error("'\(member.key)' is in a section that the lock does not have; restore this file")
            }
            current.append((try member.required("position").int(), locked))
        }
        specification.requirements = current.sorted { $0.position < $1.position }.map(\.locked)
        return specification
    }

    private static func section(_ value: JSONValue, at index: Int) throws(Diagnostic) -> Section {
        let (number, title) = (try value.required("number").string(), try value.required("title").string())
        let parent = try value["parent"]?.int()
        guard parent.map((0..<index).contains) != false else {
            throw value.error("'parent' must be an earlier section")
        }
        var section = Section(number: number == title ? nil : number, title: title, parent: parent)
        (section.anchor, section.file) = (try value["anchor"]?.string(), try value["file"]?.string())
        return section
    }

    private static func checklist(_ value: JSONValue) throws(Diagnostic) -> DocumentChecklist {
        let items = try value.list("items") { item throws(Diagnostic) in
            DocumentChecklist.Item(text: try item.required("text").string(), sections: try item.strings("sections"))
        }
        return DocumentChecklist(
            section: try value.required("section").string(), title: try value.required("title").string(),
            leadIn: try value["leadIn"]?.string(), roles: try value.required("roles").roles(), items: items)
    }

    private static func locked(_ value: JSONValue) throws(Diagnostic) -> LockedRequirement {
        var locked = LockedRequirement(
            id: try value.requirementID(value.key), requirement: try StoredRequirement.read(value))
        locked.revisions = try value.list("revisions") { revision throws(Diagnostic) in
            Revision(
                token: try revision.required("revision").string(), cause: try revision.required("cause").choice(),
                version: try revision.required("version").string(),
                before: try revision["before"].map(StoredRequirement.read))
        }
        locked.earlierWordings = try value.list("earlierWordings") { earlier throws(Diagnostic) in
            LockedRequirement.EarlierWording(
                wording: try earlier.required("wording").fingerprint(), revision: try earlier["revision"]?.string())
        }
        locked.inherited = try value.list("inherited") { answer throws(Diagnostic) in
            InheritedAnswer(
                source: try answer.requirementID(answer.required("id").string()),
                assessment: try answer["assessment"]?.choice(), note: try answer["note"]?.string())
        }
        locked.addedIn = try value["addedIn"]?.string()
        locked.successors = try value.strings("successors").map(value.requirementID)
        return locked
    }

    // MARK: Writing

    package static func encode(_ specifications: [String: LockedSpecification]) -> [UInt8] {
        document { writer in
            writer.dictionary("specs", specifications) { writer, specification in
                writer.object { write(specification, to: &$0) }
            }
        }
    }

    private static func write(_ specification: LockedSpecification, to writer: inout JSONWriter) {
        writer.key("document")
        writer.object {
            $0.member("name", specification.document.name)
            $0.member("title", specification.document.title)
            $0.member("file", specification.document.file)
            $0.member("sha256", specification.document.sha256)
            $0.memberIfPresent("version", specification.document.label)
            if specification.document.isPaged { $0.member("paged", true) }
        }
        writer.memberIfPresent("source", specification.source)
        writer.array("sections", specification.sections, write)
        writer.array("checklists", specification.checklists, write)
        writer.array("parties", specification.parties) { writer, party in
            writer.object(.inline) {
                $0.member("id", party.id)
                $0.member("names", party.names)
                $0.roles(party.roles)
            }
        }
        let current = specification.requirements.enumerated().map {
            (key: $1.id, value: (position: $0 + 1, locked: $1))
        }
        writer.dictionary("requirements", current) { write($1.locked, position: $1.position, to: &$0) }
        writer.dictionary("retired", specification.retired.map { (key: $0.id, value: $0) }) {
            write($1, position: nil, to: &$0)
        }
        if let text = specification.text { StoredText.write(text, to: &writer) }
        if !specification.earlierVersions.isEmpty {
            writer.array("earlierVersions", specification.earlierVersions, StoredEarlierVersion.write)
        }
    }

    private static func write(_ locked: LockedRequirement, position: Int?, to writer: inout JSONWriter) {
        writer.object { writer in
            if let position { writer.member("position", position) }
            StoredRequirement.write(locked.requirement, to: &writer)
            writer.memberIfPresent("addedIn", locked.addedIn)
            if !locked.revisions.isEmpty { writer.array("revisions", locked.revisions, write) }
            if !locked.earlierWordings.isEmpty {
                writer.array("earlierWordings", locked.earlierWordings) { writer, earlier in
                    writer.object(.inline) {
                        $0.member("wording", earlier.wording.description)
                        $0.memberIfPresent("revision", earlier.revision)
                    }
                }
            }
            if !locked.inherited.isEmpty { writer.array("inherited", locked.inherited, write) }
            if !locked.successors.isEmpty { writer.member("successors", locked.successors.map(\.text)) }
        }
    }

    private static func write(to writer: inout JSONWriter, _ section: Section) {
        writer.object(.inline) { writer in
            writer.member("number", section.number ?? section.title)
            writer.member("title", section.title)
            if let parent = section.parent { writer.member("parent", parent) }
            writer.memberIfPresent("anchor", section.anchor)
            writer.memberIfPresent("file", section.file)
        }
    }

    private static func write(to writer: inout JSONWriter, _ checklist: DocumentChecklist) {
        writer.object { writer in
            writer.member("section", checklist.section)
            writer.member("title", checklist.title)
            writer.memberIfPresent("leadIn", checklist.leadIn)
            writer.roles(checklist.roles)
            writer.array("items", checklist.items) { writer, item in
                writer.object(.inline) {
                    $0.member("text", item.text)
                    $0.member("sections", item.sections)
                }
            }
        }
    }

    private static func write(to writer: inout JSONWriter, _ answer: InheritedAnswer) {
        writer.object(.inline) {
            $0.member("id", answer.source.text)
            $0.memberIfPresent("assessment", answer.assessment?.rawValue)
            $0.memberIfPresent("note", answer.note)
        }
    }

    private static func write(to writer: inout JSONWriter, _ revision: Revision) {
        writer.object { writer in
            writer.member("revision", revision.token)
            writer.member("cause", revision.cause.rawValue)
            writer.member("version", revision.version)
            guard let before = revision.before else { return }
            writer.key("before")
            writer.object(.inline) { StoredRequirement.write(before, to: &$0) }
        }
    }
}
