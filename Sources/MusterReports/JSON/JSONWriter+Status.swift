import MusterCodecs
import MusterModel

extension JSONWriter {
    /// The TRACKED object.
    mutating func tracked(_ tracked: TrackedRequirement) {
        var requirement = tracked.requirement
        requirement.id = Slug(tracked.id.text)
        object(.inline) { writer in
            writer.members(of: requirement)
            writer.member("assessment", tracked.assessment?.rawValue)
            writer.member("note", tracked.note)
            writer.member("noteVersion", tracked.keptNoteVersion)
            writer.member("formerly", tracked.formerIDs.map(\.text))
            writer.member("stale", tracked.isStale)
            writer.member("staleCause", tracked.staleSince?.cause.rawValue)
            writer.member("open", tracked.isOpen)
            writer.member("test", tracked.test?.rawValue)
            writer.member("disagrees", tracked.disagreesWithTest)
            writer.array("tests", tracked.tests) { writer, test in
                writer.object {
                    $0.member("name", test.name)
                    $0.member("container", test.container)
                    $0.member("outcome", test.outcome.rawValue)
                }
            }
            writer.array("inherited", tracked.inherited) { $0.inheritedAnswer($1) }
            writer.member("added", tracked.isAdded)
            writer.member("ignored", tracked.ignoreReason)
            writer.member("orphan", tracked.orphan)
            writer.member("successors", tracked.successors.map(\.text))
        }
    }

    /// The member `document`.
    mutating func document(_ document: DocumentIdentity) {
        key("document")
        object {
            $0.member("name", document.name)
            $0.member("title", document.title)
            $0.member("file", document.file)
            $0.member("sha256", document.sha256)
            $0.member("version", document.version)
        }
    }

    mutating func inheritedAnswer(_ answer: InheritedAnswer) {
        object(.inline) {
            $0.member("id", answer.source.text)
            $0.member("assessment", answer.assessment?.rawValue)
            $0.member("note", answer.note)
        }
    }
}
