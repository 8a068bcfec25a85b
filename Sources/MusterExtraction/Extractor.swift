import MusterModel

/// Finds a document's requirements.
package struct Extractor: Sendable {
    private let vocabulary: Vocabulary
    private let includesInformal: Bool
    private let explains: Bool

    package init(vocabulary: Vocabulary = .standard, includesInformal: Bool = false, explains: Bool = false) {
        self.vocabulary = vocabulary
        self.includesInformal = includesInformal
        self.explains = explains
    }

    /// Throws only for a document past `ExtractionLimits`.
    package func extract(_ document: Document) throws(Diagnostic) -> Specification {
        var (uses, lookalikes) = KeywordScanner.scanWithLookalikes(document.text)
        if includesInformal { uses = (uses + KeywordScanner.scanInformal(document.text)).sorted { $0.core < $1.core } }
        let structure = BlockStructure(document)
        let tagger = Tagger(vocabulary: vocabulary, document: document, keywords: uses)

        var finder = RequirementFinder(document, structure: structure, tagger: tagger)
        try finder.read(&uses)
        var requirements = finder.takeRequirements()
        var assignment = Assignment(document, structure: structure, tagger: tagger, evidence: finder.evidence)
        assignment.apply(to: &requirements)
        SlugResolver(tagger: tagger).makeUnique(&requirements)
        Marks.assign(to: &requirements, in: document)

        let ledger = KeywordLedger(document, uses: uses)
        let warnings = KeywordWarnings(document: document, requirements: requirements, uses: uses)
            .all(lookalikes: lookalikes, lost: ledger.lost, includesInformal: includesInformal)
        var specification = Specification(
            name: document.name, title: document.title, sections: document.sections,
            requirements: requirements,
            checklists: DocumentChecklists.read(document, structure: structure, tagger: tagger),
            exclusions: explains ? ledger.exclusions : [],
            warnings: (document.warnings + warnings).sorted { $0.line < $1.line })
        specification.parties = assignment.parties
        specification.document = document
        return specification
    }

    /// What is weighed for each requirement, and for each party's side.
    package func ballots(of document: Document) throws(Diagnostic) -> (duties: [Ballot], sides: [Ballot.Side]) {
        var uses = KeywordScanner.scanWithLookalikes(document.text).0
        let structure = BlockStructure(document)
        let tagger = Tagger(vocabulary: vocabulary, document: document, keywords: uses)
        var finder = RequirementFinder(document, structure: structure, tagger: tagger)
        try finder.read(&uses)
        var assignment = Assignment(
            document, structure: structure, tagger: tagger, evidence: finder.evidence, keepsRecords: true)
        return assignment.ballots()
    }
}
