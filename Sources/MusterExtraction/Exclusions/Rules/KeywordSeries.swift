import MusterModel

extension ExclusionRule {
    /// Three keywords in a row name the keywords: "Rules use MUST, SHOULD, or MAY." Two can both be at work, as in
    /// "REQUIRED or RECOMMENDED", unless one of them is talked about.
    static let keywordSeries: ExclusionRule = ExclusionRule(
        name: "keyword series", reason: .mention,
        scope: .series { series in
            series.count >= 3 || series.contains { $0.exclusion == .mention || $0.exclusion == .boilerplate }
        })
}
