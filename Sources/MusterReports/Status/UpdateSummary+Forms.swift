import Mustache
import MusterCodecs
import MusterModel
import MusterTemplates

extension UpdateSummary {
    package func json(isDryRun: Bool) -> [UInt8] {
        JSONWriter.document { writer in
            writer.member("formatVersion", JSONWriter.formatVersion)
            writer.member("name", name)
            writer.member("versions", [old.version, new.version])
            writer.member("dryRun", isDryRun)
            writer.member("role", addressee?.name)
            writer.array("carried", carried) { $0.tracked($1.tracked) }
            writer.array("toReview", toReview) { $0.tracked($1.tracked) }
            writer.array("added", added) { $0.tracked($1) }
            writer.array("retired", retired) { $0.tracked($1) }
            writer.array("reassigned", reassigned) { $0.tracked($1.tracked) }
            writer.array("unchecked", unchecked) { $0.tracked($1) }
            writer.array("citations", citations) { writer, affected in
                writer.object(.inline) {
                    $0.members(of: affected.citation)
                    $0.member("change", affected.change.rawValue)
                }
            }
            writer.array("changes", comparison.changes) { $0.change($1) }
            writer.array("checklistChanges", comparison.checklistChanges) { $0.change($1) }
            writer.member("hasOldText", comparison.hasOldText)
            writer.array("textChanges", comparison.textChanges) { $0.change($1, id: \.text) }
        }
    }

    /// For a pull request: what became of the project's answers, and then the diff, as far as there is room.
    /// - Parameter isUnfolded: Lists everything, however long that gets.
    package func markdown(_ templates: inout TemplateSet, isUnfolded: Bool) throws(TemplateError) -> [UInt8] {
        let lists: [(String, [TrackedRequirement])] = [
            ("Stale answers", toReview.map(\.tracked).filter(\.isStale)),
            ("Carried, but they point to a changed figure or table", pointingToChanges.map(\.tracked)),
            ("New", added), ("Retired", retired), ("Added by the project, so not compared", unchecked),
        ]
        let variables: TemplateValue = [
            "name": name, "oldName": old.version, "newName": new.version, "summary": counts,
            "noOldText": comparison.hasOldText ? nil : Self.noOldText,
            "citationsHeading": citations.isEmpty ? nil : "\(Self.citationsHeading) (\(citations.count))",
            "citations": citations.map { $0.citation.variables.merging(["change": $0.change.rawValue]) },
            "lists": lists.filter { !$0.1.isEmpty }.map { heading, members -> TemplateValue in
                ["heading": heading, "count": members.count, "requirements": members.map(\.variables)]
            },
        ]
        let diff = DiffReport(
            comparison, oldName: old.version, newName: new.version, role: addressee?.name, isUnfolded: isUnfolded)
        let page = try templates.render("update.md", variables) + diff.markdown(&templates)
        return isUnfolded ? page : PullRequestText.fitting(page)
    }
}
