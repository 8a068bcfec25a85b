import MusterModel

/// A made-up specification that knows its own requirements.
struct SampleDocument {
    struct Rule {
        var condition: String
        var actor: String
        var keyword: Keyword
        var action: String
        var number: Int

        static let actors: [String: Roles] = ["client": .client, "server": .server, "proxy": .intermediary]
        static let keywords: [Keyword] = [.must, .mustNot, .should, .shouldNot, .may]

        init(using random: inout SeededGenerator) {
            condition = random.pick(["The", "A", "If the water is cold, the", "When the \"brew\" flag is set, a"])
            actor = random.pick(Self.actors.keys.sorted())
            keyword = random.pick(Self.keywords)
            action =
                random.pick(["close", "rinse", "inspect", "replace", "weigh", "report"]) + " "
                + random.pick([
                    "the lid", "each heat-proof cup", "the cook's spoon", "a filter (e.g., a mesh)", "the urn",
                ])
            number = random.number(in: 2..<90)
        }

        var sentence: String { "\(condition) \(actor) \(keyword.rawValue) \(action) within \(number) seconds." }
    }

    /// A paragraph of rules among plain sentences, or a list with one rule in each item.
    struct Passage {
        var isList: Bool
        var opening: String
        var rules: [Rule]
    }

    struct Section {
        var title: String
        var passages: [Passage]
    }

    var sections: [Section]

    init(using random: inout SeededGenerator) {
        sections = ["Filling", "Heating", "Pouring", "Cleaning"].map { title in
            let passages = (0..<random.number(in: 1..<3)).map { _ in
                let isList = random.number(in: 0..<3) == 0
                return Passage(
                    isList: isList,
                    opening: isList ? "Several rules apply:" : random.pick(["Water boils.", "Tea needs 2.5 minutes."]),
                    rules: (0..<random.number(in: 1..<4)).map { _ in Rule(using: &random) })
            }
            return Section(title: title, passages: passages)
        }
    }

    var rules: [(section: String, rule: Rule)] {
        sections.enumerated().flatMap { index, section in section.passages.flatMap(\.rules).map { ("\(index + 1)", $0) }
        }
    }

    /// Edits the rule at `place` in document order.
    mutating func editRule(at place: Int, _ edit: (inout Rule) -> Void) {
        var remaining = place
        for section in sections.indices {
            for passage in sections[section].passages.indices {
                let count = sections[section].passages[passage].rules.count
                if remaining < count { return edit(&sections[section].passages[passage].rules[remaining]) }
                remaining -= count
            }
        }
    }

    /// A next version, with rules rewritten, added and dropped, and a section moved.
    func revised(using random: inout SeededGenerator) -> SampleDocument {
        var next = self
        next.editRule(at: random.number(in: rules.indices)) { $0.number += 1 }
        next.editRule(at: random.number(in: rules.indices)) { $0.keyword = random.pick(Rule.keywords) }
        next.editRule(at: random.number(in: rules.indices)) { $0 = Rule(using: &random) }
        next.sections[random.number(in: sections.indices)].passages[0].rules.removeLast()
        next.sections[random.number(in: sections.indices)].passages[0].rules.append(Rule(using: &random))
        next.sections.swapAt(0, random.number(in: sections.indices))
        return next
    }
}
