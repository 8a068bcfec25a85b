import MusterModel

/// A document's parties, and who must comply with each requirement. It is kept apart from the requirements, so that it
/// can be worked out while they get their slugs.
struct Duties {
    private struct Duty {
        let requirement: Int
        let attribution: Attribution
        let ids: [String]
        let actor: Range<Int>?
    }

    let parties: [Party]
    private var duties: [Duty] = []

    init(parties: [Party]) {
        self.parties = parties
    }

    mutating func reserveCapacity(_ count: Int) { duties.reserveCapacity(count) }

    mutating func add(_ attribution: Attribution, ids: [String], actor: Range<Int>?, to requirement: Int) {
        duties.append(Duty(requirement: requirement, attribution: attribution, ids: ids, actor: actor))
    }

    func apply(to requirements: inout [Requirement], text: [UInt8]) {
        for duty in duties {
            let index = duty.requirement
            requirements[index].parties = duty.ids
            requirements[index].roles = duty.attribution.bearers.roles
            requirements[index].isCertain = duty.attribution.isCertain
            requirements[index].basis = duty.attribution.basis
            if let actor = duty.actor, requirements[index].actor == nil {
                requirements[index].actor = text.collapsedString(actor)
            }
        }
    }
}
