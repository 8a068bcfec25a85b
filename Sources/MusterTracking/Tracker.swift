import MusterModel

/// One specification in a project: its lock and its answers.
package struct Tracker: Hashable, Sendable {
    package let name: String
    /// The roles that the project covers; empty for all.
    package let roles: Roles
    package var lock: LockedSpecification
    package var answers: Answers

    package init(name: String, roles: Roles = [], lock: LockedSpecification, answers: Answers = [:]) {
        self.name = name
        self.roles = roles
        self.lock = lock
        self.answers = answers
    }

    /// Every id ever given out.
    package var knownIDs: [RequirementID] {
        Set((lock.requirements + lock.retired).map(\.id)).union(answers.filter { !$0.value.isBlank }.keys).sorted()
    }

    /// The ids that can be answered, whatever their roles.
    package var currentIDs: [RequirementID] { lock.requirements.map(\.id) + additions.map(\.id) }

    /// Answers that belong to no requirement, after a slip of the pen or a merge. They are kept.
    package var strayIDs: [RequirementID] {
        let placed = Set(currentIDs + lock.retired.map(\.id))
        return knownIDs.filter { !placed.contains($0) }
    }

    package var status: SpecificationStatus {
        let current = inDocumentOrder(lock.requirements.map(tracked), additions)
        var status = SpecificationStatus(
            name: name, document: lock.document, roles: roles,
            requirements: current.filter { $0.ignoreReason == nil && isInScope($0) }, checklists: lock.checklists)
        status.ignored = current.filter { $0.ignoreReason != nil }
        status.retired = lock.retired.map(tracked).filter(isInScope).sorted { $0.id < $1.id }
        return status
    }

    /// A current requirement, whatever its roles.
    package func tracked(_ id: RequirementID) -> TrackedRequirement? {
        lock.requirements.first { $0.id == id }.map(tracked) ?? additions.first { $0.id == id }
    }

    /// Records an assessment of the requirement as it now stands. Without a note, the earlier one stays.
    package mutating func assess(_ id: RequirementID, as assessment: Assessment, note: String?) {
        var answer = answers[id] ?? Answer()
        answer.assessment = assessment
        // The earlier one can be a note that came with a split or a merge.
        let note = note ?? tracked(id)?.note
        answer.note = note?.isEmpty == true ? nil : note
        let locked = lock.requirements.first { $0.id == id }
        answer.revision = locked.map { $0.revisions.last?.token } ?? answer.addition?.revisionToken
        answers[id] = answer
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

    /// What has been answered stays in sight, also when a new version hands it to another role.
    func isInScope(_ tracked: TrackedRequirement) -> Bool {
        tracked.requirement.concerns(anyOf: roles) || tracked.assessment != nil || tracked.note != nil
    }

    func tracked(_ locked: LockedRequirement) -> TrackedRequirement {
        let answer = answers[locked.id] ?? Answer()
        var tracked = TrackedRequirement(id: locked.id, requirement: locked.requirement)
        tracked.requirement.roles = answer.roles ?? locked.requirement.roles
        tracked.assessment = answer.assessment
        tracked.note = answer.note
        tracked.ignoreReason = answer.ignoreReason
        tracked.inherited = locked.inherited
        tracked.successors = locked.successors
        if answer.assessment != nil {
            tracked.staleSince = firstRevision(in: locked.revisions, after: answer.revision)
        } else if let inherited = locked.inherited.first(where: { $0.assessment != nil }) {
            // It was given for another requirement, so it is a starting point and never current.
            tracked.assessment = inherited.assessment
            tracked.note = answer.note ?? inherited.note
            tracked.staleSince = locked.revisions.last ?? unknownRevision
        }
        return tracked
    }

    private func firstRevision(in revisions: [Revision], after token: String?) -> Revision? {
        guard let token else { return revisions.first }
        guard let index = revisions.lastIndex(where: { $0.token == token }) else { return unknownRevision }
        return revisions.dropFirst(index + 1).first
    }

    /// For an answer to a wording that this lock has never held, as after a revert.
    private var unknownRevision: Revision {
        Revision(token: "", cause: .changed, version: lock.document.version, before: nil)
    }

    var additions: [TrackedRequirement] {
        let locked = Set((lock.requirements + lock.retired).map(\.id))
        return answers.filter { $0.value.addition != nil }.sorted { $0.key < $1.key }.compactMap { id, answer in
            guard let addition = answer.addition, !locked.contains(id) else { return nil }
            let requirement = Requirement(
                id: Slug(id.text), section: addition.section,
                sectionTitle: lock.sections.first { $0.number ?? $0.title == addition.section }?.title ?? "",
                keyword: addition.keyword, sentence: addition.sentence, keywordOffset: 0, clause: addition.sentence)
            var tracked = tracked(LockedRequirement(id: id, requirement: requirement))
            tracked.isAdded = true
            if answer.revision == addition.revisionToken { tracked.staleSince = nil }
            return tracked
        }
    }

    /// Each addition goes at the end of its section, or of the document where that has no such section.
    private func inDocumentOrder(_ found: [TrackedRequirement], _ added: [TrackedRequirement]) -> [TrackedRequirement] {
        let order = Dictionary(lock.sections.enumerated().map { ($1.number ?? $1.title, $0) }) { first, _ in first }
        return added.reduce(into: found) { all, addition in
            let place = order[addition.requirement.section] ?? .max
            let next = all.firstIndex { order[$0.requirement.section] ?? ($0.isAdded ? .max : -1) > place }
            all.insert(addition, at: next ?? all.endIndex)
        }
    }
}
