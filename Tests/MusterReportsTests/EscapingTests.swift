import Foundation
import MusterCodecs
import MusterModel
import MusterTemplates
import Testing

struct EscapingTests {
    @Test(arguments: [
        ("redirect_uri", "redirect_uri"),
        ("_a_ *b* `c` ~d~", #"\_a\_ \*b\* \`c\` \~d\~"#),
        ("<b>&amp; & [x](y) a|b", #"&lt;b&gt;&amp;amp; & \[x\](y) a\|b"#),
        ("[RFC6749], [RFC1](x)", #"[RFC6749], \[RFC1\](x)"#),
        ("- item", #"\- item"#),
        ("12. item", #"12\. item"#),
        ("7.3 Title", "7.3 Title"),
        ("# a\nb", "\\# a b"),
    ])
    func markdownShowsTheText(text: String, escaped: String) {
        #expect(Markdown.escape(text) == escaped)
    }

    @Test func htmlShowsTheText() {
        #expect(HTML.escape("<a b='c'>\"&\u{202E}") == "&lt;a b=&#39;c&#39;&gt;&quot;&amp;\u{FFFD}")
    }

    @Test func noCellBecomesAFormula() {
        var writer = CSVWriter()
        writer.row(["=1+1", "+1", "-1", "@A", "\t=A", "a,\"b\"", "a;=1", "plain"])
        #expect(writer.bytes.text == "'=1+1,'+1,'-1,'@A,' =A,\"a,\"\"b\"\"\",\"a;=1\",plain\n")
    }

    @Test func controlAndBidirectionalCharactersAreReplaced() {
        #expect(Printable.line("a\u{1B}\u{9B}\u{2066}\r\n“é”") == "a\u{FFFD}\u{FFFD}\u{FFFD}  “é”")
    }

    @Test func jsonKeepsEveryCharacterButWritesNoControl() throws {
        let text = "\"\\/\n\0\u{1B}\u{7F}\u{85}\u{202E}é“😀"
        let bytes = JSONWriter.document { $0.member("text", text) }
        #expect(try JSONDecoder().decode([String: String].self, from: Data(bytes)) == ["text": text])
        #expect(bytes.text.unicodeScalars.allSatisfy { $0 == "\n" || !Printable.isHazard($0) })
    }

    @Test func jsonIsLaidOutAMemberALine() {
        let bytes = JSONWriter.document { writer in
            writer.array("documents", [["a", "b"]]) { writer, list in writer.object { $0.member("list", list) } }
            writer.member("empty", [], layout: .lines)
        }
        let expected = """
            {
              "documents": [
                {
                  "list": ["a", "b"]
                }
              ],
              "empty": []
            }

            """
        #expect(bytes.text == expected)
    }
}
