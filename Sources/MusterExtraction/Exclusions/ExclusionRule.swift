import MusterModel

/// One reason why a keyword states no requirement. Each rule asks for a positive sign, because a requirement that is
/// lost costs more than a stray row.
struct ExclusionRule: Sendable {
    enum Scope: Sendable {
        /// Every keyword of a block.
        case block(@Sendable (BlockSite) -> Bool)
        /// Every keyword of the blocks that pass, in a section whose title passes and in its subsections.
        case section(title: @Sendable (SectionTitle) -> Bool, block: @Sendable (BlockSite) -> Bool)
        /// One keyword, by the words around it.
        case keyword(@Sendable (KeywordSite) -> Bool)
        /// Keywords that stand in a row, parted only by commas, slashes, "and" or "or".
        case series(@Sendable (ArraySlice<KeywordUse>) -> Bool)
    }

    let name: String
    let reason: Exclusion.Reason
    let scope: Scope

    /// Wider scopes are asked first, and within a scope the first rule that applies gives the reason.
    static let all: [ExclusionRule] = [
        .codeBlock, .definedTerm, .columnHeading, .nonNormativeSection,
        .referenceEntry, .indexEntry, .legalNotice, .changeLog,
        .identifier, .codeSpan, .plural, .quotedKeyword, .plainEnglish, .month, .asn1Field, .ldapSchema, .disclaimer,
        .definition, .namedKeyword, .quotedPhrase, .nameInCapitals, .classLabel, .keywordAsNoun, .changeOfLevel,
        .keywordSeries,
    ]
}
