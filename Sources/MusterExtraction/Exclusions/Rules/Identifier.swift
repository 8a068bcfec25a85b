import MusterModel

extension ExclusionRule {
    /// A keyword that is joined to more is part of a name: "The code is LID_REQUIRED."
    static let identifier: ExclusionRule = ExclusionRule(
        name: "identifier", reason: .identifier, scope: .keyword { continuesName($0) || opensName($0) })
}

private func continuesName(_ site: KeywordSite) -> Bool {
    let beyond = site.text[orZero: site.use.range.lowerBound - 2]
    switch site.byteBefore {
    // "_MUST_" is emphasis.
    case "_", "-": return beyond.isLetterOrDigit
    case "#", "$", "=", "\\", "@": return true
    case "<": return site.byteAfter == ">"
    // "Level.MUST", unless a space is missing between two sentences.
    case ".": return beyond.isLetter && site.byteAfter != " "
    default: return false
    }
}

private func opensName(_ site: KeywordSite) -> Bool {
    let beyond = site.text[orZero: site.use.range.upperBound + 1]
    switch site.byteAfter {
    case "_": return beyond.isLetterOrDigit
    // "MUST-7" is a label, where "MUST-implement" is a requirement.
    case "-": return beyond.isDigit || beyond.isUppercaseLetter
    case "=": return true
    case ".": return beyond.isLowercaseLetter
    default: return false
    }
}
