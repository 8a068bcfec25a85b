import MusterModel
import Testing

struct ValueTests {
    @Test func levelsRunFromMayToMust() {
        #expect([Level.should, .must, .may].sorted() == [.may, .should, .must])
        #expect(Level.allCases.allSatisfy { !($0 < $0) })
    }

    @Test func anOffsetBelongsToTheLastLineMarkedAtOrBeforeIt() {
        var map = LineMap()
        #expect(map.line(at: 0) == 1)
        for (offset, line) in [(0, 3), (10, 4), (10, 5), (20, 70_000)] { map.mark(offset: offset, line: line) }
        #expect([0, 9, 10, 19, 20, 999].map { map.line(at: $0) } == [3, 3, 5, 5, 70_000, 70_000])
    }

    @Test func anUnassignedRequirementConcernsEveryRole() {
        var requirement = Requirement(
            id: Slug("stop"), section: "1", keyword: .must, sentence: "MUST stop.", keywordOffset: 0, clause: "")
        #expect(Role.allCases.filter { requirement.concerns(.role($0)) } == Role.allCases)
        requirement.roles = .eitherPeer
        #expect(Role.allCases.filter { requirement.concerns(.role($0)) } == [.client, .server])
    }
}
