import MusterModel

extension ExclusionRule {
    /// Only a noun has a plural: "Count the MUSTs."
    static let plural: ExclusionRule = ExclusionRule(
        name: "plural", reason: .mention, scope: .keyword { $0.byteAfter == "s" })
}
