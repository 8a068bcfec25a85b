import MusterModel

/// Finds a document's requirements.
package struct Extractor: Sendable {
    private let vocabulary: Vocabulary?
    private let includesInformal: Bool
    private let explains: Bool

    /// - Parameter vocabulary: Nil for the standard one, which is then built no sooner than it is needed.
    package init(vocabulary: Vocabulary? = nil, includesInformal: Bool = false, explains: Bool = false) {
        self.vocabulary = vocabulary
        self.includesInformal = includesInformal
        self.explains = explains
    }

    /// Extracts a few lines and forgets them. The first extraction of a process builds the tables of words and sets up
    /// the runtime's types, and a spare core can do that while the document is still being read.
    package func rehearse() {
        var document = Document()
        let rule = "If the lid is open, it MUST be closed. The server MUST send a lid.\n"
        document.text = Array((rule + rule + rule).utf8)
        document.sections = [Section(number: "1", title: "Lids")]
        document.blocks = document.text.lineRanges().map { Block(kind: .paragraph, range: $0, section: 0, depth: 0) }
        document.source = document.text
        _ = try? extract(document)
    }

    /// Throws only for a document past `ExtractionLimits`.
    package func extract(_ document: Document, on core: SpareCore? = nil) throws(Diagnostic) -> Specification {
        var (uses, lookalikes) = KeywordScanner.scanWithLookalikes(document.text)
        if includesInformal { uses = (uses + KeywordScanner.scanInformal(document.text)).sorted { $0.core < $1.core } }
        let structure = BlockStructure(document)
        let tagger = Tagger(
            vocabulary: vocabulary ?? .standard, text: uses.isEmpty ? [] : document.text, keywords: uses)

        var findings = try FindingsSearch(document: document, structure: structure, tagger: tagger).find(uses, on: core)
        var requirements: [Requirement] = []
        swap(&requirements, &findings.requirements)
        uses = findings.uses
        var assigning = Aside(on: findings.isWorthSharing ? core : nil) { [evidence = findings.evidence] in
            var assignment = Assignment(document, structure: structure, tagger: tagger, evidence: evidence)
            return assignment.decide()
        }
        SlugResolver(tagger: tagger).makeUnique(&requirements)
        Marks.assign(to: &requirements, in: document)

        let ledger = KeywordLedger(document, uses: uses)
        let warnings = KeywordWarnings(document: document, requirements: requirements, uses: uses)
            .all(lookalikes: lookalikes, lost: ledger.lost, includesInformal: includesInformal)
        let checklists = DocumentChecklists.read(document, structure: structure, tagger: tagger)
        let duties = assigning.value()
        duties.apply(to: &requirements, text: document.text)
        var specification = Specification(
            name: document.name, title: document.title, sections: document.sections,
            requirements: requirements,
            checklists: checklists,
            exclusions: explains ? ledger.exclusions : [],
            warnings: (document.warnings + warnings).sorted { $0.line < $1.line })
        specification.parties = duties.parties
        specification.document = document
        return specification
    }
}
