import MusterExtraction
import MusterModel
import MusterReaders
import MusterTestSupport
import Testing

struct CodeCommentTests {
    private func rules(_ input: String, comments: Bool = true) throws -> [String] {
        let document = try DocumentReader.read(Array(input.utf8), comments: comments)
        return try Extractor().extract(document).requirements.map { "\($0.line) \($0.term ?? "-"): \($0.sentence)" }
    }

    @Test func protobufCommentsBelongToTheirFields() throws {
        let input = Fixture.markdown(
            """
            ```protobuf
            // A kettle MUST answer it.
            message Boil {
              // The kettle MUST refuse
              // more than two.
              map<string, int32> cups = 1 [(a) = "//"];
              bool whistle = 2;  // It MAY be ignored.
            }
            ```
            """)
        #expect(try rules(input, comments: false).isEmpty)
        #expect(
            try rules(input) == [
                "4 Boil: A kettle MUST answer it.", "6 cups: The kettle MUST refuse more than two.",
                "9 whistle: It MAY be ignored.",
            ])
    }

    @Test func documentationCommentsBelongToTheirMethods() throws {
        let input = Fixture.markdown(
            """
            ~~~php
            interface Kettle extends Pot
            {
                /**
                 * This method MUST heat the water
                 * @return int It MAY be zero.
                 */
                public function boil($cups = 1);
            }
            ~~~
            """)
        #expect(try rules(input) == ["7 boil: This method MUST heat the water", "8 boil: @return int It MAY be zero."])
    }

    @Test func aYANGDescriptionBelongsToItsNode() throws {
        let input = Fixture.text(
            """
               <CODE BEGINS>
               container kettle {
                 leaf max-cups {
                   type uint8 { range "1..9"; }
                   description
                     "The server MUST refuse
                      more cups.";
                 }
               }
               <CODE ENDS>
            """)
        #expect(try rules(input) == ["13 max-cups: The server MUST refuse more cups."])
    }
}
