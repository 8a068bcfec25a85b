import MusterCodecs
import MusterModel

extension JSONWriter {
    /// The TRACKED object.
    mutating func tracked(_ tracked: TrackedRequirement) {
        var requirement = tracked.requirement
        requirement.id = Slug(tracked.id.text)
        object(.inline) { writer in
            writer.members(of: requirement)
            writer.members(ofAnswerTo: tracked)
        }
    }

    /// What TRACKED adds to a REQUIREMENT.
    mutating func members(ofAnswerTo tracked: TrackedRequirement) {
        member("assessment", tracked.assessment?.rawValue)
        member("note", tracked.note)
        member("noteVersion", tracked.keptNoteVersion)
        member("formerly", tracked.formerIDs.map(\.text))
        member("stale", tracked.isStale)
        member("staleCause", tracked.staleSince?.cause.rawValue)
        member("open", tracked.isOpen)
        member("test", tracked.test?.rawValue)
        member("disagrees", tracked.disagreesWithTest)
        array("tests", tracked.tests) { writer, test in
            writer.object {
                $0.member("name", test.name)
                $0.member("container", test.container)
                $0.member("outcome", test.outcome.rawValue)
            }
        }
        citations(tracked.citations)
        array("inherited", tracked.inherited) { $0.inheritedAnswer($1) }
        member("added", tracked.isAdded)
        member("ignored", tracked.ignoreReason)
        member("orphan", tracked.orphan)
        member("successors", tracked.successors.map(\.text))
        member("owner", tracked.owner)
        member("until", tracked.until?.description)
        member("evidence", tracked.evidence)
        member("expired", tracked.isExpired)
        member("waived", tracked.isWaived)
        array("roleAnswers", tracked.roleViews) { writer, view in
            writer.object {
                $0.member("role", view.role)
                $0.member("assessment", view.tracked.assessment?.rawValue)
                $0.member("note", view.tracked.note)
                $0.member("stale", view.tracked.isStale)
                $0.member("until", view.tracked.until?.description)
                $0.member("expired", view.tracked.isExpired)
            }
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
