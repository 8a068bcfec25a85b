import MusterModel

extension Comparison {
    /// For two readings of the very same bytes, as when a later muster reads a document better than the one that locked
    /// it. The document asks what it did, so a keyword on the same line is the same requirement, whatever its text now.
    package init(rereading old: [Requirement], as new: [Requirement], compared: Comparison) {
        struct Place: Hashable {
            var file: String?
            var line: Int
            var keyword: Keyword
        }
        var waiting = Dictionary(grouping: old) { Place(file: $0.file, line: $0.line, keyword: $0.keyword) }.mapValues {
            $0[...]
        }
        var partners: [Slug: Requirement] = [:]
        for requirement in new {
            partners[requirement.id] = waiting[
                Place(file: requirement.file, line: requirement.line, keyword: requirement.keyword)]?.popFirst()
        }
        // Where the earlier reading had the line or the keyword wrong, the words decide.
        var unpaired = Set(waiting.values.joined().map(\.id))
        for change in compared.changes where !change.isSecondary {
            guard let before = change.old, let after = change.new, partners[after.id] == nil,
                unpaired.remove(before.id) != nil
            else { continue }
            partners[after.id] = before
        }
        let present = new.map { after -> Change in
            guard let before = partners[after.id] else { return Change(old: nil, new: after) }
            return Change(
                old: before, new: after, wording: .same, strength: before.level < after.level ? .stronger : .same)
        }
        self.init(changes: present + old.filter { unpaired.contains($0.id) }.map { Change(old: $0, new: nil) })
        hasOldText = compared.hasOldText
    }
}
