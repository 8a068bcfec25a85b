import MusterCodecs
import MusterModel

extension DiffReport {
    package var json: [UInt8] {
        JSONWriter.document(capacity: 1800 * comparison.changes.count + 1000 * comparison.textChanges.count) { writer in
            writer.member("formatVersion", JSONWriter.formatVersion)
            writer.member("versions", [oldName, newName])
            writer.array("changes", comparison.changes) { $0.change($1) }
            writer.array("checklistChanges", comparison.checklistChanges) { $0.change($1) }
            writer.array("textChanges", comparison.textChanges) { $0.change($1, id: \.text) }
        }
    }
}

extension JSONWriter {
    /// The CHANGE object.
    mutating func change(_ change: Change) {
        object { writer in
            writer.key("old")
            writer.requirement(change.old)
            writer.key("new")
            writer.requirement(change.new)
            writer.member("wording", change.wording?.rawValue)
            writer.member("strength", change.strength?.rawValue)
            writer.member("moved", change.isMoved)
            writer.member("kind", change.kind.rawValue)
            writer.member("breaking", change.isBreaking)
            writer.member("doubtful", change.isDoubtful)
            writer.member("citesOther", change.citesOther)
            writer.member("changedFigures", change.changedFigures)
            writer.edits(change.edits)
        }
    }

    /// - Parameter id: The id that a requirement of the new version goes by.
    mutating func change(_ change: TextChange, id: (Slug) -> String) {
        object { writer in
            writer.member("kind", change.kind.rawValue)
            writer.member("section", change.heading.number)
            writer.member("sectionTitle", change.heading.title)
            writer.member("caption", (change.new ?? change.old)?.title)
            writer.member("old", change.old?.text.plain)
            writer.member("new", change.new?.text.plain)
            writer.member("requirements", change.requirements.map(id))
        }
    }

    mutating func change(_ change: ChecklistChange) {
        object { writer in
            writer.member("section", change.heading.number)
            writer.member("title", change.heading.title)
            writer.member("part", change.part.rawValue)
            writer.member("old", change.old)
            writer.member("new", change.new)
            writer.member("wording", change.wording?.rawValue)
            writer.member("kind", change.kind.rawValue)
            writer.edits(change.edits)
        }
    }

    private mutating func edits(_ edits: [Edit]) {
        array("edits", edits, layout: .inline) { writer, edit in
            writer.object {
                $0.member("kind", edit.kind.rawValue)
                $0.member("text", edit.text)
            }
        }
    }
}
