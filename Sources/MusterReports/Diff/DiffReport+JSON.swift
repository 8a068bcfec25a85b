import MusterCodecs
import MusterModel

extension DiffReport {
    package var json: [UInt8] { jsonOpening + jsonRest }

    /// The JSON in two parts of about equal work, which can be written at the same time.
    package var jsonOpening: [UInt8] {
        var writer = JSONWriter(capacity: Self.bytesForEntry * middle)
        open(&writer, with: comparison.changes[..<middle])
        return writer.takeBytes()
    }

    package var jsonRest: [UInt8] {
        var writer = JSONWriter(
            capacity: Self.bytesForEntry * (comparison.changes.count - middle + comparison.textChanges.count))
        open(&writer, with: comparison.changes[..<middle].suffix(1))
        writer.dropWritten()
        for change in comparison.changes[middle...] { writer.change(change) }
        writer.endArray()
        writer.array("checklistChanges", comparison.checklistChanges) { $0.change($1) }
        writer.array("textChanges", comparison.textChanges) { $0.change($1, id: \.text) }
        writer.endObject()
        return writer.ended()
    }

    private static let bytesForEntry: Int = 1800

    /// A change has two requirements, and takes about four times as long to write as a change of text.
    private var middle: Int {
        min(comparison.changes.count, comparison.changes.count / 2 + comparison.textChanges.count / 8)
    }

    private func open(_ writer: inout JSONWriter, with changes: ArraySlice<Change>) {
        writer.beginObject()
        writer.member("formatVersion", JSONWriter.formatVersion)
        writer.member("versions", [oldName, newName])
        writer.key("changes")
        writer.beginArray()
        for change in changes { writer.change(change) }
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
            writer.member("pointsElsewhere", change.pointsElsewhere)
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
