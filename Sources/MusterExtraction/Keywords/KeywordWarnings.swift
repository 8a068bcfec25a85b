import MusterModel

/// Tells the user wherever the list of requirements may not be what the document's authors meant.
struct KeywordWarnings {
    let document: Document
    let requirements: [Requirement]
    let uses: [KeywordUse]

    func all(lookalikes: [Range<Int>], lost: [Exclusion], includesInformal: Bool) -> [Diagnostic] {
        undefinedForms + lookalikes.compactMap(warning(forLookalike:)) + lost.map(warning(forLost:)) + rulesInCode
            + (requirements.isEmpty ? [nothingFound(includesInformal: includesInformal)] : [])
    }

    private var undefinedForms: [Diagnostic] {
        var warnings: [Diagnostic] = []
        for index in requirements.indices {
            let line = requirements[index].line
            if requirements[index].keyword == .mayNot, requirements[index].isNegated {
                warnings.append(
                    .warning(line: line, "MAY NOT is ambiguous, and BCP 14 does not define it; it is read as MUST NOT"))
            } else if requirements[index].reversal == .notOptional {
                warnings.append(.warning(line: line, "BCP 14 does not define NOT OPTIONAL; it is read as REQUIRED"))
            }
        }
        return warnings
    }

    /// Only for a verb in prose: the same word can name a command or a field.
    private func warning(forLookalike word: Range<Int>) -> Diagnostic? {
        let (text, blocks) = (document.text, document.blocks)
        let block = blocks.partitionPoint { $0.range.upperBound > word.lowerBound }
        let standsFree = text[orZero: word.lowerBound - 1] == " " && text[orZero: word.upperBound] == " "
        guard standsFree, block < blocks.count, blocks[block].kind != .code, !document.isInCodeSpan(word.lowerBound)
        else { return nil }
        return .warning(
            line: document.lines.line(at: word.lowerBound),
            "\(text.string(word)) is no BCP 14 keyword, so it gives no requirement; read this sentence yourself")
    }

    private func warning(forLost keyword: Exclusion) -> Diagnostic {
        .warning(
            line: keyword.line, "the text around this \(keyword.keyword) was not read, so a requirement may be missing")
    }

    /// A YANG module can hold most of a document's rules, where an example has a few at most.
    private var rulesInCode: [Diagnostic] {
        let inCode = uses.filter { $0.exclusion == .code && !$0.isAdjective && !$0.isInformal }
        guard inCode.count >= 10 else { return [] }
        return [
            .warning(
                line: document.lines.line(at: inCode[0].core),
                "\(inCode.count) keywords stand in code and are left out; 'muster extract --explain' lists them")
        ]
    }

    private func nothingFound(includesInformal: Bool) -> Diagnostic {
        var message = "no requirements found"
        if uses.contains(where: { !$0.isInformal }) {
            message += "; 'muster extract --explain' says why each keyword was left out"
        }
        let informal: [StaticString] = [" must ", " should ", " required", " recommended"]
        if !includesInformal, informal.contains(where: { document.text.has($0, in: document.text.indices) }) {
            message += "; the document uses lower-case keywords, which --informal includes"
        }
        return .warning(line: 1, message)
    }
}
