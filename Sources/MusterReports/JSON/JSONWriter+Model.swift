import MusterCodecs
import MusterModel

extension JSONWriter {
    /// The version of every JSON output.
    static var formatVersion: Int { 1 }

    /// The REQUIREMENT object, or null.
    mutating func requirement(_ requirement: Requirement?) {
        guard let requirement else { return null() }
        beginObject(.inline)
        members(of: requirement)
        endObject()
    }

    /// A REQUIREMENT's members, for an object that adds others.
    mutating func members(of requirement: Requirement) {
        member("id", requirement.id.text)
        member("section", requirement.section)
        member("sectionTitle", requirement.heading.title)
        key("sectionPath")
        beginArray(.inline)
        for parent in requirement.heading.parents { string(parent) }
        if !requirement.heading.title.isEmpty { string(requirement.heading.title) }
        endArray()
        member("file", requirement.file)
        member("line", requirement.line)
        member("marks", requirement.marks)
        member("keyword", requirement.keywordText)
        member("level", requirement.level.rawValue)
        member("negated", requirement.isNegated)
        member("informal", requirement.isInformal)
        member("sentence", requirement.sentence)
        member("keywordOffset", requirement.keywordOffset)
        member("clause", requirement.clause)
        member("actor", requirement.actor)
        roles(requirement.roles)
        member("parties", requirement.parties)
        member("certain", requirement.isCertain)
        member("term", requirement.term)
        array("items", requirement.list, layout: .inline) { $0.string($1.text.plain) }
        array("itemDepths", requirement.list, layout: .inline) { $0.number($1.depth) }
        member("context", requirement.contextParts.isEmpty ? nil : requirement.context)
    }

    mutating func party(_ party: Party) {
        object(.inline) {
            $0.member("id", party.id)
            $0.member("names", party.names)
            $0.roles(party.roles)
        }
    }

    /// The member `roles`.
    mutating func roles(_ roles: Roles) {
        array("roles", Role.allCases, layout: .inline) { if roles.has($1) { $0.string($1.rawValue) } }
    }

    mutating func section(_ section: Section) {
        object(.inline) {
            $0.member("number", section.number ?? section.title)
            $0.member("title", section.title)
        }
    }

    mutating func checklist(_ checklist: DocumentChecklist) {
        object {
            $0.member("section", checklist.section)
            $0.member("title", checklist.title)
            $0.member("leadIn", checklist.leadIn)
            $0.roles(checklist.roles)
            $0.array("items", checklist.items) { writer, item in
                writer.object(.inline) {
                    $0.member("text", item.text)
                    $0.member("sections", item.sections)
                }
            }
        }
    }
}
