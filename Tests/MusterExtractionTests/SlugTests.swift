import MusterModel
import MusterTestSupport
import Testing

struct SlugTests {
    @Test(arguments: [
        "## 9.4. Lids\n\nThe server MUST close the lid.", "## 1. Lids\n\nThe server\nMUST close\nthe lid.",
        "The server SHOULD close the lid.", "The server MAY close the lid.",
        "A client MUST wait.\n\nWater boils. The server **MUST** close the lid.",
    ])
    func aSlugHoldsNoNumberLevelOrPosition(body: String) throws {
        #expect(try lastRequirement(inMarkdown: body).id == Slug("server-close-lid"))
    }

    @Test(arguments: [
        ["A server MUST close the lid.", "A server MUST NOT close the lid."],
        ["A server MUST close the lid when it boils.", "A server MUST close the lid when it pours."],
        ["## Kettles\n\nA server MUST close the lid.", "## Urns\n\nA server MUST close the lid."],
    ])
    func similarRequirementsKeepTheirSlugsInAnyOrder(parts: [String]) throws {
        let forward = try requirements(inMarkdown: parts.joined(separator: "\n\n")).map(\.id)
        let backward = try requirements(inMarkdown: parts.reversed().joined(separator: "\n\n")).map(\.id)
        #expect(Set(forward).count == 2)
        #expect(forward == backward.reversed())
    }

    @Test(arguments: ["A server MUST close the lid.", "MUST", "茶 MUST 沸く。", "A café MUST send \"../$(x)\" & 100%."])
    func slugsAreUniqueAndPlainWhateverTheText(sentence: String) throws {
        let ids = try requirements(inMarkdown: "- \(sentence)\n" * 12).map(\.id.text)
        #expect(Set(ids).count == 12)
        #expect(ids.allSatisfy { $0.wholeMatch(of: /[a-z0-9]+(-[a-z0-9]+)*/) != nil }, "\(ids)")
    }
}
