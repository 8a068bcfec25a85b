import MusterModel

extension AffectedCitation {
    /// The citations whose text a move from `old` to `new` changes or removes.
    ///
    /// - Parameters:
    ///   - before: The citations as tied to `old`.
    ///   - after: Those of the same files, as tied to `new`.
    package static func all(
        before: [CodeCitation], after: [CodeCitation], old: LockedSpecification, new: LockedSpecification
    ) -> [AffectedCitation] {
        func byID(_ lock: LockedSpecification) -> [RequirementID: LockedRequirement] {
            Dictionary(lock.requirements.map { ($0.id, $0) }) { first, _ in first }
        }
        let (was, now) = (byID(old), byID(new))
        let later = Dictionary(grouping: after, by: \.place)
        return before.filter(\.isSound).compactMap { citation in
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
            let holds = later[citation.place]?.contains {
                $0.isSound && (citation.state == .section || $0.state != .section)
                    && Set($0.ids).isSuperset(of: citation.ids)
            }
            if holds == true, !hasChangedRequirement { return nil }
            return AffectedCitation(citation, change: citation.state == .section ? .removed : .changed)
        }
    }
}
