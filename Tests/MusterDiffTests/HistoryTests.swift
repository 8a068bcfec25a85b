import MusterDiff
import MusterModel
import MusterTestSupport
import Testing

struct HistoryTests {
    @Test func aMergeEndsALineageWithAChangeAndNotARemoval() throws {
        let versions = try [
            "The server MUST rinse the teapot. The server MUST descale rusty kettles.",
            "The server MUST rinse the teapot and descale rusty kettles.",
        ].map { try extract(Fixture.markdown($0)) }
        let lineages = Differ.history(versions)
        #expect(lineages.map { $0.versions[1] != nil } == [true, false])
        #expect(lineages.map { $0.steps[1]?.kind } == [.changed, .changed])
    }

    private func history(_ bodies: String...) throws -> [Lineage] {
        try Differ.history(bodies.map { try extract(Fixture.markdown($0)) })
    }

    @Test func eachRequirementHasOneLife() throws {
        let lineages = try history(
            "A proxy MAY count spoons. A server SHOULD close the lid.",
            "A server MUST close the lid. A client MUST rinse cups.",
            "A client MUST rinse cups. A server MUST close the lid firmly.")
        #expect(
            lineages.map { $0.versions.map { $0?.keyword } } == [
                [nil, .must, .must], [.should, .must, .must], [.may, nil, nil],
            ])
        #expect(
            lineages.map { $0.steps.map { $0?.kind } } == [
                [nil, .added, .unchanged], [nil, .stronger, .changed], [nil, .removed, nil],
            ])
        #expect(lineages.prefix(2).allSatisfy { $0.id == $0.versions[2]?.id })
    }

    @Test func aRequirementThatReturnsDoesNotShareItsID() throws {
        let lineages = try history("A server MUST close the lid.", "Nothing.", "A server MUST close the lid.")
        #expect(lineages.map(\.id.text) == ["server-close-lid", "server-close-lid-2"])
    }

    @Test func noVersionsGiveNoLineages() throws {
        #expect(try history().isEmpty)
    }
}
