import MusterModel
import MusterReports
import MusterTemplates
import Testing

struct StatementTests {
    @Test func aTermIsNotSaidTwice() {
        let sentence = "lid (string, REQUIRED): The width."
        let requirement = Requirement(
            id: Slug("lid-presence"), section: "1", keyword: .required, sentence: sentence, keywordOffset: 13,
            clause: sentence, term: "lid")
        #expect(Statement(requirement).plain == sentence)
    }

    let statement = Statement(
        .sample("É MUST ask and «MUST» check <a>:", term: "nonce", items: ["one", "t|wo"], context: "On retry:"))

    @Test func onlyItsOwnKeywordIsMarked() {
        #expect(statement.plain == "On retry: nonce: É MUST ask and MUST check <a>: (1) one (2) t|wo")
        #expect(
            statement.markdownCell
                == #"On retry: `nonce`: É MUST ask and **MUST** check &lt;a&gt;:<br>• one<br>• t\|wo"#)
        #expect(statement.html.contains("É MUST ask and <strong class=\"must\">MUST</strong> check &lt;a&gt;:</p><ul>"))
    }

    @Test func codeSpansShowAsCodeAndStayText() {
        var requirement = Requirement.sample("A *lid* «MUST» be <a|b>.")
        requirement.text.spans = [Span(.code, 2..<7), Span(.code, 16..<21)]
        #expect(Statement(requirement).markdownSentence == #"A `*lid*` **MUST** be <code>&lt;a\|b&gt;</code>."#)
        #expect(Statement(requirement).html.hasSuffix("</strong> be <code>&lt;a|b&gt;</code>.</p>"))
    }

    @Test func aListKeepsItsNestingInEveryForm() {
        var requirement = Requirement.sample("«MUST»:")
        requirement.list = [ListItem("a"), ListItem("b", depth: 1), ListItem("c", depth: 2), ListItem("d")]
        let statement = Statement(requirement)
        #expect(statement.plain == "MUST: (1) a (1.1) b (1.1.1) c (2) d")
        #expect(statement.markdownCell == "**MUST**:<br>• a<br>&emsp;• b<br>&emsp;&emsp;• c<br>• d")
        #expect(statement.html.hasSuffix("<ul><li>a<ul><li>b<ul><li>c</li></ul></li></ul></li><li>d</li></ul>"))
    }

    @Test func aSentenceWithoutItsKeywordIsShownWhole() {
        var requirement = Requirement.sample("«MUST»")
        requirement.text = SpannedText("Servers reply.")
        #expect(Statement(requirement).markdownSentence == "Servers reply.")
    }

    @Test func aTerminalGetsColorAndWrapping() {
        var text = TerminalText(Display(isColored: true, width: 20))
        text.statement(Statement(.sample("A café server «MAY» answer at_any_time_that_suits it.")), indent: 2)
        #expect(
            text.bytes.text == "  A café server \u{1B}[1;32mMAY\u{1B}[0m\n  answer\n  at_any_time_that_suits\n  it.\n")
    }

    @Test(arguments: [
        ("device_secret", "`device_secret`"), ("Native App", "Native App"), ("Client", "Client"), ("a`b", #"a\`b"#),
    ])
    func onlyAParametersNameIsSetAsCode(term: String, markdown: String) {
        #expect(Statement(.sample("«OPTIONAL».", term: term)).markdownSentence == markdown + ": **OPTIONAL**.")
    }

    @Test func markdownMentionsNobody() {
        #expect(Markdown.escape("@method, @a-@b_c and x@example.com") == "`@method`, `@a`-`@b_c` and x@example.com")
    }
}
