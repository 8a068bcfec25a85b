import MusterModel
import MusterRendering
import MusterTracking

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
        specification.source = try value["source"]?.string()
        specification.sections = try value.list("sections") { section throws(Diagnostic) in
            let (number, title) = (try section.required("number").string(), try section.required("title").string())
            return Section(number: number == title ? nil : number, title: title)
        }
        specification.checklists = try value.list("checklists", checklist)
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
            current.append((try member.required("position").int(), locked))
        }
        specification.requirements = current.sorted { $0.position < $1.position }.map(\.locked)
        return specification
    }

    private static func checklist(_ value: JSONValue) throws(Diagnostic) -> DocumentChecklist {
        let items = try value.list("items") { item throws(Diagnostic) in
            DocumentChecklist.Item(text: try item.required("text").string(), sections: try item.strings("sections"))
        }
        return DocumentChecklist(
            section: try value.required("section").string(), title: try value.required("title").string(),
            leadIn: try value["leadIn"]?.string(), roles: try value.required("roles").roles(), items: items)
    }

    private static func requirement(_ value: JSONValue) throws(Diagnostic) -> Requirement {
        func text(_ key: String) throws(Diagnostic) -> String { try value.required(key).string() }
        return Requirement(
            id: Slug(try value.requirementID(text("slug")).text), section: try text("section"),
            sectionTitle: try text("sectionTitle"), line: try value.required("line").int(),
            keyword: try value.required("keyword").choice(), sentence: try text("sentence"),
            keywordOffset: try value.required("keywordOffset").int(), clause: try text("clause"),
            actor: try value["actor"]?.string(), roles: try value.required("roles").roles(),
            term: try value["term"]?.string(), items: try value.strings("items"),
            context: try value["context"]?.string())
    }

    private static func locked(_ value: JSONValue) throws(Diagnostic) -> LockedRequirement {
        var locked = LockedRequirement(id: try value.requirementID(value.key), requirement: try requirement(value))
        locked.revisions = try value.list("revisions") { revision throws(Diagnostic) in
            Revision(
                token: try revision.required("revision").string(), cause: try revision.required("cause").choice(),
                version: try revision.required("version").string(), before: try revision["before"].map(requirement))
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
        writer.document(specification.document)
        writer.memberIfPresent("source", specification.source)
        writer.array("sections", specification.sections) { $0.section($1) }
        writer.array("checklists", specification.checklists) { $0.checklist($1) }
        let current = specification.requirements.enumerated().map {
            (key: $1.id, value: (position: $0 + 1, locked: $1))
        }
        writer.dictionary("requirements", current) { write($1.locked, position: $1.position, to: &$0) }
        writer.dictionary("retired", specification.retired.map { (key: $0.id, value: $0) }) {
            write($1, position: nil, to: &$0)
        }
    }

    private static func write(_ locked: LockedRequirement, position: Int?, to writer: inout JSONWriter) {
        writer.object { writer in
            if let position { writer.member("position", position) }
            writeMembers(of: locked.requirement, to: &writer)
            if !locked.revisions.isEmpty { writer.array("revisions", locked.revisions, write) }
            if !locked.earlierWordings.isEmpty {
                writer.array("earlierWordings", locked.earlierWordings) { writer, earlier in
                    writer.object(.inline) {
                        $0.member("wording", earlier.wording.description)
                        $0.memberIfPresent("revision", earlier.revision)
                    }
                }
            }
            if !locked.inherited.isEmpty { writer.array("inherited", locked.inherited) { $0.inheritedAnswer($1) } }
            if !locked.successors.isEmpty { writer.member("successors", locked.successors.map(\.text)) }
        }
    }

    private static func writeMembers(of requirement: Requirement, to writer: inout JSONWriter) {
        writer.member("slug", requirement.id.text)
        writer.member("section", requirement.section)
        writer.member("sectionTitle", requirement.sectionTitle)
        writer.member("line", requirement.line)
        writer.member("keyword", requirement.keyword.rawValue)
        writer.memberIfPresent("context", requirement.context)
        writer.memberIfPresent("term", requirement.term)
        writer.member("sentence", requirement.sentence)
        if !requirement.items.isEmpty { writer.member("items", requirement.items, layout: .lines) }
        writer.member("keywordOffset", requirement.keywordOffset)
        writer.member("clause", requirement.clause)
        writer.memberIfPresent("actor", requirement.actor)
        writer.roles(requirement.roles)
    }

    private static func write(to writer: inout JSONWriter, _ revision: Revision) {
        writer.object { writer in
            writer.member("revision", revision.token)
            writer.member("cause", revision.cause.rawValue)
            writer.member("version", revision.version)
            guard let before = revision.before else { return }
            writer.key("before")
            writer.object(.inline) { writeMembers(of: before, to: &$0) }
        }
    }
}
