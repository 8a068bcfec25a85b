import MusterModel

extension ExclusionRule {
    /// Code and artwork are not prose: `// The lid MUST fit` in a listing.
    static let codeBlock: ExclusionRule = ExclusionRule(
        name: "code block", reason: .code, scope: .block { $0.block.kind == .code })
}
