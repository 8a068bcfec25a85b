import MusterDiff
import MusterModel
import MusterTestSupport
import Testing

struct DiffPropertyTests {
    private func read(_ sample: SampleDocument, using random: inout SeededGenerator) throws -> Specification {
        try extract(sample.written(as: random.pick(SampleDocument.Format.allCases)))
    }

    private func versions(seed: Int) throws -> (old: Specification, new: Specification) {
        var random = SeededGenerator(seed: seed)
        let sample = SampleDocument(using: &random)
        return try (read(sample, using: &random), read(sample.revised(using: &random), using: &random))
    }

    @Test(arguments: seeds)
    func aDocumentEqualsItselfInAnyFormat(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let sample = SampleDocument(using: &random)
        let changes = try Differ.compare(read(sample, using: &random), read(sample, using: &random)).changes
        #expect(changes.map(\.kind) == sample.rules.map { _ in .unchanged })
        #expect(changes.map(\.old?.id) == changes.map(\.new?.id))
    }

    @Test(arguments: seeds)
    func swappingTheVersionsMirrorsTheResult(seed: Int) throws {
        let (old, new) = try versions(seed: seed)
        let forward = Differ.compare(old, new).changes.map { change in
            var change = change
            change.edits = []
            return change
        }
        let mirrored = Differ.compare(new, old).changes.map { change in
            Change(
                old: change.new, new: change.old, wording: change.wording,
                strength: change.strength.map { $0 == .stronger ? .weaker : $0 == .weaker ? .stronger : $0 },
                isDoubtful: change.isDoubtful, isSecondary: change.isSecondary)
        }
        #expect(Set(forward).symmetricDifference(mirrored).isEmpty)
    }

    @Test(arguments: seeds)
    func everyRequirementIsAccountedFor(seed: Int) throws {
        let (old, new) = try versions(seed: seed)
        let changes = Differ.compare(old, new).changes
        let lineages = Differ.history([old, new])
        for (index, version, side) in [(0, old, \Change.old), (1, new, \Change.new)] {
            #expect(Set(changes.compactMap { $0[keyPath: side] }) == Set(version.requirements))
            let closest = changes.filter { !$0.isSecondary }.compactMap { $0[keyPath: side] }
            #expect(Set(closest).count == closest.count)
            #expect(
                lineages.compactMap { $0.versions[index]?.id.text }.sorted()
                    == version.requirements.map(\.id.text).sorted())
        }
    }

    enum Plant: CaseIterable {
        case keyword, number, actor
    }

    @Test(arguments: seeds, Plant.allCases)
    func aPlantedChangeIsReportedAndNothingElse(seed: Int, plant: Plant) throws {
        var random = SeededGenerator(seed: seed)
        let sample = SampleDocument(using: &random)
        let place = random.number(in: sample.rules.indices)
        var edited = sample
        edited.editRule(at: place) { rule in
            switch plant {
            case .keyword: rule.keyword = random.pick(SampleDocument.Rule.keywords.filter { $0 != rule.keyword })
            case .number: rule.number += 1
            case .actor: rule.actor = random.pick(SampleDocument.Rule.actors.keys.sorted().filter { $0 != rule.actor })
            }
        }
        let (old, new) = try (read(sample, using: &random), read(edited, using: &random))
        let reported = Differ.compare(old, new).changes.filter(\.isSubstantive)
        #expect(reported.map(\.old) == [old.requirements[place]])
        #expect(reported.map(\.new) == [new.requirements[place]])
    }
}
