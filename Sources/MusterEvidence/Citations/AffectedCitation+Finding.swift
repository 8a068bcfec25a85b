import MusterModel

extension AffectedCitation {
    /// The citations whose text a move from `old` to `new` changes or removes.
    ///
    /// - Parameters:
    ///   - before: The citations as tied to `old`.
    ///   - after: Those of the same files, as tied to `new`.
    package static func all(
        of name: String, before: CitationLinker, after: CitationLinker, old: LockedSpecification,
        new: LockedSpecification
    ) -> [AffectedCitation] {
        func byID(_ lock: LockedSpecification) -> [RequirementID: LockedRequirement] {
            Dictionary(lock.requirements.map { ($0.id, $0) }) { first, _ in first }
        }
        let (was, now) = (byID(old), byID(new))
        let later = Dictionary(grouping: (after.citations[name] ?? []).filter(\.isSound), by: \.place)
        let surroundings = (before: before.surroundings(in: name), after: after.surroundings(in: name))
        let numbers = new.newNumbers(ofSectionsOf: old)
        return (before.citations[name] ?? []).filter(\.isSound).compactMap { citation -> AffectedCitation? in
            if citation.state == .section {
                let present = (later[citation.place] ?? []).map(\.section)
                return change(ofSection: citation.section, nowNaming: present, numbers: numbers, old: old, new: new)
                    .map { AffectedCitation(citation, change: $0) }
            }
            let ids = citation.ids.filter { was[$0] != nil }
            if !ids.isEmpty, ids.allSatisfy({ now[$0] == nil }) {
                return AffectedCitation(citation, change: .removed)
            }
            // A quote that is still there may be only a part of a requirement whose condition is new.
            let hasChangedRequirement = ids.contains { id in
                guard let earlier = was[id], let present = now[id] else { return true }
                return present.revisions != earlier.revisions
                    || present.requirement.keyword != earlier.requirement.keyword
                    || citation.namesID
                        && present.requirement.sentence.plainWords != earlier.requirement.sentence.plainWords
            }
            let holds = later[citation.place]?.contains { $0.state != .section && Set($0.ids) == Set(citation.ids) }
            let meansTheSame =
                old.text == nil || surroundings.before[citation.place] == surroundings.after[citation.place]
            return holds == true && meansTheSame && !hasChangedRequirement
                ? nil : AffectedCitation(citation, change: .changed)
        }
    }

    /// Nil where a citation without a quote still names the section that it did. A number can have passed to another.
    private static func change(
        ofSection name: String?, nowNaming present: [String?], numbers: [String: String], old: LockedSpecification,
        new: LockedSpecification
    ) -> Change? {
        guard let name else { return present.isEmpty ? .removed : nil }
        if let number = numbers[name] { return present.contains(number) ? nil : .changed }
        func titles(of name: String?, in lock: LockedSpecification) -> Set<[String]> {
            Set(lock.sections.filter { $0.name == name }.map(\.title.plainWords))
        }
        if present.contains(where: { !titles(of: $0, in: new).isDisjoint(with: titles(of: name, in: old)) }) {
            return nil
        }
        return present.isEmpty || numbers.values.contains(name) ? .removed : .changed
    }
}
