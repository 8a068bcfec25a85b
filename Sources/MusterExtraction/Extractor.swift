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
        var uses = KeywordScanner.scan(document.text)
        if includesInformal { uses = (uses + KeywordScanner.scanInformal(document.text)).sorted { $0.core < $1.core } }
        let structure = BlockStructure(document)
        let tagger = Tagger(vocabulary: vocabulary, text: uses.isEmpty ? [] : document.text)

        var finder = RequirementFinder(document, structure: structure, tagger: tagger)
        try finder.read(&uses)
        var requirements = finder.takeRequirements()
        RoleInference(
            document: document, structure: structure, tagger: tagger, sections: finder.sections,
            evidence: finder.evidence
        ).assign(to: &requirements)
        SlugResolver(tagger: tagger, sections: document.sections).makeUnique(&requirements)

        var specification = Specification(
            name: document.name, title: document.title, sections: document.sections,
            requirements: requirements,
            checklists: DocumentChecklists.read(document, structure: structure, tagger: tagger),
            exclusions: explains ? KeywordLedger.exclusions(in: document, uses: uses) : [],
            warnings: (document.warnings + warnings(for: requirements, uses: uses, in: document)).sorted {
                $0.line < $1.line
            })
        specification.document = document
        return specification
    }

    private func warnings(for requirements: [Requirement], uses: [KeywordUse], in document: Document) -> [Diagnostic] {
        var warnings: [Diagnostic] = []
        for requirement in requirements where requirement.keyword == .mayNot {
            warnings.append(
                .warning(
                    line: requirement.line,
                    "MAY NOT is ambiguous, and BCP 14 does not define it; it is read as MUST NOT"))
        }
        // A YANG module can hold most of a document's rules.
        let inCode = uses.filter { $0.exclusion == .code && !$0.isAdjective && !$0.isInformal }
        if inCode.count >= 10 {
            warnings.append(
                .warning(
                    line: document.lines.line(at: inCode[0].core),
                    "\(inCode.count) keywords stand in code and are left out; 'muster extract --explain' lists them"))
        }
        guard requirements.isEmpty else { return warnings }
        var message = "no requirements found"
        if uses.contains(where: { !$0.isInformal }) {
            message += "; 'muster extract --explain' says why each keyword was left out"
        }
        if !includesInformal,
            [" must ", " should ", " required", " recommended"].contains(where: {
                document.text.has($0, in: document.text.indices)
            })
        {
            message += "; the document uses lower-case keywords, which --informal includes"
        }
        return warnings + [.warning(line: 1, message)]
    }
}
