import MusterModel

extension Fingerprint {
    /// Stored files hold these, so the same text has to give the same fingerprint in every release.
    package init(_ requirement: Requirement) {
        let digest = Revision.token(for: requirement.wordingParts + [String(requirement.keywordOffset)])
        self.init(keyword: requirement.keyword, digest: digest)
    }
}

extension Answer.Addition {
    /// Rewording an addition makes its answer stale, as a new draft would.
    var revisionToken: String { Revision.token(for: [keyword.rawValue, sentence]) }
}

extension Requirement {
    /// Everything that says what is asked, and nothing that says where.
    var wordingParts: [String] { [keyword.rawValue, context ?? "", term ?? "", sentence, clause] + items }
}
