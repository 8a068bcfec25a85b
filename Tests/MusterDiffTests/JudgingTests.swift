import MusterDiff
import MusterModel
import MusterTestSupport
import Testing

struct JudgingTests {
    private func judge(_ old: String, _ new: String) throws -> Change {
        try Differ.judge(lastRequirement(inMarkdown: old), lastRequirement(inMarkdown: new))
    }

    /// Judges the two versions that each `{old→new}` spells, in both directions.
    private func wordings(of edit: String) throws -> [Change.Wording?] {
        let old = edit.replacing(/\{([^{}]*)→([^{}]*)\}/) { $0.1 }
        let new = edit.replacing(/\{([^{}]*)→([^{}]*)\}/) { $0.2 }
        return try [judge(old, new).wording, judge(new, old).wording]
    }

    @Test(arguments: [
        "A server MUST wait {5→6} seconds.", "A server MUST wait {1.5→15} seconds.",
        "A server MUST wait {two→three} days.",
        "A server MUST wait 5 {seconds→minutes}.", "A server MUST store {-1→1}.", "A server MUST keep x {<→<=} 4.",
        "A server MUST keep x {≤→≥} 4.", "A server MUST send a {+→-} b.", "A {server→client} MUST wait.",
        "A server MUST stop if it is {→not }full.", "A server MUST stop{→ if it is full}.",
        "A server MUST stop {if→unless} it is full.", "A server MUST boil {and→or} pour.",
        "A server MUST pour {before→after} it boils.", "A server MUST accept {→only }water.",
        "A server MUST hold at {least→most} 4 cups.", "A server MUST {encrypt→decrypt} it.",
        "A server MUST drop {valid→invalid} orders.", "A server MUST send \"{hot→Hot}\".",
        "A server MUST send {lid_size→lid_sizes}.", "A server MUST use {SHA-1→SHA-256}.",
        "A server MUST send {(A or B) and C→A or (B and C)}.", "A server MUST end it with \"{,→;}\".",
        "A server MUST:\n\n- fill it{→\n- boil it}", "A server MUST:\n\n- fill it\n- wait {5→6} seconds",
        "- `{lid→spout}`: REQUIRED. The width.", "When it is {full→empty}:\n\n- A server MUST stop.",
        "The {server→client} waits. It MUST stop.", "Code | Rule\n--|--\n{1→2} | A server MUST stop.",
        "If it is {full→empty}, a client MUST wait and a server MUST stop.",
        "A server MUST accept [{a-z→A-Z0-9}].",
        "A server MUST use a value in [1-{5→9}].",
        "A server MUST use the range [1, 5{]→)}.",
        "A server MUST follow RFC {99997→99998}.",
        "A server MUST send \"no{-→ }lid\".",
        "A server MUST send \"a{,→;}b\".",
        "A server MUST send 5 {MB→Mb}.",
        "A server MUST send {BREW→brew}.",
        "A server MUST send 2^{(n-1)→n-1}.",
        "{If it is full:\n\n- →}A server MUST stop.",
        "The {lid→cup} is round. It MUST be 8 cm wide.",
        "If x is {1→2}, wait. Otherwise, a server MUST stop.",
        "A server MUST stop if it is hot{ and full,→, and full} or dry.",
        "A server MUST keep the pot {filled→filed}.",
        "A server MUST do these.\n\n- fill it\n- wait {5→6} seconds",
        "To prevent {5→6} spills, a server MUST stop.",
        "{→To pour, }{A→a} server MUST tilt.",
        "A server MUST stop{→, because it is hot, unless it is full}.",
        "A server MUST send {2^(n+1)→2^n+1}.", "A server MUST send {2^(n+1)→2^(n)+1}.",
        "A server MUST send {(a + b)→a + b} * c.", "A server MUST obey Sections 4 {and→or} 5.",
        "When it is full, a server that has a lid MUST fill the pot after a {LID_OPEN→lid_open} frame.",
        "A server MUST fill the pot up to its {maxLevel→maxlevel}.", "A server MUST add a {Lid-Size→lid-size} field.",
        "A server MUST send \"hot-{transmit→trannsmit}\".", "A server MUST drop {unsigned→unassigned} orders.",
        "A server MUST stop, because the pot is {hot→cold}.", "A server MUST stop, because it is {→not }hot.",
        "A server MUST stop{→, as the manual says}.", "A server MUST stop; see Section 3, item {6→7} of [POTS].",
        "A server MUST:\n\n1. If it is full:\n   1. stir\n{→   }2. pour",
        "## Order Endpoint\n\nA server MUST drop unknown fields{→ sent to the refund endpoint}.",
    ])
    func aRealChangeIsNeverHidden(edit: String) throws {
        #expect(try wordings(of: edit) == [.changed, .changed])
    }

    @Test(arguments: [
        "{A→The} server MUST stop.", "{A server→Servers} MUST stop.", "A server MUST fit pots{→ [POTS]}.",
        "A server MUST stop{→ (see Section 4)}.", "A server MUST show its {colour→color}.",
        "A server MUST send a {non-zero→nonzero} size.", "A server MUST name the {reciever→receiver}.",
        "{However, a→A} server MUST stop.", "A server MUST boil {in order to→to} pour.",
        "A client MUST wait {5→6} seconds; a server MUST stop.",
        "{To prevent spills, a→A} server MUST stop.", "A server MUST stop{, because it is hot→}.",
        "{If it is full, a server MUST stop→A server MUST stop if it is full}.",
        "A server MUST pour if the cups {aren't→are not} full.", "A server MUST fill {a cup→cups}.",
        "A server MUST fill cups that {aren't→are not} full.",
        "A server MUST stop{→; see Section 3, item 6 of [POTS]}.",
        "Each pot has a steel lid. This {→steel lid }MUST be round.",
        "A client MUST ask the {BS→brewing server}.", "A server MUST check the {tempeture→temperature}.",
        "A server MUST send the following {fields→field}.", "A server MUST stop{→, as the pot would crack if dry}.",
        "A server MUST stop, since the pot may boil {for ever→endlessly}.",
        "{To prevent spills, a→A} server MUST stop{→, because it is hot}.",
        "{→Since lids slip, cups break: }A server MUST stop.", "A server MUST stop{→, although the pot is safe}.",
        "A server MUST use {HTTP→the} status code 303.", "A client MUST seal the request {payload→content}.",
        "A client {MAY→can} stir, and a server MUST stop.",
        "## Order Endpoint\n\nA server MUST drop unknown fields{→ sent to the order endpoint}.",
    ])
    func aHarmlessEditIsEditorial(edit: String) throws {
        #expect(try wordings(of: edit) == [.editorial, .editorial])
    }

    @Test(arguments: [
        "A server MUST{ →\n}stop.", "If it is full{,→} a server MUST stop.", "A {server→Server} MUST stop.",
        "A server MUST send {\"hot\"→`hot`}.", "A server MUST stop as in Section {4→5.1}.", "A server {MUST→MAY} stop.",
        "A server MUST send {2^(8)→2^8}.", "A server MUST send {0xFF→0xff}.",
        "{→More specifically:\n\n- }A server MUST stop.",
    ])
    func layoutAndTheKeywordAreNoWording(edit: String) throws {
        #expect(try wordings(of: edit) == [.same, .same])
    }

    @Test(
        arguments: [
            ("MUST", "SHALL", .same, false), ("SHOULD", "MUST", .stronger, true), ("MAY", "SHOULD", .stronger, true),
            ("MUST", "MAY", .weaker, false), ("SHOULD NOT", "MUST NOT", .stronger, true),
            ("MUST", "MUST NOT", .reversed, true), ("MUST", "MUST not", .reversed, true),
            ("MUST NOT", "MAY", .reversed, false), ("MUST not", "MUST NOT", .same, false),
        ] as [(String, String, Change.Strength, Bool)])
    func theKeywordGivesTheStrength(old: String, new: String, strength: Change.Strength, isBreaking: Bool) throws {
        let change = try judge("A server \(old) stop.", "A server \(new) stop.")
        #expect(change.strength == strength)
        #expect(change.wording == .same)
        #expect(change.isBreaking == isBreaking)
    }

    @Test func aLowerCaseWordThatBecomesAKeywordIsStronger() throws {
        let (informal, formal) = ("A server should stop.", "A server SHOULD stop.")
        #expect(try compare(markdown: informal, formal, informal: true).changes.map(\.kind) == [.stronger])
        #expect(try compare(markdown: formal, informal, informal: true).changes.map(\.kind) == [.weaker])
        #expect(try compare(markdown: informal, formal).changes.map(\.kind) == [.added])
    }

    @Test(arguments: [
        ("cosy", "jacket", "", Change.Kind.editorial), ("cosy", "jacket", "A proxy MAY wash the cosy.", .changed),
        ("header", "body", "", .changed), ("SHA-1 sum", "SHA-256 sum", "", .changed),
    ])
    func aTermIsRenamedOnlyThroughout(old: String, new: String, kept: String, kind: Change.Kind) throws {
        func body(_ term: String) -> String {
            "A server MUST warm the \(term) first. A client MUST fetch the \(term) daily. "
                + "A server MAY fold the \(term) away. \(kept)"
        }
        #expect(try compare(markdown: body(old), body(new)).changes.prefix(3).map(\.kind) == [kind, kind, kind])
    }

    @Test(arguments: ["A server MUST rinse and MUST dry the", "A server MUST NOT, and a client SHOULD NOT, drop the"])
    func anObjectThatKeywordsShareBelongsToEach(opening: String) throws {
        #expect(
            try compare(markdown: opening + " lid.", opening + " cup.").changes.map(\.kind) == [.changed, .changed])
    }

    @Test(arguments: [
        ("A server MUST seal it [RFC99991].", "A server MUST seal it [RFC99992].", true),
        ("A server MUST:\n\n- seal it (RFC 99991)", "A server MUST:\n\n- seal it (RFC 99992)", true),
        ("With seals [RFC99991]:\n\n- A server MUST stop.", "With seals [RFC99992]:\n\n- A server MUST stop.", true),
        ("A server MUST seal it [RFC99991].", "A server MUST seal it [SEALS].", false),
        ("A server MUST seal it [RFC99991].", "A server MUST seal it [RFC99991] [RFC99992].", false),
    ])
    func anotherRFCIsAChangeButNotOfWording(old: String, new: String, citesOther: Bool) throws {
        let change = try judge(old, new)
        #expect(change.citesOther == citesOther)
        #expect(change.wording == .editorial)
        #expect(change.kind == (citesOther ? .changed : .editorial))
    }

    @Test(arguments: [
        ("a", "the", Change.Wording.changed), ("Lid", "lid", .changed), ("a,b", "a;b", .changed),
        ("colour", "color", .changed), ("lid", "lid", .same),
    ])
    func aCodeSpanIsComparedExactly(old: String, new: String, wording: Change.Wording) {
        func requirement(_ code: String, isMarked: Bool = true) -> Requirement {
            let span = Span(.code, 19..<19 + code.utf8.count)
            let text = SpannedText("A server MUST send \(code) first.", spans: isMarked ? [span] : [])
            return Requirement(
                id: Slug("send"), heading: Heading(number: "1", title: "Pots", index: 0), keyword: .must, text: text,
                keywordOffset: 9, clause: text.plain)
        }
        #expect(Differ.judge(requirement(old), requirement(new)).wording == wording)
        #expect(Differ.judge(requirement(old), requirement(new, isMarked: false)).wording == wording)
    }

    @Test func editsMarkTheChangedWords() throws {
        #expect(
            try judge("A server MUST wait 5 seconds.", "A server MUST wait 6 seconds.").edits == [
                Edit(.kept, "A server MUST wait"), Edit(.removed, "5"), Edit(.inserted, "6"), Edit(.kept, "seconds."),
            ])
    }
}
