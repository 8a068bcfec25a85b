import MusterModel

/// Applies the exclusion rules to one document.
struct ExclusionFilter {
    // A tuple or a generic type would wrap its closure in another each time that it is read.
    private struct BlockTest {
        let reason: Exclusion.Reason
        let applies: (BlockSite) -> Bool
    }

    private struct SectionTest {
        let title: (SectionTitle) -> Bool
        let block: BlockTest
    }

    private struct SeriesTest {
        let reason: Exclusion.Reason
        let applies: (ArraySlice<KeywordUse>) -> Bool
    }

    private struct KeywordTest {
        let reason: Exclusion.Reason
        let applies: (KeywordSite) -> Bool
    }

    private let reading: Reading
    private let tagger: Tagger
    private var blockTests: [BlockTest] = []
    private var sectionTests: [SectionTest] = []
    private var keywordTests: [KeywordTest] = []
    private var seriesTests: [SeriesTest] = []
    /// For each section that was asked for, the tests that its title or a parent's switches on.
    private var testsOfSection: [[BlockTest]?]

    init(_ document: Document, structure: BlockStructure, tagger: Tagger, rules: [ExclusionRule] = ExclusionRule.all) {
        reading = Reading(document, structure: structure)
        self.tagger = tagger
        testsOfSection = Array(repeating: nil, count: document.sections.count)
        for rule in rules {
            switch rule.scope {
            case .block(let test): blockTests.append(BlockTest(reason: rule.reason, applies: test))
            case .section(let title, let block):
                sectionTests.append(SectionTest(title: title, block: BlockTest(reason: rule.reason, applies: block)))
            case .keyword(let test): keywordTests.append(KeywordTest(reason: rule.reason, applies: test))
            case .series(let test): seriesTests.append(SeriesTest(reason: rule.reason, applies: test))
            }
        }
    }

    /// Why none of a block's keywords is a requirement, if that is so.
    mutating func reason(forBlock index: Int) -> Exclusion.Reason? {
        let site = BlockSite(reading: reading, index: index)
        for test in blockTests where test.applies(site) { return test.reason }
        for test in tests(ofSection: site.block.section) where test.applies(site) { return test.reason }
        return nil
    }

    /// Records in each keyword of a sentence that is no requirement why it is none.
    func classify(_ uses: inout [KeywordUse], _ members: Range<Int>, sentence: Range<Int>, block: Range<Int>) {
        var seriesStart = members.lowerBound
        var mentionsKeyword = false
        for index in members {
            let site = KeywordSite(uses[index], sentence: sentence, block: block, reading: reading)
            uses[index].exclusion = reason(for: site)
            if index + 1 == members.upperBound || !site.isInSeries(with: uses[index + 1]) {
                if index > seriesStart { classify(series: seriesStart..<index + 1, &uses) }
                seriesStart = index + 1
            }
            if uses[index].exclusion == .mention { mentionsKeyword = true }
        }
        guard mentionsKeyword, isBoilerplate(sentence) else { return }
        for index in members where uses[index].exclusion == .mention { uses[index].exclusion = .boilerplate }
    }

    private func reason(for site: KeywordSite) -> Exclusion.Reason? {
        for test in keywordTests where test.applies(site) { return test.reason }
        return nil
    }

    private func classify(series: Range<Int>, _ uses: inout [KeywordUse]) {
        let (last, beforeLast) = (uses[series.upperBound - 1], uses[series.upperBound - 2])
        // In `the string "OPTIONAL" MUST NOT appear`, the last keyword is at work.
        let followsQuotation = beforeLast.exclusion == .mention && reading.text[beforeLast.range.upperBound].isQuote
        let lastIsAtWork = followsQuotation && last.exclusion == nil && !last.isAdjective
        let members = lastIsAtWork ? series.dropLast() : series
        guard let reason = seriesTests.first(where: { $0.applies(uses[members]) })?.reason else { return }
        for index in members { uses[index].exclusion = reason }
    }

    /// This only chooses between two names for keywords that are left out anyway.
    private func isBoilerplate(_ sentence: Range<Int>) -> Bool {
        Self.boilerplateSigns.contains { reading.text.has($0, in: sentence) }
    }

    private static let boilerplateSigns: [StaticString] = ["interpreted", "2119", "BCP", "This word", "This phrase"]

    private mutating func tests(ofSection index: Int?) -> [BlockTest] {
        guard let index else { return [] }
        if let known = testsOfSection[index] { return known }
        let section = reading.document.sections[index]
        let title = SectionTitle(section, tagger: tagger)
        var tests = tests(ofSection: section.parent)
        for test in sectionTests where test.title(title) { tests.insert(test.block, at: 0) }
        testsOfSection[index] = tests
        return tests
    }
}
