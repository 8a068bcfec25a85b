import MusterModel

/// Links the requirements of two versions, and judges each link.
struct RequirementDiff {
    private let old: RequirementSide
    private let new: RequirementSide
    /// In the new version's order, each requirement's closest link first.
    private let links: [Matcher.Link]
    let renames: Renames

    init(old: RequirementSide, new: RequirementSide) {
        (self.old, self.new) = (old, new)
        var matcher = Matcher(old: old.side, new: new.side)
        if old.isFlat || new.isFlat { matcher.linkEqualUnitsByNumber() }
        matcher.linkEqualUnits()
        matcher.linkMarkedUnits()
        matcher.linkSimilarUnits(.thorough)
        matcher.linkSplitsAndMerges(.thorough)
        links = matcher.links.sorted {
            ($0.new, $0.isSecondary ? 1 : 0, $0.old) < ($1.new, $1.isSecondary ? 1 : 0, $1.old)
        }
        renames = Renames(links: links, old: old, new: new)
    }

    /// In the new version's order, then the removed in the old version's.
    /// - Parameter sharingProse: The pairs of sections, by their indices, that have a paragraph in common.
    func changes(numbering: Numbering, sharingProse: HashedTable<Void>) -> [Change] {
        // From the back, so that each can be moved out and need not be copied.
        var judged = judgedLinks(
            Judge(renames: renames, numbering: numbering),
            Doubts(links: links, old: old, new: new, sharingProse: sharingProse))
        judged.reverse()
        var changes: [Change] = []
        changes.reserveCapacity(old.requirements.count + new.requirements.count - links.count { !$0.isSecondary })
        var next = 0
        for index in new.requirements.indices {
            if next == links.count || links[next].new != index {
                changes.append(Change(old: nil, new: new.requirements[index]))
            }
            while next < links.count, links[next].new == index {
                changes.append(judged.removeLast())
                next += 1
            }
        }
        for index in Self.indices(of: old.side, notAmong: links.map(\.old)) {
            changes.append(Change(old: old.requirements[index], new: nil))
        }
        return changes
    }

    private func judgedLinks(_ judge: Judge, _ doubts: Doubts) -> [Change] {
        var (changes, leavesChangeToOthers) = ([Change](), [Bool]())
        changes.reserveCapacity(links.count)
        for link in links {
            let finding = judge.judge(
                old.requirements[link.old], new.requirements[link.new],
                wordings: (old.wordings[link.old], new.wordings[link.new]))
            leavesChangeToOthers.append(finding.leavesChangeToOthers)
            changes.append(finding.change)
        }
        let quiet = links.indices.filter { changes[$0].wording != .changed }.map { links[$0] }
        let reported = (
            old: Self.reportedSentences(of: old.side, quiet: quiet.map(\.old)),
            new: Self.reportedSentences(of: new.side, quiet: quiet.map(\.new))
        )
        for (index, link) in links.enumerated() {
            // An edit that lies in no keyword's clause would otherwise be shown by none.
            if leavesChangeToOthers[index], !reported.old.contains(old.side.units[link.old].sentenceInPlace),
                !reported.new.contains(new.side.units[link.new].sentenceInPlace), !isRegrouped(link)
            {
                changes[index].wording = .changed
            }
            let isChanged = changes[index].wording == .changed
            changes[index].isSecondary = link.isSecondary
            changes[index].isDoubtful =
                isChanged ? link.isWeak || doubts.isDoubtful(reworded: link) : doubts.isDoubtful(link)
        }
        return changes
    }

    /// Two sentences became one, or one two, so the rest of the longer is another link's business.
    private func isRegrouped(_ link: Matcher.Link) -> Bool {
        old.wordings[link.old].keywords.count != new.wordings[link.new].keywords.count
    }

    /// The sentences with a requirement that is changed, added or removed.
    private static func reportedSentences(of side: Side, quiet: [Int]) -> Set<Word> {
        Set(indices(of: side, notAmong: quiet).map { side.units[$0].sentenceInPlace })
    }

    private static func indices(of side: Side, notAmong taken: [Int]) -> [Int] {
        var isTaken = [Bool](repeating: false, count: side.units.count)
        for index in taken { isTaken[index] = true }
        return isTaken.indices.filter { !isTaken[$0] }
    }
}

extension Unit {
    fileprivate var sentenceInPlace: Word { sentence.followed(by: place.path) }
}
