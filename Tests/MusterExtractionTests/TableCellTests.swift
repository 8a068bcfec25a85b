import MusterModel
import MusterTestSupport
import Testing

/// A cell takes its slug and its party from its row and its column.
struct TableCellTests {
    private func cells(_ heading: String, _ rows: String...) throws -> [Requirement] {
        let rule = "|" + "-|" * (heading.count { $0 == "|" } - 1)
        let table = ([heading, rule] + rows).joined(separator: "\n")
        let cast = "A client MUST wait. A server MUST wait.\n\n## Rest\n\n"
        return try Array(requirements(inMarkdown: cast + table).dropFirst(2))
    }

    @Test func aColumnNamesItsParty() throws {
        let found = try cells(
            "| Part | Client | Server support |", "| Lid | MAY | MUST |", "| Cosy | MUST NOT | OPTIONAL |")
        #expect(found.map(\.parties) == [["client"], ["server"], ["client"], ["server"]])
        #expect(found.map(\.id.text) == ["client-lid", "server-lid", "client-no-cosy", "server-cosy-presence"])
    }

    @Test func aRowNamesThePartyOfACellThatActs() throws {
        let found = try cells("| Who | Duty |", "| Client | MUST send a cup |", "| Server | MUST send a bill |")
        #expect(found.map(\.parties) == [["client"], ["server"]])
        #expect(found.map(\.isCertain) == [false, false])
    }

    @Test(arguments: [
        ("| Field | Status |", "| client | REQUIRED |"), ("| Field | Rule |", "| client | MUST be a string |"),
        ("| Field | Client |", "| lid | If the server gets it, MUST reject the order |"),
        ("| Field | Server name |", "| lid | MUST |"), ("| Field | Client |", "| lid | The lid MUST be round |"),
    ])
    func aFieldOrAThingIsNoParty(heading: String, row: String) throws {
        #expect(try cells(heading, row).map(\.actor) == [nil])
    }

    @Test(arguments: [
        ("| Part | Order | Refill |", "| Lid | MUST | MUST NOT |", ["lid-for-order", "no-lid-for-refill"]),
        ("| Level | No. | Part |", "| MUST | 7 | Copper lid |", ["copper-lid"]),
        ("| Shown | Level | Part |", "| Yes | MUST | Lid |", ["lid"]),
        ("| Part | REFILL |", "| Lid | MAY |", ["lid-for-refill"]),
        ("| Part | Status |", "| Lid (section 4.2) | OPTIONAL |", ["lid-presence"]),
    ])
    func aLevelIsNamedByItsRowAndColumn(heading: String, row: String, slugs: [String]) throws {
        #expect(try cells(heading, row).map(\.id.text) == slugs)
    }

    @Test func aKeywordBeforeAnotherIsNoParty() throws {
        let text = "MAY MUST wait.\n\n" * 6 + "The client MAY pour, or it MAY wait."
        #expect(try lastRequirement(inMarkdown: text).actor == "client")
    }
}
