import Mustache
import MusterCodecs
import MusterModel
import MusterTemplates

/// Where a project stands, in each form that `muster status` offers.
package struct StatusReport: Sendable {
    let specifications: [SpecificationStatus]
    /// The files of test results, by name and hash; empty where none was given.
    let testReports: [(file: String, sha256: String)]
    let product: Product

    package init(
        _ specifications: [SpecificationStatus], testReports: [(file: String, sha256: String)] = [],
        product: Product = Product()
    ) {
        self.product = product
        self.specifications = specifications
        self.testReports = testReports
    }

    package var json: [UInt8] {
        JSONWriter.document { writer in
            writer.member("formatVersion", JSONWriter.formatVersion)
            writer.key("product")
            writer.object(.inline) {
                $0.member("name", product.name)
                $0.member("version", product.version)
            }
            writer.array("specs", specifications) { writer, specification in
                writer.object { writer in
                    writer.member("name", specification.name)
                    writer.document(specification.document)
                    writer.roles(specification.audience.roles)
                    writer.member("parties", specification.audience.parties.map(\.id))
                    writer.member("section", specification.section)
                    writer.member("verdict", specification.requirements.verdict.rawValue)
                    writer.array("requirements", specification.requirements) { $0.tracked($1) }
                    writer.array("retired", specification.retired) { $0.tracked($1) }
                    writer.array("ignored", specification.ignored) { $0.tracked($1) }
                    writer.array("checklistItems", specification.checklistItems.joined()) { $0.tracked($1) }
                    writer.citations(specification.citations)
                }
            }
        }
    }

    package var csv: [UInt8] {
        var writer = CSVWriter()
        writer.row([
            "spec", "id", "state", "section", "level", "keyword", "roles", "requirement", "assessment", "note", "stale",
            "test", "sectionPath", "owner", "until", "evidence", "expired",
        ])
        for specification in specifications {
            let lists = [
                ("current", specification.requirements), ("retired", specification.retired),
                ("ignored", specification.ignored), ("checklist", specification.answeredItems),
            ]
            for (state, members) in lists {
                for tracked in members {
                    let requirement = tracked.requirement
                    writer.row([
                        specification.name, tracked.id.text, state, requirement.section,
                        tracked.isChecklistItem ? "" : requirement.level.rawValue, tracked.shownKeyword ?? "",
                        requirement.roles.label, Statement(requirement).plain,
                        tracked.assessment?.rawValue ?? "", tracked.note ?? "", String(tracked.isStale),
                        tracked.test?.rawValue ?? "", requirement.heading.pathTrail, tracked.owner ?? "",
                        tracked.until?.description ?? "", tracked.evidence ?? "", String(tracked.isExpired),
                    ])
                }
            }
        }
        return writer.bytes
    }

    package func markdown(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        try templates.render("status.md", variables)
    }

    package func html(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        try templates.render("status.html", variables)
    }

    /// Without those whose test failed, which are listed as disagreements.
    func untested(in specification: SpecificationStatus) -> [TrackedRequirement] {
        testReports.isEmpty ? [] : specification.requirements.filter { $0.isUntested && !$0.disagreesWithTest }
    }

    private var variables: TemplateValue {
        [
            "title": specifications.map(\.name).joined(separator: ", "),
            "product": product.label, "productName": product.name, "productVersion": product.version,
            "several": specifications.count > 1, "hasGaps": specifications.contains { !$0.deviations.isEmpty },
            "specs": specifications.map(variables).markingFirst, "hasTests": !testReports.isEmpty,
            "testReports": testReports.map { ["file": $0.file, "sha256": $0.sha256] as TemplateValue },
        ]
    }

    private func variables(of specification: SpecificationStatus) -> TemplateValue {
        let all = specification.requirements
        let totals = specification.totalsByRoleAndLevel.map { row -> TemplateValue in
            ["role": row.role, "level": row.level, "counts": row.counts]
        }
        let disagreements = all.filter(\.disagreesWithTest)
        let untested = untested(in: specification)
        let overview = specification.overviewVariables.merging(specification.citationVariables)
        return specification.variables.merging(overview).merging([
            "file": specification.document.file, "sha256": specification.document.sha256,
            "scope": specification.scope,
            "summary": all.answerSummary, "testSummary": all.testSummary,
            "columns": SpecificationStatus.totalsColumns, "totals": totals, "sections": all.sectionVariables(),
            "disagreements": disagreements.map(\.variables), "hasDisagreements": !disagreements.isEmpty,
            "untested": untested.map(\.variables), "hasUntested": !untested.isEmpty,
            "retired": specification.retired.map(\.variables), "hasRetired": !specification.retired.isEmpty,
            "ignored": specification.ignored.map(\.variables), "hasIgnored": !specification.ignored.isEmpty,
        ])
    }
}

extension SpecificationStatus {
    static var totalsColumns: [String] { ["total"] + TrackedRequirement.states }

    /// A row for each role and level that has a requirement, then one for all. The counts follow `totalsColumns`.
    var totalsByRoleAndLevel: [(role: String, level: String, counts: [Int])] {
        let addressees = addressees
        let groups = requirementsByRole.flatMap { role, duties in
            let members = addressees.first { $0.name == role }.map { who in duties.map { $0.seen(by: who) } } ?? duties
            return Level.allCases.map { level in
                (role, level.rawValue.uppercased(), members.filter { $0.requirement.level == level })
            }
        }
        return (groups.filter { !$0.2.isEmpty } + [("all", "", requirements)]).map { role, level, members in
            (
                role, level,
                [members.count] + TrackedRequirement.states.map { state in members.count { $0.state == state } }
            )
        }
    }
}

extension [TrackedRequirement] {
    /// "39 requirements: 12 supported, 27 unanswered".
    var answerSummary: String {
        let parts = AnswerTotals(states: map(\.state)).summary
        return counted(count, "requirement") + (parts.isEmpty ? "" : ": " + parts)
    }

    /// "3 passed, 1 failed, 35 without a result".
    var testSummary: String {
        let verdicts: [TrackedRequirement.TestVerdict?] = [.passed, .failed, .skipped, nil]
        return tally(
            verdicts.map { verdict in (count { $0.test == verdict }, verdict?.rawValue ?? "without a result") })
    }
}
