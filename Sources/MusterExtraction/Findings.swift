import MusterModel

/// The requirements of a document before their parties are known, with the evidence for those.
struct Findings {
    var requirements: [Requirement] = []
    var evidence: [Evidence] = []
    /// The keywords that were looked at, each with the reason if it is no requirement.
    var uses: [KeywordUse]
    /// Roughly the bytes that the requirements take.
    var size: Int = 0

    /// With fewer keywords, starting a thread takes about as long as it saves.
    static let fewestKeywordsToShare: Int = 60

    var isWorthSharing: Bool { uses.count >= Self.fewestKeywordsToShare }
}

/// Finds the requirements of a document, in two halves at once where there is a spare core.
struct FindingsSearch {
    let document: Document
    let structure: BlockStructure
    let tagger: Tagger

    func find(_ uses: [KeywordUse], on core: SpareCore?) throws(Diagnostic) -> Findings {
        guard let core, uses.count >= Findings.fewestKeywordsToShare, let middle = startOfLaterSections(uses) else {
            return try find(uses)
        }
        var later = Aside(on: core) { try? unshared.find(Array(uses[middle...])) }
        var findings = try find(Array(uses[..<middle]))
        guard let rest = later.value(), findings.size + rest.size <= ExtractionLimits.resultSize,
            findings.requirements.count + rest.requirements.count <= ExtractionLimits.requirements
        else {
            // Only a search from the start can say on which line a limit is passed.
            return try find(uses)
        }
        findings.requirements += rest.requirements
        findings.evidence += rest.evidence
        findings.uses += rest.uses
        return findings
    }

    private func find(_ uses: [KeywordUse]) throws(Diagnostic) -> Findings {
        var finder = RequirementFinder(document, structure: structure, tagger: tagger)
        return try finder.read(uses)
    }

    /// The first keyword past the middle that is in another section than the one before it. No sentence takes its
    /// party or its context from a sentence in another section.
    private func startOfLaterSections(_ uses: [KeywordUse]) -> Int? {
        func section(_ use: Int) -> Int? {
            document.blocks[document.blocks.partitionPoint { $0.range.upperBound > uses[use].core }].section
        }
        let middle = section(uses.count / 2)
        return (uses.count / 2..<uses.count).first { section($0) != middle }
    }

    /// Two threads that count references to the same arrays wait for each other more than copies cost.
    private var unshared: FindingsSearch {
        var copy = document
        copy.text = document.text.withUnsafeBufferPointer(Array.init)
        copy.blocks = document.blocks.withUnsafeBufferPointer(Array.init)
        return FindingsSearch(document: copy, structure: BlockStructure(copy), tagger: tagger.unshared)
    }
}
