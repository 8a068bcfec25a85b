import Mustache
import MusterModel
import MusterTemplates

// What an auditor reads first.
extension SpecificationStatus {
    /// The MUSTs and SHOULDs that are answered as not met, MUSTs first.
    var deviations: [TrackedRequirement] {
        requirements.filter(\.isDeviation).sorted { $0.requirement.level > $1.requirement.level }
    }

    /// The document's own checklists, once someone has begun to answer them.
    var answeredItems: [TrackedRequirement] {
        checklistItems.filter { $0.contains { $0.assessment != nil || $0.note != nil } }.flatMap { $0 }
    }

    var overviewVariables: TemplateValue {
        let (waivers, gaps) = (deviations.filter { $0.until != nil }, deviations.filter { $0.until == nil })
        let exempt = requirements.filter { $0.currentAssessment == .notApplicable && $0.requirement.level != .may }
        let totals = AnswerTotals(states: requirements.map(\.state)).variables
        return requirements.verdict.variables.merging(totals).merging([
            "findings": findings, "total": requirements.count, "retiredCount": retired.count,
            "deviations": gaps.map(\.variables), "hasDeviations": !gaps.isEmpty,
            "waivers": waivers.map(\.variables), "hasWaivers": !waivers.isEmpty,
            "notApplicable": exempt.map(\.variables), "hasNotApplicable": !exempt.isEmpty,
            "checklistItems": answeredItems.map(\.variables), "hasChecklistItems": !answeredItems.isEmpty,
        ])
    }

    /// "2 MUSTs not met, 1 waived, 3 MUSTs and SHOULDs still to be answered"; empty where all is well.
    private var findings: String {
        let gaps = deviations
        let musts = gaps.count { $0.requirement.level == .must }
        let shoulds = gaps.count - musts
        let waiting = requirements.count { $0.isOpen && $0.currentAssessment == nil }
        return tally([
            (musts, musts == 1 ? "MUST not met" : "MUSTs not met"),
            (shoulds, shoulds == 1 ? "SHOULD not met" : "SHOULDs not met"),
            (gaps.count(where: \.isWaived), "waived"), (gaps.count(where: \.isExpired), "with an expired waiver"),
            (requirements.count { $0.isOpen && $0.disagreesWithTest }, "at odds with a test"),
            (waiting, (waiting == 1 ? "MUST or SHOULD" : "MUSTs and SHOULDs") + " still to be answered"),
        ])
    }
}
