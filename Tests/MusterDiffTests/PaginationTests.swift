import MusterDiff
import MusterModel
import MusterTestSupport
import Testing

struct PaginationTests {
    private static let bodies: [String] = [
        """
           A lid is round and fits the pot.
           It keeps the heat in.
        """,
        """
           A kettle that has boiled for a minute MUST be filled with either

           o  water from the tap, which the server MUST then heat again, or

           o  nothing at all.
        """,
        """
           A server MUST drop these orders:

           -  TEA (2)

           -  SOUP (13)

           Orders that name no cup at all MUST NOT be counted by the server in
           any way.
        """,
        """
           The server MUST take these steps:

           - If the pot is full, it pours
             - else if the pot is cold, it heats
               - else it waits
        """,
        """
           The field is used as follows:

           first cup:  It MUST be the smallest of all.

           cups = 1*DIGIT

           NOTE: The number of cups SHOULD be small enough for the kettle to
           fill them.
        """,
        """
              0     This field MUST NOT be present in an order for a cup
                    of tea.
              0-1   Zero or one instance of this field MAY be
                    present in an order.
        """,
        """
                                1                   2
            0 1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9 0 1 2 3
           +-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+
           !     Cups      !            Heat               !
           +-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+
                ... Blend ...
           +-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+
        """,
        """
           Kettle            Cup
             |---- pour ---->|
             |<--- full -----|

             ----- = water

                               Figure 1: Pouring

           where:

           A cup MUST be clean.
        """,
        """
           kettleHeat OBJECT-TYPE
               SYNTAX      Unsigned32
               MAX-ACCESS  read-only
               STATUS      current

           kettleSize OBJECT-TYPE
               SYNTAX      Unsigned32
               MAX-ACCESS  read-write
               STATUS      current
        """,
        """
           +------+---------+
           | Code | Meaning |
           +------+---------+
           | 1    | dry     |
           | 7    | full    |
           +------+---------+
        """,
        """
              enum { dry, full } Level;

              dry
                 There is no water in the kettle, and so the server of the tea
                 MUST NOT heat it.
        """,
        """
                 Volume:     Small

                 Further
                 Kettle
                 Advice:     The heat SHOULD be set to low.
        """,
        """
           TEA   -  An order for a cup.

                                        Table 2:  Orders to pour

                 Kettle          Cup
                   |              |
                   |------------->|
        """,
        """
           If it cannot heat the water, then the server MUST send an <error>
           element with the reason.
        """,
        """
           func pour(cup) {
             if cup.full {
               return false
             }
             // A small cup takes the first of the tea.
             // Large cups are always warmed.
             if cup.small {
               return true
             }
           }
        """,
    ]

    private func differences(_ old: String, _ new: String) throws -> [String] {
        let comparison = try Differ.compare(extract(Fixture.text(old)), extract(Fixture.text(new)))
        return comparison.changes.filter { $0.kind != .unchanged }.map { $0.new?.sentence ?? "removed" }
            + comparison.textChanges.map { $0.new?.text.plain ?? "removed" }
    }

    /// The text with a page break before each of its lines in turn.
    private func paginations(of body: String) -> [String] {
        let lines = body.split(separator: "\n", omittingEmptySubsequences: false)
        return lines.indices.dropFirst().map {
            lines[..<$0].joined(separator: "\n") + Fixture.pageBreak + lines[$0...].joined(separator: "\n")
        }
    }

    @Test(arguments: bodies)
    func aPageBreakAnywhereIsNoChangeAndHidesNone(body: String) throws {
        let edits = [
            ("heat", "cool"), ("SOUP", "Soup"), ("1*", "2*"), ("of tea", "of soup"), ("Heat", "Size"),
            ("pour", "stir"), ("dry", "wet"), ("-write", "-only"),
        ]
        let edited = edits.map { body.replacing($0, with: $1) }.filter { $0 != body }
        #expect(!edited.isEmpty)
        for paginated in paginations(of: body) {
            #expect(try differences(body, paginated) == [], "\(paginated)")
            for other in edited { #expect(try differences(other, paginated) != [], "\(other)\n\(paginated)") }
        }
    }

    @Test(arguments: ["(1) a lid, (2) a spout and", "A. Author, B. Writer and"])
    func whatWrapsAfterAColonIsNoList(words: String) throws {
        let opening = "   A kettle of the kind that this document is about owes much to:"
        let (old, new) = ("\(opening) \(words)\n   the tea.", "\(opening)\n   \(words)\n   the tea.")
        #expect(try differences(old, new) == [])
    }
}
