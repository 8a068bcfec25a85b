import MusterForms
import MusterModel
import Testing

struct FormReaderTests {
    private func read(_ text: String) throws -> ReturnedForm { try FormReader.read(Array(text.utf8)) }

    private func said(_ form: ReturnedForm) -> [String] {
        form.rows.map { "\($0.reference)|\($0.assessment?.rawValue ?? "")|\($0.note ?? "")" }
    }

    @Test func peoplesWordsAreAnswersAndDoubtIsNot() {
        let clear = ["YES", " Supported ", "no.", "Not supported", "Partially", "n/a", "N.A.", "Not Applicable"]
        #expect(
            clear.map { Assessment(words: $0)?.label } == ["Yes", "Yes", "No", "No", "Partial", "N/A", "N/A", "N/A"])
        #expect(
            ["Yes?", "yes/no", "x", "-", "", "1", "planned", "Yes, but"].allSatisfy { Assessment(words: $0) == nil })
    }

    @Test(arguments: [",", ";", "\t"], ["\n", "\r\n", "\r"])
    func tablesAreReadByTheirHeaderWhateverSurroundsIt(separator: String, ending: String) throws {
        let rows = [
            ["Answers for you"], ["Product", "Acme"], [], ["Ticket", " NOTE", "Answer", "ID "],
            ["7", "\"a, b; \"\"c\"\"\nd\"", "yes", "Server-Reply"], ["", "", "", ""], ["", "", "", "Part two"],
            ["", "'=1+1", "N/A", "Two/server-log"], ["", "", "", "server-wait"],
        ]
        let form = try read(rows.map { $0.joined(separator: separator) }.joined(separator: ending))
        #expect(
            said(form) == [
                "server-reply|supported|a, b; \"c\"\nd", "Two/server-log|not-applicable|=1+1", "server-wait||",
            ])
        #expect(form.rows.map(\.line) == [5, 9, 10])
        #expect(form.product == "Acme")
        #expect(form.problems.isEmpty)
    }

    @Test func windows1252AndUTF16KeepTheirLetters() throws {
        let start = "id;answer;note\nserver-reply;No;"
        let latin = Array(start.utf8) + [0x80, 0xE9]
        let wide = ("\u{FEFF}" + start + "€é").utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }
        for bytes in [latin, wide] { #expect(try said(FormReader.read(bytes)) == ["server-reply|unsupported|€é"]) }
    }

    @Test func whatIsInDoubtIsNamedAndLeftUnanswered() throws {
        let form = try read(
            "id,answer,note\na-a,Soon,\n,Yes,\nb-b,Yes,\nb-b,No,\nc-c,Yes,one, two\nd-d,Yes,\nd-d,yes,\n")
        #expect(form.problems.map(\.line) == [2, 3, 5, 6])
        #expect(form.problems[0].message.contains("'Soon' to a-a"))
        #expect(said(form) == ["a-a||", "b-b||", "c-c||", "d-d|supported|"])
    }

    @Test(arguments: [
        ("id,answer,Answer\n", "two columns"), ("id,note\na-a,Yes\n", "no form"), ("", "no form"),
        ("id,answer,note\na-a,Yes,\"open\nb-b,No,\"shut\"\n", "never closed"), ("PK\u{3}\u{4}", "cut short"),
    ])
    func aFileThatCannotBeReadSaysWhy(text: String, cause: String) {
        let error = #expect(throws: Diagnostic.self) { try read(text) }
        #expect(error?.message.contains(cause) == true)
    }

    @Test func markdownTakesWordsTicksAndNotes() throws {
        let form = try read(
            #"""
            Product: Acme

            - [ ] It **MUST** reply.<br>`a-a` · Answer: no - see\_this
              and that
            * [X] It **SHOULD**
              log.<br>`b-b` · Answer: \_\_\_\_

            - [ ] It **MAY** wait.<br>`c-c` · Answer: **stale** (was supported, but it changed) · old<br>From `x-y`: z
            - [ ] It **MAY** go.<br>`d-d` · Answer: Yes, but rarely
            - In section 2: It **MUST** reply.<br>`a-a`
            """#)
        #expect(said(form) == ["a-a|unsupported|see_this\nand that", "b-b|supported|", "c-c||old", "d-d||"])
        #expect(form.rows.map(\.keyword) == [.must, .should, .may, .may])
        #expect(form.problems.map(\.line) == [9])
        #expect(form.product == "Acme")
    }

    @Test func aSavedPageIsReadFromItsControls() throws {
        let form = try read(
            """
            <!DOCTYPE html><!-- saved --><input name="product" value="A &amp; B">
            <script>"<article data-id='x-x'></article>"</script>
            <article data-id="a-a" data-answer="supported" data-requirement="a > b">
            <input type="radio" value="supported"><input checked="" type=radio value='partial'>
            <textarea>1 &lt; 2 &amp;lt; &#233;
            </article></textarea></article>
            <article data-id="b-b">
            """)
        #expect(said(form) == ["a-a|partial|1 < 2 &lt; é\n</article>"])
        #expect(form.product == "A & B")
        #expect(form.problems.map(\.line) == [7])
    }

    @Test func noMarkdownRowIsDroppedInSilence() throws {
        let form = try read(
            """
            - [ ] It **MUST** reply.<br>`a-a` · answer: No
            - It **MUST** log.<!-- MUST 3fa91c07be52-1d4e --><br>`b-b` · Answer: No
            - [exempt] It **MUST** wait.<br>`c-c` · Answer:
            - [n/a] It **MUST** go.<br>`d-d` · Answer:
            - [✓] It **MUST** stop.<br>`e-e` · Answer:
            - [ ] It **MUST** ask.<!-- MUST 3fa91c07be52-1d4e --><br>`f-f` · No
            - [No] It **MUST** tell.<br>`g-g` · Answer: Yes
            """)
        #expect(
            said(form) == [
                "a-a|unsupported|", "b-b|unsupported|", "c-c||", "d-d|not-applicable|", "e-e|supported|", "g-g||",
            ])
        #expect(form.problems.map(\.line) == [3, 6, 7])
    }

    @Test func anAddedColumnOfCommentsStandsInForABlankNote() throws {
        let form = try read("id,answer,note,Comments\na-a,No,,next year\nb-b,No,never,\n")
        #expect(said(form) == ["a-a|unsupported|next year", "b-b|unsupported|never"])
    }

    @Test func withoutStampsAnotherKeywordOrTextIsStale() throws {
        let forms = try ["MUST,It MUST log.", "SHOULD,It SHOULD log.", "MUST,It MUST wait.", "MUST,It MUST  log"].map {
            try read("id,answer,keyword,requirement\na-a,N/A,\($0)\n")
        }
        var comparer = FormComparer(forms)
        let comparison = comparer.compare(names: ["a", "b", "c", "d"])
        #expect(comparison.rows.first?.replies.map(\.isStale) == [false, true, true, false])
    }
}
