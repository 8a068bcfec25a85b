import MusterModel

/// One specification in a project: its lock and its answers.
package struct Tracker: Hashable, Sendable {
    package let name: String
    /// The names of the roles and the parties that the project covers; empty for all.
    package var scope: [String]
    package var lock: LockedSpecification
    package var answers: Answers

    package init(name: String, scope: [String] = [], lock: LockedSpecification, answers: Answers = [:]) {
        self.name = name
        self.scope = scope
        self.lock = lock
        self.answers = answers
    }

    /// The names in its scope that this version of the document does not have.
    package var unknownParties: [String] { scope.filter { Addressee(named: $0, among: lock.parties) == nil } }

    /// Whom the project covers; empty for everybody. A party that is gone may have left its duties to anyone.
    package var audience: [Addressee] { (try? lock.parties.audience(named: scope, of: nil)) ?? [] }

    /// Every id ever given out.
    package var knownIDs: [RequirementID] {
        Set((lock.requirements + lock.retired).map(\.id)).union(answers.filter { !$0.value.isBlank }.keys)
            .union(renamedIDs.keys).sorted()
    }

    /// The ids that can be answered, whatever their roles.
    package var currentIDs: [RequirementID] { answerable.map(\.id) }

    /// The document's requirements, those that people added, and the items of its own checklists.
    var answerable: [LockedRequirement] { lock.requirements + addedRequirements + checklistItems.joined() }

    var checklistItems: [[LockedRequirement]] {
        lock.checklists.itemRequirements(avoiding: [lock.requirements, lock.retired].joined().lazy.map(\.id.text))
            .map { $0.map { LockedRequirement(id: RequirementID($0.id), requirement: $0) } }
    }

    /// Answers that belong to no requirement, after a slip of the pen or a merge. They are kept.
    package var strayIDs: [RequirementID] {
        let placed = Set(currentIDs + lock.retired.map(\.id))
        return answers.filter { !$0.value.isBlank && !placed.contains($0.key) }.keys.sorted()
    }

    package var status: SpecificationStatus {
        let audience = audience
        let current = inDocumentOrder(lock.requirements.map(tracked), additions)
        var status = SpecificationStatus(
            name: name, document: lock.document, audience: audience,
            requirements: current.filter { $0.ignoreReason == nil && $0.isInScope(of: audience) },
            checklists: lock.checklists)
        status.checklistItems = checklistItems.map { $0.map { tracked($0).asChecklistItem } }
        status.parties = lock.parties
        status.ignored = current.filter { $0.ignoreReason != nil }
        status.retired = lock.retired.map(tracked).filter { $0.isInScope(of: audience) }.sorted { $0.id < $1.id }
        return status
    }

    /// Whether `id` could be given to a requirement that someone adds.
    package func isFree(_ id: RequirementID) -> Bool {
        var allocator = IDAllocator(taken: knownIDs)
        return allocator.claim(id.text) != nil
    }

    /// Gives each requirement an entry, so that two people who answer different ones edit different lines.
    package mutating func fillInBlankAnswers() {
        answers = answers.filter { !$0.value.isBlank }
        for tracked in status.requirements where answers[tracked.id] == nil { answers[tracked.id] = Answer() }
    }

    /// With one answer alone: a role's own, or with no role the common one.
    func tracked(_ locked: LockedRequirement, for role: String?) -> TrackedRequirement {
        let answer = (answers[locked.id] ?? Answer()).completed(for: role)
        var tracked = TrackedRequirement(id: locked.id, requirement: locked.requirement)
        if let roles = answer.roles {
            tracked.requirement.assign(to: roles, parties: answer.parties, among: lock.parties)
        }
        tracked.assessment = answer.assessment
        tracked.note = answer.note
        tracked.keptNoteVersion = answer.isNoteKept && answer.note != nil ? answer.noteVersion : nil
        (tracked.owner, tracked.evidence, tracked.until) = (answer.owner, answer.evidence, answer.until)
        tracked.formerIDs = answer.formerIDs
        tracked.ignoreReason = answer.ignoreReason
        tracked.inherited = locked.inherited
        tracked.successors = locked.successors
        if answer.assessment != nil {
            tracked.staleSince = staleness(of: answer, to: locked)
        } else if let inherited = locked.inherited.first(where: { $0.assessment != nil }) {
            // It was given for another requirement, so it is a starting point and never current.
            tracked.assessment = inherited.assessment
            tracked.note = answer.note ?? inherited.note
            tracked.staleSince = locked.revisions.last ?? unknownRevision(.changed)
        }
        return tracked
    }

    /// The first change since `answer` was given. It has to name both the latest revision and a wording that still counts.
    private func staleness(of answer: Answer, to locked: LockedRequirement) -> Revision? {
        let objection = answer.wording.flatMap(locked.objection)
        var later = locked.revisions[...]
        if let token = answer.revision, token != answer.addition?.revisionToken {
            guard let index = later.lastIndex(where: { $0.token == token }) else {
                return unknownRevision(objection ?? .changed)
            }
            later = later[(index + 1)...]
        }
        return later.first ?? objection.map(unknownRevision)
    }

    /// For an answer to a wording that this lock has never held, as after a revert or a merge.
    private func unknownRevision(_ cause: Revision.Cause) -> Revision {
        Revision(token: "", cause: cause, version: lock.document.version, before: nil)
    }

    /// The requirements that people added, in the form that the lock gives to the document's.
    var addedRequirements: [LockedRequirement] {
        let added = answers.compactMapValues(\.addition)
        guard !added.isEmpty else { return [] }
        let locked = Set((lock.requirements + lock.retired).map(\.id))
        let ofSections = lock.sections.indices.map { lock.sections.heading(at: $0, documentTitle: lock.document.title) }
        // The requirements' own headings come first, since those of an old lock have no place in the tree.
        let known = lock.requirements.map(\.requirement.heading) + ofSections
        let headings = Dictionary(known.map { ($0.number, $0) }) { first, _ in first }
        return added.filter { !locked.contains($0.key) }.sorted { $0.key < $1.key }.map { id, addition in
            let requirement = Requirement(
                id: Slug(id.text), heading: headings[addition.section] ?? Heading(number: addition.section, title: ""),
                keyword: addition.keyword, text: SpannedText(addition.sentence), keywordOffset: 0,
                clause: addition.sentence)
            return LockedRequirement(id: id, requirement: requirement)
        }
    }

    var additions: [TrackedRequirement] {
        addedRequirements.map { added in
            var tracked = tracked(added)
            tracked.isAdded = true
            return tracked
        }
    }

    /// Each addition goes at the end of its section, or of the document where that has no such section.
    private func inDocumentOrder(_ found: [TrackedRequirement], _ added: [TrackedRequirement]) -> [TrackedRequirement] {
        guard !added.isEmpty else { return found }
        let order = Dictionary(lock.sections.enumerated().map { ($1.number ?? $1.title, $0) }) { first, _ in first }
        var waiting = added.map { (place: order[$0.requirement.section] ?? .max, tracked: $0) }
            .sorted { $0.place < $1.place }[...]
        var all: [TrackedRequirement] = []
        for tracked in found {
            let due = waiting.prefix { $0.place < order[tracked.requirement.section] ?? -1 }
            all += due.map(\.tracked) + [tracked]
            waiting = waiting.dropFirst(due.count)
        }
        return all + waiting.map(\.tracked)
    }
}

extension TrackedRequirement {
    /// What has been answered stays in sight, also when a new version hands it to someone else.
    func isInScope(of audience: [Addressee]) -> Bool {
        requirement.concerns(anyOf: audience) || holdsForAnyRole { $0.assessment != nil || $0.note != nil }
    }
}

extension Requirement {
    /// Takes a person's word for who must comply. Where a party that they named is gone, it is everybody's to read.
    fileprivate mutating func assign(to roles: Roles, parties names: [String], among known: [Party]) {
        let named = names.compactMap(known.party)
        self.roles = named.reduce(roles) { $0.union($1.roles) }
        parties = known.filter { named.contains($0) || !$0.roles.isDisjoint(with: roles) }.map(\.id)
        isCertain = named.count == names.count
    }
}
