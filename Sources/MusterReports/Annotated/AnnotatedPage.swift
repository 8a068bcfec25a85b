import Mustache
import MusterModel
import MusterTemplates

/// Whole documents on one page, with each requirement's answer and evidence beside its sentence.
package struct AnnotatedPage: Sendable {
    private let documents: [AnnotatedDocument]
    private let testReports: [(file: String, sha256: String)]
    private let product: Product

    /// - Parameter specifications: Each status with the lock that it came from, which has the text.
    package init(
        _ specifications: [(status: SpecificationStatus, lock: LockedSpecification)],
        testReports: [(file: String, sha256: String)] = [], product: Product = Product()
    ) {
        documents = specifications.map { AnnotatedDocument($0.status, lock: $0.lock) }
        self.testReports = testReports
        self.product = product
    }

    package func html(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        let all = documents.flatMap(\.status.requirements)
        let variables: TemplateValue = [
            "title": documents.map(\.status.title).joined(separator: "; "), "product": product.label,
            "several": documents.count > 1, "specs": documents.map(variables),
            "coverages": CoverageTotals(all).parts, "hasTests": !testReports.isEmpty,
            "testReports": testReports.map { ["file": $0.file] as TemplateValue },
        ]
        return try templates.render("annotated.html", variables)
    }

    private func variables(of document: AnnotatedDocument) -> TemplateValue {
        let status = document.status
        var body = AnnotatedBody(document)
        let broken = document.unplacedCitations.filter { !$0.isSound }
        let lost = broken + document.unplacedCitations.filter(\.isSound)
        return status.variables.merging(status.requirements.verdict.variables)
            .merging(CoverageTotals(status.requirements).variables)
            .merging([
                "version": status.document.version, "sha256": status.document.sha256, "scope": status.scope,
                "narrowed": !status.audience.isEmpty || status.section != nil,
                "answered": status.requirements.contains { $0.assessment != nil },
                "chapters": document.chapters, "short": document.hasShortContents, "body": body.fragments(),
                "lost": lost.map(document.variables), "brokenCount": counted(broken.count, "citation"),
                "hasLost": !lost.isEmpty, "hasBroken": !broken.isEmpty,
            ])
    }
}

/// How many requirements have each coverage, for a bar and its key.
struct CoverageTotals {
    private let coverages: [Coverage]

    init(_ requirements: [TrackedRequirement]) {
        coverages = requirements.map(Coverage.init)
    }

    private var counts: [(coverage: Coverage, count: Int)] {
        Coverage.allCases.map { coverage in (coverage, coverages.count { $0 == coverage }) }.filter { $0.count > 0 }
    }

    var parts: [TemplateValue] {
        counts.map { ["coverage": $0.coverage.rawValue, "coverageLabel": $0.coverage.label, "count": $0.count] }
    }

    var variables: TemplateValue {
        [
            "bar": parts, "total": coverages.count, "covered": coverages.count(where: \.isCovered),
            "hasRequirements": !coverages.isEmpty, "totals": tally(counts.map { ($0.count, $0.coverage.label) }),
        ]
    }
}
