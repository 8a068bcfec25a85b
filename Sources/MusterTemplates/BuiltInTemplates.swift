// swift-format-ignore-file
// Made from Templates/ by `make templates`. Do not edit.

enum BuiltInTemplates {
    static let all: [(name: String, source: String)] = [
        ("Stub.go", ###"""

func {{testName}}(t *testing.T) {
{{#comment}}
	{{{.}}}
{{/comment}}
{{^textHasPercent}}
	t.Skip({{{literal}}})
{{/textHasPercent}}
{{#textHasPercent}}
{{! The vet check of `go test` rejects a call of Skip whose text looks like a format. }}
	t.Skipf("%s", {{{literal}}})
{{/textHasPercent}}
	t.Fatal("Write this test, then remove its skip.")
}

"""###),
        ("TestFile.go", ###"""
{{{notice}}}

package {{nameLower}}_test

import "testing"

"""###),
        ("go.mod", ###"""
module {{nameLower}}_spec

go 1.18

"""###),
        ("go.pack.json", ###"""
{
  "file": "{section:snake}_spec_test.go",
  "test": "Test_{id:snake}",
  "comment": "//",
  "blockComments": ["/* */"],
  "strings": ["\"", "'"],
  "rawStrings": ["`"],
  "declarations": ["func", ".Run("],
  "import": { "text": "\"testing\"", "use": "testing." },
  "search": ["**/*_test.go"],
  "skip": ["node_modules", "testdata", "vendor"],
  "manifest": { "file": "go.mod", "inherited": true }
}

"""###),
        ("Stub.python", ###"""


@pytest.mark.skip(
    reason={{{literal}}},
)
def {{testName}}():
{{#comment}}
    {{{.}}}
{{/comment}}
    pytest.fail("Write this test, then remove its skip mark.")

"""###),
        ("TestFile.python", ###"""
{{{notice}}}

import pytest

"""###),
        ("python.pack.json", ###"""
{
  "file": "test_{name:lower}_{section:snake}.py",
  "test": "test_{id:snake}",
  "comment": "#",
  "quotes": ["\"", "'"],
  "strings": ["\"", "'"],
  "longStrings": ["\"\"\"", "'''"],
  "declarations": ["def", "class"],
  "import": { "text": "import pytest", "use": "pytest." },
  "search": ["**/test_*.py", "**/*_test.py"],
  "skip": ["__pycache__", "build", "dist", "node_modules", "site-packages", "venv"]
}

"""###),
        ("Cargo.toml", ###"""
# muster wrote this file once, and it is yours now: add your implementation as a dependency.

[package]
name = "{{nameLower}}_spec"
version = "0.0.0"
edition = "2021"
publish = false

# A workspace of its own. To join one above this folder, list it there and remove this table.
[workspace]

"""###),
        ("Stub.rust", ###"""

{{#testNameIsLong}}
#[rustfmt::skip]
{{/testNameIsLong}}
#[test]
#[ignore = {{{literal}}}]
fn {{testName}}() {
{{#comment}}
    {{{.}}}
{{/comment}}
    panic!("Write this test, then remove its ignore attribute.");
}

"""###),
        ("TestFile.rust", ###"""
{{{notice}}}

"""###),
        ("rust.pack.json", ###"""
{
  "file": "main.rs",
  "test": "{id:snake}",
  "reserved": "abstract as async await become box break const continue crate do dyn else enum extern false final fn for gen if impl in let loop macro main match mod move mut override priv pub ref return self static struct super trait true try type typeof unsafe unsized use virtual where while yield",
  "comment": "//",
  "unicodeEscape": "\\u{XXXX}",
  "blockComments": ["/* */"],
  "longStrings": ["\""],
  "rawStrings": ["r\" \"", "r#\" \"#", "r##\" \"##", "br\" \"", "br#\" \"#", "'\" '", "'\\\" '"],
  "declarations": ["fn", "mod"],
  "annotation": "test",
  "search": ["**/*.rs"],
  "skip": ["node_modules", "target", "vendor"],
  "manifest": { "file": "Cargo.toml", "needs": "[package]" }
}

"""###),
        ("Answer.swift", ###"""
{{> header.swift}}

/// How far an implementation meets one requirement: `.supported`, or with a note, `.partial("IPv4 only")`.
public struct {{name}}Answer: Hashable, Sendable {
    public enum Status: String, CaseIterable, Sendable {
        case supported
        case partial
        case unsupported
        case notApplicable = "not-applicable"
        case unanswered
        /// It was answered, but the requirement has changed since.
        case stale
    }

    public var status: Status
    /// The evidence, or the reason.
    public var note: String?

    public init(_ status: Status, note: String? = nil) {
        self.status = status
        self.note = note
    }

    /// Whether the requirement is supported or does not apply.
    public var isMet: Bool { status == .supported || status == .notApplicable }

    /// Whether someone has weighed the requirement as it now stands.
    public var isGiven: Bool { status != .unanswered && status != .stale }
}

extension {{name}}Answer {
    public static let supported = Self(.supported)
    public static let partial = Self(.partial)
    public static let unsupported = Self(.unsupported)
    public static let notApplicable = Self(.notApplicable)
    public static let unanswered = Self(.unanswered)
    public static let stale = Self(.stale)

    public static func supported(_ note: String) -> Self { Self(.supported, note: note) }
    public static func partial(_ note: String) -> Self { Self(.partial, note: note) }
    public static func unsupported(_ note: String) -> Self { Self(.unsupported, note: note) }
    public static func notApplicable(_ note: String) -> Self { Self(.notApplicable, note: note) }
    public static func unanswered(_ note: String) -> Self { Self(.unanswered, note: note) }
    public static func stale(_ note: String) -> Self { Self(.stale, note: note) }
}

"""###),
        ("Checklist.swift", ###"""
{{> header.swift}}

/// What the checklists of all roles share. Conform to a role's checklist, or to several, and not to this.
public protocol {{name}}Checklist {}
{{#hasOptional}}

// A MAY needs no answer, so each has a default.
extension {{name}}Checklist {
{{#requirements}}
{{#optional}}
    public var {{property}}: {{name}}Answer { .unanswered }
{{/optional}}
{{/requirements}}
}
{{/hasOptional}}

"""###),
        ("Package.swift", ###"""
// swift-tools-version: 6.2
// muster wrote this file once, and it is yours now: add your implementation and test helpers as targets.

import PackageDescription

let package = Package(
    name: "{{name}}",
    products: [
{{#products}}
        {{{.}}}
{{/products}}
    ],
    targets: [
{{#targets}}
        {{{.}}}
{{/targets}}
    ]
)

"""###),
        ("RecordedChecklist.swift", ###"""
{{> header.swift}}

/// The answers in muster.answers.json for the {{role}} role. Change them with `muster assess`.
public struct {{name}}Recorded{{roleTitle}}Checklist: {{name}}{{roleTitle}}Checklist, Sendable {
    public init() {}
{{#sections}}

    // MARK: {{{sectionComment}}}
{{#requirements}}

    public var {{property}}: {{name}}Answer { {{{answerExpression}}} }
{{/requirements}}
{{/sections}}
}

"""###),
        ("Report.swift", ###"""
{{> header.swift}}

/// A checklist's answers, and what they add up to.
public struct {{name}}Report: Hashable, Sendable {
    public enum Verdict: String, CaseIterable, Sendable {
        /// Every MUST and every SHOULD is met.
        case compliant
        /// Every MUST is met, and some SHOULD was weighed and is not.
        case conditionallyCompliant = "conditionally compliant"
        /// No MUST is known to fail, but some MUST or SHOULD has no current answer.
        case incomplete
        /// Some MUST is unsupported or only partly supported.
        case notCompliant = "not compliant"
    }

    /// A requirement with its answer.
    public struct Entry: Hashable, Sendable {
        public let requirement: {{name}}Requirement
        public let answer: {{name}}Answer

        init(_ requirement: {{name}}Requirement, _ answer: {{name}}Answer) {
            self.requirement = requirement
            self.answer = answer
        }

        /// Whether this is a MUST that is not met, or a SHOULD that has no current answer.
        public var isOpen: Bool {
            switch requirement.level {
            case .must: !answer.isMet
            case .should: !answer.isGiven
            case .may: false
            }
        }
    }

    /// In the document's order.
    public let entries: [Entry]

    /// The requirements that stand in the way of complying.
    public var openRequirements: [{{name}}Requirement] {
        entries.filter(\.isOpen).map(\.requirement)
    }

    public var verdict: Verdict {
        let open = entries.filter(\.isOpen)
        if open.contains(where: \.answer.isGiven) { return .notCompliant }
        if !open.isEmpty { return .incomplete }
        let meetsEveryShould = entries.allSatisfy { $0.requirement.level == .may || $0.answer.isMet }
        return meetsEveryShould ? .compliant : .conditionallyCompliant
    }
}

extension {{name}}Report: CustomStringConvertible {
    /// The verdict, then a line for each open requirement.
    public var description: String {
        let open = entries.filter(\.isOpen).map { "\($0.answer.status.rawValue): \($0.requirement)" }
        return ([verdict.rawValue] + open).joined(separator: "\n")
    }
}

"""###),
        ("Requirement.swift", ###"""
{{> header.swift}}

/// One use of a keyword such as MUST in the specification.
///
/// Each requirement is a static property, and `allCases` lists them in the document's order.
public struct {{name}}Requirement: Hashable, Identifiable, Sendable {
    /// How binding a requirement is.
    public enum Level: String, CaseIterable, Sendable {
        case must, should, may
    }

    /// Who has to comply with a requirement.
    public enum Role: String, CaseIterable, Sendable {
        case client, server, intermediary, other
    }

    /// The name that checklists, reports and tests know it by.
    public let id: String
    /// The section's number as published, or its title where it has none.
    public let section: String
    /// The keyword, such as `SHOULD NOT`.
    public let keyword: String
    public let level: Level
    /// Whether the keyword forbids or discourages.
    public let isNegated: Bool
    /// Empty where the document does not say. Such a requirement stands on every role's checklist.
    public let roles: Set<Role>
    /// The text that the sentence needs before it to make sense alone.
    public let context: String?
    /// The parameter or the defined term that the sentence is about.
    public let term: String?
    public let sentence: String
    /// The list that the sentence leads in to.
    public let items: [String]

    init(
        id: String,
        section: String,
        keyword: String,
        level: Level,
        isNegated: Bool = false,
        roles: Set<Role>,
        context: String? = nil,
        term: String? = nil,
        sentence: String,
        items: [String] = []
    ) {
        self.id = id
        self.section = section
        self.keyword = keyword
        self.level = level
        self.isNegated = isNegated
        self.roles = roles
        self.context = context
        self.term = term
        self.sentence = sentence
        self.items = items
    }
}

extension {{name}}Requirement: CustomStringConvertible {
    public var description: String { "\(id) (\(keyword), section \(section))" }
}

"""###),
        ("Requirements.md", ###"""
<!-- Generated by muster{{#module}} for `{{{.}}}`{{/module}}. Do not edit: `muster generate` rewrites this file. -->

# Requirements: {{title}}

{{#documentName}}
Document: {{.}}.

{{/documentName}}
| Role | MUST | SHOULD | MAY | Total |
| --- | ---: | ---: | ---: | ---: |
{{#byRole}}
| {{role}} | {{must}} | {{should}} | {{may}} | {{total}} |
{{/byRole}}
| **all** | {{must}} | {{should}} | {{may}} | **{{total}}** |

A requirement on two roles counts in both of their rows.
{{#sections}}

## {{sectionFullLabel}}
{{#requirements}}

- <a id="{{id}}"></a>[`{{id}}`](#{{id}}) · {{keyword}} · {{partyLabel}}{{#added}} · added by the project{{/added}}<br>
  {{{markdown}}}
{{/requirements}}
{{/sections}}

"""###),
        ("Requirements.swift", ###"""
{{> header.swift}}
{{#sections}}

// MARK: - {{{sectionComment}}}

extension {{name}}Requirement {
{{#requirements}}
{{^first}}

{{/first}}
{{#comment}}
    {{{.}}}
{{/comment}}
    public static let {{property}} = Self(
        id: "{{id}}",
        section: "{{section}}",
        keyword: "{{keyword}}",
        level: .{{level}},
{{#negated}}
        isNegated: true,
{{/negated}}
        roles: {{{rolesLiteral}}},
{{#context}}
        context: "{{.}}",
{{/context}}
{{#term}}
        term: "{{.}}",
{{/term}}
        sentence: "{{sentence}}"{{#hasItems}},{{/hasItems}}
{{#hasItems}}
        items: [
{{#items}}
            "{{.}}",
{{/items}}
        ]
{{/hasItems}}
    )
{{/requirements}}
}
{{/sections}}

// MARK: - All requirements

extension {{name}}Requirement: CaseIterable {
    /// Every requirement, in the document's order.
    public static let allCases: [Self] = [
{{#requirements}}
        .{{property}},
{{/requirements}}
    ]
}

"""###),
        ("RoleChecklist.swift", ###"""
{{> header.swift}}

/// An answer to each requirement on the {{role}} role, and to each that is not certainly someone else's.
///
/// No MUST or SHOULD has a default, so a version of the document that adds one stops the build until it is answered.
public protocol {{name}}{{roleTitle}}Checklist: {{name}}Checklist {
{{#sections}}
{{^first}}

{{/first}}
    // MARK: {{{sectionComment}}}
{{#requirements}}

{{#comment}}
    {{{.}}}
{{/comment}}
    var {{property}}: {{name}}Answer { get }
{{/requirements}}
{{/sections}}
}

extension {{name}}{{roleTitle}}Checklist {
    /// Every answer. For a type that conforms to several checklists, use `{{name}}Report({{role}}:)`.
    public var report: {{name}}Report { {{name}}Report({{role}}: self) }

    /// What the answers add up to.
    public var verdict: {{name}}Report.Verdict { report.verdict }

    /// The requirements that stand in the way of complying.
    public var openRequirements: [{{name}}Requirement] { report.openRequirements }
}

extension {{name}}Report {
    /// Collects the answers of a checklist for the {{role}} role.
    public init({{role}} checklist: some {{name}}{{roleTitle}}Checklist) {
        self.init(entries: [
{{#requirements}}
            Entry(.{{property}}, checklist.{{property}}),
{{/requirements}}
        ])
    }
}

"""###),
        ("Stub.swift", ###"""

{{#comment}}
{{{.}}}
{{/comment}}
@Test(
{{#tagsAreShort}}
    .tags({{#tags}}{{tag}}{{^last}}, {{/last}}{{/tags}}),
{{/tagsAreShort}}
{{^tagsAreShort}}
    .tags(
{{#tags}}
        {{tag}}{{^last}},{{/last}}
{{/tags}}
    ),
{{/tagsAreShort}}
{{#textIsShort}}
    .disabled("{{text}}")
{{/textIsShort}}
{{^textIsShort}}
    .disabled(
        """
{{#textLines}}
        {{{.}}}
{{/textLines}}
        """
    )
{{/textIsShort}}
)
func `{{id}}`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

"""###),
        ("Tags.swift", ###"""
{{> header.swift}}

import Testing

extension Tag {
    /// A requirement's level, and who must comply with it. `unassigned` may be anybody's duty.
    enum {{namespace}} {
{{#tagNames}}
        @Tag static var {{.}}: Tag
{{/tagNames}}
    }
}

"""###),
        ("TestFile.swift", ###"""
{{{notice}}}

import Testing

"""###),
        ("header.swift", ###"""
// swift-format-ignore-file
// Generated by muster{{#documentName}} from {{.}}{{/documentName}}. Do not edit: `muster generate` rewrites this file.

"""###),
        ("swift-format.json", ###"""
{
  "version": 1,
  "lineLength": 120,
  "indentation": { "spaces": 4 }
}

"""###),
        ("swift.pack.json", ###"""
{
  "file": "{section:pascal}Tests.swift",
  "test": "{id:kebab}",
  "comment": "//",
  "unicodeEscape": "\\u{XXXX}"
}

"""###),
        ("annotated-citations.html", ###"""
{{#citationGroups}}
<p class="label">{{heading}}</p>
{{#places}}
<p>{{> annotated-place.html}}{{^sound}} <span class="tag failed">{{state}}</span>{{/sound}}{{#reason}}<br>{{.}}{{/reason}}</p>
{{/places}}
{{/citationGroups}}

"""###),
        ("annotated-entry.html", ###"""
<a href="#{{anchor}}" style="--indent:{{indent}}"><span class="name">{{#number}}<span>{{.}}</span> {{/number}}{{sectionTitle}}</span>{{#hasRequirements}}<span class="share" title="{{totals}}">{{covered}}/{{total}}<span class="meter">{{#bar}}<i class="is-{{coverage}}" style="flex-grow:{{count}}"></i>{{/bar}}</span></span>{{/hasRequirements}}</a>

"""###),
        ("annotated-place.html", ###"""
{{#link}}<a href="{{.}}">{{/link}}<code><span>{{folder}}</span><wbr>{{fileAndLine}}</code>{{#link}}</a>{{/link}}

"""###),
        ("annotated-row.html", ###"""
<details class="row is-{{coverage}}" id="{{anchor}}" data-coverage="{{coverage}}{{#counts}}{{#open}} open{{/open}}{{/counts}}"{{^item}} data-level="{{level}}"{{/item}} data-role="{{roleFilter}}">
<summary data-id="{{id}}"><i class="sign"></i><strong>{{keyword}}</strong> <span>{{coverageLabel}}</span> <span class="quiet">{{evidenceSummary}}</span></summary>
<div>
<p><a class="id" href="#{{anchor}}">{{id}}</a></p>
<p><strong>Applies to:</strong> {{partyLabel}}{{#marks}} · {{.}}{{/marks}}</p>
{{#focus}}
<p class="focus">{{.}}</p>
{{/focus}}
<p hidden>{{text}}</p>
{{#counts}}
<p><strong>Answer:</strong> {{#assessment}}{{.}}{{/assessment}}{{^assessment}}none yet{{/assessment}}{{#disagrees}} <span class="disagrees">(its test disagrees)</span>{{/disagrees}}</p>
{{/counts}}
{{> answer.html}}
{{> annotated-citations.html}}
</div>
</details>

"""###),
        ("annotated.css", ###"""
:root { --sans: Inter, system-ui, sans-serif; --margin: 22rem; --blue: #1f62b8; --violet: #7147b5; --orange: #b26a00; --wash: 11%; }
@media screen and (prefers-color-scheme: dark) {
  :root { --blue: #79b4ff; --violet: #c3a2ff; --orange: #e8b64c; --wash: 15%; }
}

/* Each coverage has a sign and words, as well as its colour. */
.is-proven { --hue: var(--green); --sign: "✓"; --solid: var(--page); }
.is-supported { --hue: var(--green); --sign: "✓"; --strength: .6; }
.is-traced { --hue: var(--blue); --sign: "◆"; }
.is-cited { --hue: var(--blue); --sign: "◇"; --strength: .55; }
.is-not-applicable { --hue: var(--quiet); --sign: "⊘"; --strength: .7; }
.is-declined { --hue: var(--quiet); --sign: "–"; --strength: .5; }
.is-excepted { --hue: var(--violet); --sign: "△"; --strength: .7; }
.is-todo { --hue: var(--orange); --sign: "→"; --strength: .7; }
.is-partial { --hue: var(--orange); --sign: "◐"; }
.is-stale { --hue: var(--orange); --sign: "↻"; --strength: .45; }
.is-unsupported { --hue: var(--red); --sign: "✕"; }
.is-failing { --hue: var(--red); --sign: "!"; --solid: var(--page); --strength: .7; }
.is-unanswered { --hue: var(--quiet); --sign: "○"; --strength: .22; }
.is-ignored { --hue: var(--quiet); --sign: "·"; }
.aside { --hue: var(--quiet); --sign: "§"; }
.sign { display: inline-block; flex: none; width: 1.25em; border-radius: 50%; color: var(--solid, var(--hue)); font-style: normal; font-weight: 700; line-height: 1.25; text-align: center; }
.sign::before { content: var(--sign) / ""; }
:is(.is-proven, .is-failing) .sign { background: var(--hue); }
.sign, .meter i, mark { print-color-adjust: exact; }
.meter { display: flex; gap: 2px; height: .5rem; overflow: hidden; border-radius: .25rem; }
.meter i { min-width: 2px; background: var(--hue); opacity: var(--strength, 1); }
.compliant { color: var(--green); }
.conditionally-compliant, .incomplete { color: var(--amber); }
.not-compliant { color: var(--red); }

body { display: grid; grid-template-columns: 19rem minmax(0, 1fr); gap: 0 2.5rem; max-width: 92rem; padding: 0 1.5rem 0 0; font-family: var(--sans); overflow-wrap: break-word; }
.skip:not(:focus) { clip-path: inset(50%); }
.skip { position: absolute; z-index: 2; padding: .5rem; background: var(--page); }
[id] { scroll-margin-top: 4.5rem; }

nav { position: sticky; top: 0; height: 100vh; padding: 1rem .75rem 2rem; overflow-y: auto; border-right: 1px solid var(--rule); font-size: .8rem; line-height: 1.35; }
#contents > summary { padding: 0 1.25rem .5rem; font-weight: 600; }
nav p { margin: 1rem 0 .25rem; font-weight: 600; }
nav ol { margin: 0; padding: 0; list-style: none; }
nav a { display: flex; justify-content: space-between; gap: .5rem; padding: .28rem .4rem .28rem calc(.3rem + var(--indent, 0) * .5rem); margin-left: .95rem; border-radius: 4px; color: var(--ink); text-decoration: none; }
nav a:hover, nav a[aria-current] { background: var(--panel); }
nav a[aria-current] { box-shadow: inset 2px 0 var(--link); }
nav li summary { position: relative; display: block; font-size: inherit; }
nav li summary::before { content: "›" / ""; position: absolute; top: .28rem; width: .95rem; text-align: center; }
nav li [open] > summary::before { rotate: 90deg; }
nav .name { display: flex; gap: .4em; min-width: 0; }
nav .name span, nav .share { flex: none; color: var(--quiet); }
nav .share { display: flex; flex: none; align-items: center; align-self: start; gap: .4rem; font-size: .7rem; line-height: 1.1rem; font-variant-numeric: tabular-nums; }
nav .meter { gap: 1px; width: 2.25rem; height: .35rem; }

main { padding-bottom: 4rem; }
#filters { margin: 0; gap: .4rem .9rem; font-size: .8rem; }
#filters :is(select, input, button) { max-width: 9.5rem; padding: .2rem .4rem; border: 1px solid var(--rule); border-radius: 4px; background: var(--page); color: inherit; font: inherit; }
#filters button { cursor: pointer; }
.title { padding: 2.25rem 0 1.25rem; }
.document + .document { margin-top: 3rem; border-top: 1px solid var(--rule); }
.title h1 { margin: .25rem 0 1.25rem; font-size: 2rem; line-height: 1.2; }
.title p { font-size: .9rem; }
.title .meter { margin: .6rem 0; }
.title .key { display: flex; flex-wrap: wrap; gap: .2rem 1.25rem; font-size: .8rem; }
.key .sign { margin-right: .3em; }
.source { margin: 2rem var(--margin) 0 0; color: var(--quiet); font-size: .8rem; }
.source code { font-size: inherit; overflow-wrap: anywhere; }
footer.source { margin-top: .25rem; }
kbd { padding: 0 .3em; border: 1px solid var(--rule); border-radius: 3px; }

.part, .title h1 { font-family: Charter, "Charis SIL", "Sitka Text", Cambria, Georgia, serif; }
.part { display: flow-root; margin-left: -2rem; padding: 0 var(--margin) 0 2rem; font-size: 1.03rem; line-height: 1.6; }
/* Of a long document, the browser lays out only what is in sight. */
@media screen { .long .part { content-visibility: auto; contain-intrinsic-size: auto none auto 40rem; } }
.part p, .part :is(ul, dl) { margin: 0 0 .85rem; }
.part ul { padding-left: 1.4rem; }
.part li p, .part dd p { margin-bottom: .5rem; }
.part li::marker { color: var(--quiet); }
.part li[data-label] { position: relative; margin-left: .3rem; list-style: none; }
.part li[data-label]::before { content: attr(data-label); position: absolute; right: calc(100% + .4rem); color: var(--quiet); white-space: nowrap; }
.part small { color: var(--quiet); font: .7rem var(--sans); white-space: nowrap; }
.part p > a, mark > a { text-decoration: none; }
.part p > a:hover, mark > a:not(.keyword):hover { text-decoration: underline; }
.part dt p { margin: 0; font-weight: 700; }
.part dd { margin: 0 0 .5rem 1.4rem; }
.part :is(h2, h3, h4, h5, h6) { margin: 0 0 .6rem; font-size: 1.03rem; line-height: 1.3; }
.part h2 { font-size: 1.45rem; }
.part h3 { font-size: 1.17rem; }
.part > header:not(:empty), .part > h2 { padding-top: 1rem; }
.part > header :is(h2, h3, h4, h5, h6) a { color: inherit; text-decoration: none; }
.part > header a > span { margin-right: .3em; color: var(--quiet); font-weight: normal; }
.part code { font-size: .82em; overflow-wrap: anywhere; }
.part pre { margin: 0 0 .85rem; padding: .75rem 1rem; overflow-x: auto; border-radius: 6px; background: var(--panel); font: .78rem/1.35 ui-monospace, monospace; }
.part .scroll { margin-bottom: .85rem; }
.part table { margin: 0; font-size: .9rem; line-height: 1.4; }
.part :is(th, td) { padding: .3rem .6rem; border: 0; }
.part tbody { border-bottom: 1px solid var(--rule); }
.heads { background: var(--panel); }
.part .caption { color: var(--quiet); font-size: .88rem; font-style: italic; }
.loose > :first-child { margin-bottom: .85rem; padding-left: .9rem; border-left: 2px dashed var(--rule); }
.loose p { margin: 0; }
.loose .place, .lost { font-family: var(--sans); }
.lost :is(p, ul) { font-size: .85rem; }

/* A band of its own height, since a tall font's lines would overlap. */
mark { --tint: color-mix(in srgb, var(--hue) var(--wash), transparent); background: linear-gradient(var(--tint), var(--tint)) 0 65% / 100% 1.35em no-repeat; color: inherit; cursor: pointer; }
mark.is-ignored, mark.off { --wash: 0%; }
mark.is-unanswered:not(.off) { --wash: 6%; }
.part mark:is(.lit, .opened):not(.off) { --wash: 26%; }
mark.off { color: var(--quiet); cursor: auto; }
.keyword { color: inherit; font-size: .92em; font-weight: 700; text-decoration: none; }
mark:not(.off, .is-ignored) .keyword::after { content: var(--sign) / ""; margin-left: .12em; color: var(--hue); font: 700 .72em/0 var(--sans); vertical-align: .45em; }
.is-ignored .keyword { font-weight: normal; }

/* A passage reaches into the margin, where its notes stand, however deep in a list it is. */
.passage { display: grid; grid-template-columns: minmax(0, 1fr) var(--margin); margin-right: calc(-1 * var(--margin)); }
.notes { min-width: 0; padding: 0 0 .6rem 1.75rem; font: .78rem/1.45 var(--sans); }
td .notes { padding: 0; }
.notes details { border: 1px solid transparent; border-radius: 6px; scroll-margin: 9rem 0 1rem; }
.notes details.lit { background: var(--panel); }
.notes details[open] { margin-bottom: .35rem; border-color: color-mix(in srgb, var(--hue) 45%, transparent); background: var(--page); box-shadow: 0 1px 6px #0000000f; }
.row:target { outline: 0; }
.notes summary { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 .45em; padding: .17rem .45rem; border-radius: 5px; color: var(--ink); font-size: inherit; }
.notes summary strong { font-size: .92em; }
.notes summary .quiet { margin-left: auto; font-size: .92em; }
.notes summary:focus-visible { outline-offset: 0; }
.notes details > div { padding: .15rem .7rem .5rem; overflow-wrap: anywhere; }
.part .notes p { margin: .2rem 0; }
.part .notes :is(code, .id) { font-size: .74rem; }
:is(.notes, .lost) code span { color: var(--quiet); }
:is(.notes, .lost) a { text-decoration: none; }
:is(.notes, .lost) a:hover { text-decoration: underline; }
.part .notes .label { margin-top: .5rem; font-weight: 700; }
.focus { padding-left: .5rem; border-left: 2px solid var(--rule); color: var(--quiet); }

@media (max-width: 84rem) {
  :root { --margin: 19rem; }
  body { grid-template-columns: 16.5rem minmax(0, 1fr); gap: 0 1.75rem; }
  .notes { padding-left: 1rem; }
  #filters :is(select, input) { max-width: 7rem; }
}
@media print, (max-width: 70rem) {
  :root { --margin: 0rem; }
  .passage { display: block; }
  .notes { margin-top: -.4rem; padding-left: 0; }
  dt .notes { margin-top: 0; }
  .notes summary .quiet { margin-left: 0; }
}
@media print, (width < 56rem) {
  body { display: block; padding: 0 1rem; }
  nav { position: static; height: auto; padding: .75rem 0 .25rem; border: 0; }
  #contents > summary { padding-left: 0; }
  .title h1 { font-size: 1.5rem; }
  .part { margin-left: -1rem; padding-left: 1rem; }
}
@media print {
  body { padding: 0; }
  #filters, .skip, .keys, #contents:not([open]) { display: none; }
  .part { font-size: 10.5pt; }
  .part a { color: inherit; text-decoration: none; }
  .part pre { white-space: pre-wrap; }
  .notes details, .part pre { break-inside: avoid; }
  .part > header { break-after: avoid; }
  .row:not([open]) summary::after { content: attr(data-id); margin-left: auto; color: var(--quiet); font-family: ui-monospace, monospace; }
}

"""###),
        ("annotated.html", ###"""
{{> head.html}}
<style>
{{> annotated.css}}
</style>
<title>{{title}}, annotated{{#product}} for {{.}}{{/product}}</title>
<a class="skip" href="#text">Skip to the text</a>
<nav aria-label="Contents">
<details id="contents" open>
<summary>Contents</summary>
{{#specs}}
{{#several}}
<p><a href="#{{name}}:top">{{title}}</a></p>
{{/several}}
<ol>
{{#chapters}}
{{#hasParts}}
<li><details{{#short}} open{{/short}}><summary>{{> annotated-entry.html}}</summary><ol>
{{#parts}}
<li>{{> annotated-entry.html}}
{{/parts}}
</ol></details>
{{/hasParts}}
{{^hasParts}}
<li>{{> annotated-entry.html}}
{{/hasParts}}
{{/chapters}}
{{#hasLost}}
<li><a href="#{{name}}:lost"><span class="name">Other citations</span></a>
{{/hasLost}}
</ol>
{{/specs}}
</details>
</nav>
<main id="text">
<form id="filters" role="search" hidden>
<label>Show <select name="coverage"><option value="">all<option>open{{#coverages}}<option value="{{coverage}}">{{coverageLabel}}{{/coverages}}</select></label>
{{> filters.html}}
<button type="button" id="unfold">Open all</button>
</form>
{{#specs}}
<div class="document{{^short}} long{{/short}}">
<header class="title" id="{{name}}:top">
<p class="quiet">{{version}}, annotated{{#product}} for <strong>{{.}}</strong>{{/product}}{{#narrowed}} · {{scope}}{{/narrowed}}</p>
<h1>{{title}}</h1>
<p class="standing"><strong>{{covered}} of {{total}}</strong> requirements are covered.{{#answered}} <span class="{{verdictClass}}">The verdict is <strong>{{verdict}}</strong>.</span> <span class="quiet">{{verdictMeaning}}</span>{{/answered}}{{^answered}} <span class="quiet">None has an answer yet, so there is no verdict.</span>{{/answered}}</p>
<div class="meter" role="img" aria-label="{{totals}}">{{#bar}}<i class="is-{{coverage}}" style="flex-grow:{{count}}"></i>{{/bar}}</div>
<p class="key">{{#bar}}<span class="is-{{coverage}}"><i class="sign"></i><strong>{{count}}</strong> {{coverageLabel}}</span> {{/bar}}{{#hasBroken}}<a class="failed" href="#{{name}}:lost">{{brokenCount}} to mend</a>{{/hasBroken}}</p>
</header>
{{#body}}
{{{markup}}}{{#statement}}<div><p class="place">{{#added}}Added by the project, for {{place}}{{/added}}{{#item}}From the document's own checklist{{/item}}</p>{{{html}}}</div>{{/statement}}
{{#sectionNote}}
<div class="notes"><details class="aside"><summary><i class="sign"></i>This section <span class="quiet">{{evidenceSummary}}</span></summary><div>
{{> annotated-citations.html}}
</div></details></div>
{{/sectionNote}}
{{#hasRows}}
<div class="notes">
{{#rows}}
{{> annotated-row.html}}
{{/rows}}
</div>
{{/hasRows}}
{{/body}}
{{#hasLost}}
<section class="part lost" id="{{name}}:lost">
<h2>Other citations</h2>
<p class="quiet">These places in the code point to this document, but to no part of this version of it.</p>
<ul>
{{#lost}}
<li>{{> annotated-place.html}} <strong{{^sound}} class="failed"{{/sound}}>{{label}}</strong>{{#problem}}: {{.}}{{/problem}}{{#reason}} <span class="quiet">{{.}}</span>{{/reason}}
{{/lost}}
</ul>
</section>
{{/hasLost}}
<p class="source">The text is that of {{version}} as muster read it, SHA-256 <code>{{sha256}}</code>. The published document has the last word.</p>
</div>
{{/specs}}
<footer class="source">
<p>A requirement is covered if it is supported, does not apply or is an option not taken; or, with no answer, if code or a test cites it. A citation is a claim, and no proof.
{{#hasTests}}Test results: {{#testReports}}<code>{{file}}</code> {{/testReports}}{{/hasTests}}{{^hasTests}}No test results were given.{{/hasTests}}</p>
<p class="keys"><kbd>j</kbd> and <kbd>k</kbd> step through the requirements, <kbd>Enter</kbd> opens one, <kbd>Esc</kbd> closes it, and <kbd>/</kbd> searches them.</p>
</footer>
</main>
<script>
{{> annotated.js}}
</script>
{{> foot.html}}

"""###),
        ("annotated.js", ###"""
"use strict";
// A block of its own, since the filters' script shares the page.
{
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const filters = document.getElementById("filters");
  const notes = all(".row");
  const noteOf = (mark) => document.getElementById(mark.querySelector(".keyword").hash.slice(1));
  const marks = new Map(all("mark").map((mark) => [noteOf(mark), mark]));

  // A sentence and its note light up together, and a click on either opens the note.
  for (const [note, mark] of marks) {
    for (const element of [note, mark]) {
      for (const [event, isLit] of [["pointerenter", true], ["focusin", true], ["pointerleave", false], ["focusout", false]]) {
        element.addEventListener(event, () => [note, mark].forEach((each) => each.classList.toggle("lit", isLit)));
      }
    }
    note.addEventListener("toggle", () => mark.classList.toggle("opened", note.open));
    mark.addEventListener("click", (event) => {
      if (event.target.closest("a:not(.keyword)") || !getSelection().isCollapsed) return;
      event.preventDefault();
      if (note.hidden) return;
      note.open = !note.open;
      if (!note.open) return;
      note.firstElementChild.focus({ preventScroll: true });
      note.scrollIntoView({ block: "nearest" });
    });
  }

  // A filter leaves the paragraphs that it finds, with the lead-in of a list and the list of a lead-in.
  filters.addEventListener("filtered", () => {
    const isNarrowed = all("select, input", filters).some((control) => control.value);
    const isFound = (element) => !!element?.querySelector(".row:not([hidden])");
    const isList = (element) => !!element?.matches("ul, dl, .scroll, pre");
    for (const [note, mark] of marks) mark.classList.toggle("off", note.hidden);
    for (const part of all(".part")) {
      part.hidden = isNarrowed && !isFound(part);
      for (const child of part.children) {
        const [before, after] = [child.previousElementSibling, child.nextElementSibling];
        const isContext = child.matches("header, h2") || (isList(after) && isFound(after)) || (isList(child) && isFound(before));
        child.hidden = isNarrowed && !isFound(child) && !isContext;
      }
    }
  });

  const unfold = document.getElementById("unfold");
  unfold.addEventListener("click", () => {
    const opens = unfold.textContent === "Open all";
    for (const note of all(".notes > details")) note.open = opens;
    unfold.textContent = opens ? "Close all" : "Open all";
  });

  addEventListener("keydown", (event) => {
    if (event.target.matches("input, select") || event.ctrlKey || event.metaKey || event.altKey) return;
    const current = event.target.closest(".row");
    if (event.key === "Escape" && current) {
      current.open = false;
      current.firstElementChild.focus();
    }
    const step = { j: 1, k: -1 }[event.key];
    if (!step) return;
    const shown = notes.filter((note) => !note.hidden);
    const place = (note) => note.getBoundingClientRect();
    const isInSight = current && place(current).bottom > 0 && place(current).top < innerHeight;
    const next = isInSight ? shown[shown.indexOf(current) + step] : shown.find((note) => place(note).top > filters.offsetHeight);
    next?.firstElementChild.focus({ preventScroll: true });
    next?.scrollIntoView({ block: "center" });
  });

  // The contents follow the reader, where they stand beside the text.
  const contents = document.getElementById("contents");
  const isBeside = matchMedia("(min-width: 56rem)");
  const foldContents = () => (contents.open = isBeside.matches);
  isBeside.addEventListener("change", foldContents);
  foldContents();
  const entries = new Map(all("nav a").map((link) => [document.getElementById(link.hash.slice(1)), link]));
  let unfolded;
  const reader = new IntersectionObserver((changes) => {
    const entry = entries.get(changes.findLast((change) => change.isIntersecting)?.target);
    if (!entry || !isBeside.matches) return;
    contents.querySelector("[aria-current]")?.removeAttribute("aria-current");
    entry.setAttribute("aria-current", "location");
    const chapter = entry.closest("details");
    if (unfolded && unfolded !== chapter) unfolded.open = false;
    if (!chapter.open) (unfolded = chapter).open = true;
    const [pane, top] = [contents.parentElement, entry.getBoundingClientRect().top];
    if (top < 0 || top > innerHeight - 40) pane.scrollTop += top - innerHeight / 3;
  }, { rootMargin: "-15% 0px -84% 0px" });
  for (const section of entries.keys()) reader.observe(section);
}

"""###),
        ("answer-filter.html", ###"""
<label>Answer <select name="answer"><option value="">all<option>open<option>supported<option>partial<option>unsupported<option>not-applicable<option>stale<option>unanswered</select></label>

"""###),
        ("answer.html", ###"""
{{#stale}}
<p><strong class="stale">Stale:</strong> the answer was {{assessment}}, but {{staleReason}}.{{#staleText}} <span class="quiet">It read: {{.}}</span>{{/staleText}}</p>
{{/stale}}
{{#note}}
<p><strong>Note:</strong> {{.}}{{#noteVersion}} <span class="quiet">(written for {{.}})</span>{{/noteVersion}}</p>
{{/note}}
{{#roleAnswers}}
<p class="quiet">{{.}}</p>
{{/roleAnswers}}
{{#until}}
<p><strong{{#expired}} class="failed"{{/expired}}>Waived until {{.}}{{#expired}}: expired{{/expired}}</strong></p>
{{/until}}
{{#owner}}
<p><strong>Owner:</strong> {{.}}</p>
{{/owner}}
{{#evidence}}
<p><strong>Evidence:</strong> {{.}}</p>
{{/evidence}}
{{#inherited}}
<p><strong>From</strong> <code>{{id}}</code>: {{assessment}}{{#note}} · {{.}}{{/note}}</p>
{{/inherited}}
{{#tests}}
<p><strong>Test {{outcome}}:</strong> <code>{{container}} {{testName}}</code></p>
{{/tests}}
{{#citations}}
<p><strong{{^sound}} class="failed"{{/sound}}>{{label}}:</strong> {{> citation.html}}{{#reason}} · {{.}}{{/reason}}</p>
{{/citations}}
{{#orphan}}
<p><strong>Orphan test:</strong> <code>{{.}}</code></p>
{{/orphan}}
{{#successors}}
<p><strong>Now part of</strong> <code>{{.}}</code></p>
{{/successors}}
{{#ignoreReason}}
<p><strong>Ignored:</strong> {{.}}</p>
{{/ignoreReason}}

"""###),
        ("checklist-body.html", ###"""
{{#sections}}
<section class="group">
<h2>{{sectionFullLabel}}</h2>
{{#requirements}}
{{> checklist-row.html}}
{{/requirements}}
</section>
{{/sections}}
{{#others}}
<section class="group">
<h2>{{heading}}</h2>
<p class="quiet">{{reason}}</p>
{{#sections}}
<section class="group">
<h3>{{sectionFullLabel}}</h3>
{{#requirements}}
{{> checklist-row.html}}
{{/requirements}}
</section>
{{/sections}}
</section>
{{/others}}
{{#hasDocumentChecklists}}
<section class="group">
<h2>The document's own checklist</h2>
<p class="quiet">These answers do not move the verdict.</p>
{{#documentChecklists}}
<h3>{{sectionLabel}}</h3>
{{#leadIn}}
<p>{{.}}</p>
{{/leadIn}}
{{#items}}
{{> checklist-row.html}}
{{/items}}
{{/documentChecklists}}
{{#hasUncovered}}
<h3>MUSTs that it misses</h3>
<p class="quiet">None of its items names these requirements or points to their sections.</p>
<ul>
{{#uncovered}}
<li><span class="place">In {{place}}</span> <a class="id" href="#{{reference}}">{{reference}}</a> {{{html}}}
{{/uncovered}}
</ul>
{{/hasUncovered}}
</section>
{{/hasDocumentChecklists}}

"""###),
        ("checklist-row.html", ###"""
<article class="row" id="{{reference}}" data-answer="{{state}}{{#open}} open{{/open}}"{{^item}} data-level="{{level}}"{{/item}} data-role="{{roleFilter}}" data-id="{{reference}}" data-spec="{{name}}" data-for="{{role}}" data-section="{{section}}" data-keyword="{{keyword}}" data-wording="{{wording}}" data-requirement="{{question}}">
<header>
{{#keyword}}<strong class="{{level}}">{{.}}</strong> {{/keyword}}<span class="quiet">{{#link}}<a href="{{.}}" target="_blank" rel="noreferrer">{{place}}</a>{{/link}}{{^link}}{{place}}{{/link}} · {{partyLabel}}</span> <a class="id" href="#{{reference}}">{{reference}}</a>
</header>
<div class="text">{{{html}}}
{{#distinction}}
<p class="distinction">{{.}}</p>
{{/distinction}}
{{#withoutNote}}
{{> answer.html}}
{{/withoutNote}}
<div class="reply">
<div class="choices" role="radiogroup" aria-label="Answer to {{reference}}">
{{#choices}}
<label class="{{value}}"><input type="radio" name="{{reference}}" value="{{value}}" autocomplete="off"{{#chosen}} checked{{/chosen}}>{{label}}</label>
{{/choices}}
</div>
<textarea rows="1" placeholder="Note" aria-label="Note on {{reference}}" autocomplete="off">{{note}}</textarea>
<button type="button" class="clear" aria-label="Clear the answer to {{reference}}">Clear</button>
</div>
</div>
</article>

"""###),
        ("checklist-row.md", ###"""

- [{{#met}}x{{/met}}{{^met}} {{/met}}] {{{markdown}}}{{#distinction}}<br>{{.}}{{/distinction}}{{#link}} ([{{place}}]({{{.}}})){{/link}}{{#wording}}<!-- {{.}} -->{{/wording}}<br>`{{{reference}}}` · Answer: {{#assessment}}**{{state}}**{{#stale}} (was {{assessment}}, but {{staleReason}}){{/stale}}{{/assessment}}{{^assessment}}\_\_\_\_\_\_\_\_{{/assessment}}{{#note}} · {{.}}{{/note}}{{#inherited}}{{#note}}<br>From `{{id}}`: {{.}}{{/note}}{{/inherited}}

"""###),
        ("checklist.html", ###"""
{{> head.html}}
<title>{{roleTitle}} checklist: {{title}}</title>
<header>
<h1>{{roleTitle}} checklist: {{title}}</h1>
<p class="quiet">{{#documentName}}Document: {{.}}. {{/documentName}}Requirements: {{total}} ({{must}} MUST, {{should}} SHOULD, {{may}} MAY).</p>
</header>
{{> form-controls.html}}
<main>
{{> checklist-body.html}}
</main>
<script>
{{> form.js}}
</script>
{{> foot.html}}

"""###),
        ("checklist.md", ###"""
{{#generated}}
<!-- Generated by muster. Do not edit: `muster generate` rewrites this file. -->

{{/generated}}
# {{roleTitle}} checklist: {{title}}

{{#documentName}}Document: {{.}}. {{/documentName}}Requirements: {{total}} ({{must}} MUST, {{should}} SHOULD, {{may}} MAY).

{{#form}}
<!-- muster form: {{role}} · {{name}} -->

{{#first}}
Product: \_\_\_\_

{{/first}}
{{/form}}
{{#tracked}}
A ticked row is supported or does not apply. Record an answer with `muster assess`.
{{/tracked}}
{{^tracked}}
Answer each row with Yes, Partial, No or N/A, and put any note after a dash. A tick alone means Yes.
{{#generated}}
Fill in a copy, since muster rewrites this file, or keep the answers in a project with `muster init`.
{{/generated}}
{{/tracked}}
{{#sections}}

## {{sectionFullLabel}}
{{#requirements}}
{{> checklist-row.md}}
{{/requirements}}
{{/sections}}
{{#others}}

## {{heading}}

{{reason}}
{{#sections}}

### {{sectionFullLabel}}
{{#requirements}}
{{> checklist-row.md}}
{{/requirements}}
{{/sections}}
{{/others}}
{{#hasDocumentChecklists}}

## The document's own checklist
{{#documentChecklists}}

### {{sectionLabel}}
{{#leadIn}}

{{.}}
{{/leadIn}}
{{#items}}
{{> checklist-row.md}}
{{/items}}
{{/documentChecklists}}
{{#hasUncovered}}

### MUSTs that it misses

None of its items names these requirements or points to their sections.

{{#uncovered}}
- In {{place}}: {{{markdown}}}<br>`{{{reference}}}`
{{/uncovered}}
{{/hasUncovered}}
{{/hasDocumentChecklists}}

"""###),
        ("checklists.html", ###"""
{{> head.html}}
<title>{{roleTitle}} checklist: {{title}}</title>
<header>
<h1>{{roleTitle}} checklist: {{title}}</h1>
<ul>
{{#checklists}}
<li><a href="#spec.{{name}}">{{title}}</a> <span class="quiet">{{name}}, {{total}} requirements</span>
{{/checklists}}
</ul>
</header>
{{> form-controls.html}}
<main>
{{#checklists}}
<section class="group spec" id="spec.{{name}}">
<h1>{{title}}</h1>
<p class="quiet">{{#documentName}}Document: {{.}}. {{/documentName}}Requirements: {{total}} ({{must}} MUST, {{should}} SHOULD, {{may}} MAY).</p>
{{> checklist-body.html}}
</section>
{{/checklists}}
</main>
<script>
{{> form.js}}
</script>
{{> foot.html}}

"""###),
        ("citation.html", ###"""
{{#link}}<a href="{{.}}"><code>{{location}}</code></a>{{/link}}{{^link}}<code>{{location}}</code>{{/link}}
"""###),
        ("citation.md", ###"""
{{#markdownLink}}[{{location}}]({{{.}}}){{/markdownLink}}{{^markdownLink}}{{location}}{{/markdownLink}}
"""###),
        ("compare.html", ###"""
{{> head.html}}
<style>
{{> report.css}}
</style>
<title>Comparison: {{title}}</title>
<header>
<h1>Comparison: {{title}}</h1>
</header>
<div class="cards">
{{#products}}
<section>
<h2>{{name}}</h2>
{{> verdict.html}}
{{#hasUnmet}}
<h3>Unmet MUSTs ({{unmetCount}})</h3>
<ul>
{{#unmet}}
<li>{{#shown}}<a class="id" href="#{{id}}">{{id}}</a>{{/shown}}{{^shown}}<code>{{id}}</code>{{/shown}} <span class="{{state}}">{{answer}}</span>{{#note}}: {{.}}{{/note}}
{{/unmet}}
</ul>
{{/hasUnmet}}
</section>
{{/products}}
</div>
<h2>{{matrixTitle}}</h2>
<form id="filters" role="search" hidden>
<label>Show <select name="agreement"><option value="">all rows<option value="differs">where they differ</select></label>
<label>Level <select name="level"><option value="">all<option value="must">MUST<option value="should">SHOULD<option value="may">MAY</select></label>
<label>Search <input type="search" name="search" placeholder="press /"></label>
<output id="count" aria-live="polite"></output>
</form>
<main class="scroll" tabindex="0">
<table class="grid matrix">
<thead><tr><th scope="col">Requirement{{#products}}<th scope="col">{{name}}{{/products}}</thead>
<tbody>
{{#rows}}
<tr class="row" id="{{id}}" data-agreement="{{#differs}}differs{{/differs}}" data-level="{{level}}">
<th scope="row">{{#keyword}}<strong class="{{level}}">{{.}}</strong> {{/keyword}}<span class="place">{{place}}</span> <a class="id" href="#{{id}}">{{id}}</a><p>{{text}}</p>
{{#answers}}
<td><span class="tag {{state}}">{{answer}}</span>{{#note}}<p>{{.}}</p>{{/note}}
{{/answers}}
{{/rows}}
</tbody>
</table>
</main>
{{> foot.html}}

"""###),
        ("compare.md", ###"""
# Comparison: {{title}}

| Product | Verdict | Unmet MUSTs | Answers |
| --- | --- | ---: | --- |
{{#products}}
| {{name}} | **{{verdict}}**, on {{judgedRows}} | {{unmetCount}} | {{answerTotals}} |
{{/products}}
{{#products}}
{{#hasUnmet}}

## Unmet MUSTs: {{name}}

{{#unmet}}
- {{id}}: **{{answer}}**{{#note}} · {{.}}{{/note}}{{#text}}<br>{{.}}{{/text}}
{{/unmet}}
{{/hasUnmet}}
{{/products}}

## {{matrixTitle}}

| Requirement |{{#products}} {{name}} |{{/products}}
| --- |{{#products}} --- |{{/products}}
{{#rows}}
| {{id}}{{#keyword}} · **{{.}}**{{/keyword}}{{#place}} · {{.}}{{/place}}{{#text}}<br>{{.}}{{/text}} |{{#answers}} **{{answer}}**{{#note}}<br>{{.}}{{/note}} |{{/answers}}
{{/rows}}

"""###),
        ("diff-change.html", ###"""
<header>
<span class="tag {{kind}}">{{kind}}</span> <strong>{{keywords}}</strong> <span class="quiet">{{partyLabel}}</span>
{{#remarks}}
<span class="tag doubtful">{{.}}</span>
{{/remarks}}
<a class="id" href="#{{anchor}}">{{id}}</a>
</header>
<div class="sides">
<div><div class="place">{{#old}}{{oldName}} · {{sectionFullLabel}}{{/old}}{{^old}}Not in {{oldName}}{{/old}}</div> {{{oldHTML}}}</div>
<div><div class="place">{{#new}}{{newName}} · {{sectionFullLabel}}{{/new}}{{^new}}Not in {{newName}}{{/new}}</div> {{{newHTML}}}</div>
</div>
{{#focus}}
<div class="text place">Clause: {{.}}</div>
{{/focus}}

"""###),
        ("diff.html", ###"""
{{> head.html}}
<title>{{oldName}} → {{newName}}: requirement changes</title>
<header>
<h1>{{oldName}} → {{newName}}</h1>
<p><strong>{{summary}}</strong>{{#folded}} <span class="quiet">· also {{.}}</span>{{/folded}}</p>
</header>
<form id="filters" role="search" hidden>
<label>Kind <select name="kind"><option value="">all<option value="substantive"{{^unfolded}} selected{{/unfolded}}>substantive<option>breaking{{#kinds}}<option>{{.}}{{/kinds}}{{#hasTextChanges}}<option value="text">all other text<option value="figures">figures and tables{{/hasTextChanges}}</select></label>
{{> filters.html}}
</form>
<main>
{{#groups}}
<section class="group">
<h2>{{heading}} ({{count}})</h2>
{{#cards}}
{{#single}}
<article class="row" id="{{anchor}}" data-kind="{{kind}}{{#substantive}} substantive{{/substantive}}{{#breaking}} breaking{{/breaking}}" data-level="{{levelFilter}}" data-role="{{roleFilter}}">
{{> diff-change.html}}
</article>
{{/single}}
{{#several}}
<article class="row" id="{{anchor}}" data-kind="{{#members}}{{kind}} {{/members}}{{#substantive}} substantive{{/substantive}}{{#breaking}} breaking{{/breaking}}" data-level="{{levelFilter}}" data-role="{{roleFilter}}">
<header>
<span class="tag {{kind}}">{{kind}}</span> <strong>{{label}}</strong>
{{#remarks}}
<span class="tag doubtful">{{.}}</span>
{{/remarks}}
<a class="id" href="#{{anchor}}">{{anchor}}</a>
</header>
{{#repeated}}
<div class="text">
{{#replacements}}
{{{html}}}
{{/replacements}}
{{#example}}
<div class="place">For example</div> {{{html}}}
{{/example}}
<details>
<summary>{{#members}}<span class="id">{{id}}</span> {{/members}}</summary>
{{#members}}
<article id="{{anchor}}">
{{> diff-change.html}}
</article>
{{/members}}
</details>
</div>
{{/repeated}}
{{^repeated}}
<div class="sides">
<div>{{#before}}<div class="place">{{oldName}} · {{sectionFullLabel}} · <span class="id">{{id}}</span></div> {{{statementHTML}}}{{/before}}</div>
<div>{{#members}}<span id="{{anchor}}"></span>{{/members}}{{#after}}<div class="place">{{newName}} · {{sectionFullLabel}} · <span class="id">{{id}}</span></div> {{{statementHTML}}}{{/after}}</div>
</div>
{{/repeated}}
</article>
{{/several}}
{{/cards}}
</section>
{{/groups}}
{{#hasChecklistChanges}}
<section class="group">
<h2>The document's own checklist</h2>
{{#checklistChanges}}
<article class="row" id="{{anchor}}" data-kind="{{kind}}{{#substantive}} substantive{{/substantive}}">
<header><span class="tag {{kind}}">{{kind}}</span> <span class="quiet">{{place}}</span> <a class="id" href="#{{anchor}}">{{anchor}}</a></header>
<div class="sides">
<div><div class="place">{{^oldHTML}}Not in {{/oldHTML}}{{oldName}}</div> {{{oldHTML}}}</div>
<div><div class="place">{{^newHTML}}Not in {{/newHTML}}{{newName}}</div> {{{newHTML}}}</div>
</div>
</article>
{{/checklistChanges}}
</section>
{{/hasChecklistChanges}}
{{#hasTextChanges}}
{{> text-changes.html}}
{{/hasTextChanges}}
</main>
{{> foot.html}}

"""###),
        ("diff.md", ###"""
## {{oldName}} → {{newName}}

**{{summary}}**
{{#groups}}

### {{heading}} ({{count}})
{{#cards}}

{{#single}}
- **{{kind}}** · {{keywords}} · {{place}} · {{partyLabel}} · `{{id}}`{{#remarks}} · *{{.}}*{{/remarks}}<br>
{{> word-diff.md}}
{{#focus}}
  <br>Clause: {{.}}
{{/focus}}
{{/single}}
{{#several}}
- **{{kind}}** · {{label}}{{#replacements}} · {{{markdown}}}{{/replacements}}{{#remarks}} · *{{.}}*{{/remarks}}{{#repeated}}{{^unfolded}}{{#example}}<br>For example: {{{markdown}}}{{/example}}{{/unfolded}}{{/repeated}}
{{#repeated}}
{{#members}}
  - {{keywords}} · {{place}} · {{partyLabel}} · `{{id}}`{{#unfolded}}<br>{{{markdown}}}{{/unfolded}}
{{/members}}
{{/repeated}}
{{#before}}
  - Was: {{place}} · `{{id}}`<br>{{{statementMarkdown}}}
{{/before}}
{{#after}}
  - Now: {{place}} · `{{id}}`<br>{{{statementMarkdown}}}
{{/after}}
{{/several}}
{{/cards}}
{{/groups}}
{{#hasChecklistChanges}}

### The document's own checklist
{{#checklistChanges}}

- **{{kind}}** · {{place}}<br>
{{> word-diff.md}}
{{/checklistChanges}}
{{/hasChecklistChanges}}
{{#hasTextChanges}}
{{> text-changes.md}}
{{/hasTextChanges}}
{{#folded}}

Not listed: {{.}}.
{{/folded}}

"""###),
        ("filter.js", ###"""
"use strict";
const form = document.getElementById("filters");
const search = form.elements.search;
const menus = [...form.querySelectorAll("select")];
const rows = [...document.querySelectorAll(".row")].map((element) => ({
  element,
  text: element.textContent.toLowerCase(),
}));

// The role menu also offers each party that has a row. A row whose party is not known shows under all of them.
const roleMenu = form.elements.role;
if (roleMenu) {
  const roles = new Set([...roleMenu.options].map((option) => option.value).concat("*"));
  const words = new Set(rows.flatMap(({ element }) => element.dataset.role?.split(" ") ?? []));
  const parties = [...words].filter((word) => !roles.has(word)).sort();
  roleMenu.append(...parties.map((party) => new Option(party)));
  for (const { element } of rows) {
    if (element.dataset.role) element.dataset.role = element.dataset.role.replaceAll("*", parties.join(" "));
  }
}

function filter() {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const { element, text } of rows) {
    // A row with no value for a menu, such as a checklist item's level, is not hidden by that menu.
    const fits = (menu) => !menu.value || (element.dataset[menu.name]?.split(" ").includes(menu.value) ?? true);
    element.hidden = !(menus.every(fits) && words.every((word) => text.includes(word)));
  }
  for (const group of document.querySelectorAll(".group")) {
    group.hidden = !group.querySelector(".row:not([hidden])");
  }
  // What a filter finds must not stay folded away.
  if (search.value || menus.some((menu) => menu.value)) {
    for (const fold of document.querySelectorAll("details.group")) fold.open = !fold.hidden;
  }
  const shown = rows.filter((row) => !row.element.hidden).length;
  document.getElementById("count").textContent = `${shown} of ${rows.length} rows`;
  form.dispatchEvent(new Event("filtered"));
}

// A link to a row must work whatever the filters hide.
function reveal() {
  const row = document.getElementById(location.hash.slice(1));
  if (!row) return;
  if (row.hidden) {
    for (const control of [search, ...menus]) control.value = "";
    filter();
  }
  for (let fold = row.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  row.scrollIntoView();
}

form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", reveal);
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("input:not([type=radio]), textarea") || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  search.focus();
});
form.hidden = false;
filter();
reveal();

"""###),
        ("filters.html", ###"""
<label>Level <select name="level"><option value="">all<option value="must">MUST<option value="should">SHOULD<option value="may">MAY</select></label>
<label>Role <select name="role"><option value="">all<option>client<option>server<option>intermediary<option>other<option>unassigned</select></label>
<label>Search <input type="search" name="search" placeholder="press /"></label>
<output id="count" aria-live="polite"></output>

"""###),
        ("foot.html", ###"""
<script>
{{> filter.js}}
</script>
</html>

"""###),
        ("form-controls.html", ###"""
<style>
{{> form.css}}
</style>
<p>Answer each row, and say why wherever the answer is not Yes. Yes to a MUST NOT means that the product never does it. <span id="keeping">This browser keeps your answers.</span> Save them to a file, and send that back.</p>
<noscript><p><strong>Saving needs JavaScript. Without it, print the page, or ask for the workbook.</strong></p></noscript>
<p><label class="product">Product and version <input type="text" name="product" autocomplete="off"></label></p>
<form id="filters" role="search" hidden>
{{> answer-filter.html}}
{{> filters.html}}
</form>
<div id="saving">
<progress aria-labelledby="progress" value="0"></progress> <output id="progress"></output>
<button type="button" id="save">Save to a file</button>
</div>

"""###),
        ("form.css", ###"""
html { scroll-padding: 1rem 0 5rem; }
.spec { scroll-margin-top: 4rem; }
.spec > h1 { margin-top: 2.5rem; padding-bottom: .25rem; border-bottom: 2px solid var(--ink); }
.distinction { padding-left: .6rem; border-left: 3px solid var(--link); }
.product { display: flex; flex-wrap: wrap; align-items: center; gap: .25rem .75rem; margin-top: .75rem; font-weight: 600; }
.product input, textarea, button, .choices label {
  padding: .4rem .6rem; border: 1px solid var(--quiet); border-radius: 4px; background: var(--page); font: inherit;
}
.product input, textarea { flex: 1 1 12rem; min-width: 0; color: inherit; font-weight: normal; }
.product input { max-width: 26rem; }
textarea { resize: vertical; field-sizing: content; }
button, .choices label { cursor: pointer; }
.reply { display: flex; flex-wrap: wrap; align-items: flex-start; gap: .5rem; margin: .5rem 0 .35rem; }
.choices { display: flex; gap: .35rem; }
.choices label { display: flex; align-items: center; justify-content: center; gap: .35rem; white-space: nowrap; }
.choices input { margin: 0; accent-color: currentColor; }
.choices label:not(:has(:checked)) { color: var(--ink); }
.choices label:has(:checked) { border-color: currentColor; background: var(--panel); box-shadow: 0 0 0 1px; }
.clear { border-color: transparent; color: var(--link); }
.reply:not(:has(:checked)) .clear { visibility: hidden; }
#saving {
  position: fixed; inset: auto 0 0; z-index: 1; display: flex; align-items: center; justify-content: center; gap: .75rem;
  padding: .5rem 1.25rem; border-top: 1px solid var(--rule); background: var(--panel); font-size: .9rem; white-space: nowrap;
}
#saving progress { flex: 0 1 20rem; min-width: 0; }
#save { border-color: var(--link); background: var(--link); color: var(--page); font-weight: 600; }
@media screen and (max-width: 44rem) {
  .choices { flex: 1 0 100%; }
  .choices label { flex: auto; min-height: 2.75rem; padding: .4rem .25rem; }
  textarea { flex-basis: 8rem; }
}
@media print {
  #saving, .clear { display: none; }
}

"""###),
        ("form.js", ###"""
"use strict";
{
  const product = document.querySelector("input[name=product]");
  const questions = [...document.querySelectorAll(".row:has(.reply)")].map((row) => ({
    row,
    choices: [...row.querySelectorAll("input[type=radio]")],
    note: row.querySelector("textarea"),
  }));
  const answerTo = ({ choices }) => choices.find((choice) => choice.checked)?.value;
  const answers = () => JSON.stringify([product.value, questions.map((q) => [answerTo(q), q.note.value])]);

  // All local files share one store. The key holds what this file came with, so that no other form's answers get in.
  let hash = 0;
  for (const character of questions.map(({ row }) => row.id + row.dataset.wording).join() + answers()) {
    hash = (Math.imul(hash, 31) + character.codePointAt(0)) | 0;
  }
  const key = `muster ${location.pathname} ${hash}`;

  // muster reads a saved page's attributes, so each answer is copied to them. The browser's own Save then works too.
  const record = (question) => {
    const { row, choices, note } = question;
    for (const choice of choices) choice.defaultChecked = choice.checked;
    note.defaultValue = note.value;
    const state = answerTo(question) ?? (row.dataset.answer.startsWith("stale") ? "stale" : "unanswered");
    const open = { must: ["partial", "unsupported", "stale", "unanswered"], should: ["stale", "unanswered"] };
    row.dataset.answer = open[row.dataset.level]?.includes(state) ? `${state} open` : state;
  };

  const showProgress = () => {
    const done = questions.filter(answerTo).length;
    Object.assign(document.querySelector("progress"), { max: questions.length || 1, value: done });
    document.getElementById("progress").textContent = `${done} of ${questions.length} answered`;
  };

  let hasStore = true;
  let isSaved = true;
  const withStore = (use) => {
    try {
      use(localStorage);
    } catch {
      hasStore = false;
      document.getElementById("keeping").textContent = "This browser does not keep your answers when the page closes.";
    }
  };

  const changed = (target) => {
    const question = questions.find(({ row }) => row.contains(target));
    if (question) record(question);
    product.defaultValue = product.value;
    isSaved = false;
    showProgress();
    withStore((store) => store.setItem(key, answers()));
  };

  const restore = () =>
    withStore((store) => {
      const kept = JSON.parse(store.getItem(key));
      if (!kept) return;
      product.value = product.defaultValue = kept[0];
      questions.forEach((question, index) => {
        const [answer, note] = kept[1][index];
        for (const choice of question.choices) choice.checked = choice.value === answer;
        question.note.value = note;
        record(question);
      });
    });

  const save = () => {
    const page = document.documentElement.cloneNode(true);
    for (const part of page.querySelectorAll(".row[hidden], .group[hidden]")) part.hidden = false;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob(["<!DOCTYPE html>\n", page.outerHTML], { type: "text/html" }));
    link.download = `${product.value.trim().replace(/[^\p{L}\p{N}.]+/gu, "-") || "answers"}.html`;
    link.click();
    isSaved = true;
  };

  addEventListener("input", ({ target }) => target.closest("#filters") || changed(target));
  addEventListener("click", ({ target }) => {
    if (target.id === "save") save();
    if (!target.matches(".clear")) return;
    const choices = target.closest(".reply").querySelectorAll("input");
    for (const choice of choices) choice.checked = false;
    choices[0].focus();
    changed(target);
  });
  // The same form in another tab would otherwise overwrite this one's answers with its older ones.
  addEventListener("storage", () => {
    restore();
    showProgress();
  });
  addEventListener("beforeunload", (event) => {
    if (!hasStore && !isSaved) event.preventDefault();
  });
  restore();
  showProgress();
}

"""###),
        ("head.html", ###"""
<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<style>
{{> style.css}}
</style>

"""###),
        ("history.html", ###"""
{{> head.html}}
<title>{{oldName}} → {{newName}}: history</title>
<header>
<h1>History: {{oldName}} → {{newName}}</h1>
{{#versions}}
<p><strong>{{name}}</strong> <span class="quiet">{{summary}}</span></p>
{{/versions}}
</header>
<form id="filters" role="search" hidden>
<label>Kind <select name="kind"><option value="">all<option>substantive{{#kinds}}<option>{{.}}{{/kinds}}</select></label>
{{> filters.html}}
</form>
<main class="scroll" tabindex="0">
<table class="grid">
<thead><tr><th scope="col">Requirement, as last worded{{#versions}}<th scope="col">{{name}}{{/versions}}</thead>
<tbody>
{{#lineages}}
<tr class="row" id="{{id}}" data-kind="{{kindFilter}}" data-level="{{levelFilter}}" data-role="{{roleFilter}}">
<th scope="row"><a class="id" href="#{{id}}">{{id}}</a> <span class="place">{{partyLabel}}</span> {{{html}}}
{{#hasRewordings}}
<details><summary>Rewordings</summary>
{{#cells}}
{{#reworded}}
<div class="place">Before {{version}}</div> {{{oldHTML}}} <div class="place">In {{version}}</div> {{{newHTML}}}
{{/reworded}}
{{/cells}}
</details>
{{/hasRewordings}}
{{#cells}}
<td>{{#keyword}}<strong class="{{level}}">{{.}}</strong> <div class="place">{{place}}</div> {{/keyword}}{{#kind}}<span class="tag {{.}}">{{.}}</span>{{/kind}}{{#doubtful}} <span class="tag doubtful">doubtful</span>{{/doubtful}}
{{/cells}}
{{/lineages}}
</tbody>
</table>
</main>
{{> foot.html}}

"""###),
        ("history.md", ###"""
# History: {{oldName}} → {{newName}}

{{#versions}}
- **{{name}}**: {{summary}}
{{/versions}}

| Requirement |{{#versions}} {{name}} |{{/versions}}
| --- |{{#versions}} --- |{{/versions}}
{{#lineages}}
| `{{id}}`<br>{{{markdown}}} |{{#cells}} {{#keyword}}{{.}} in {{section}}{{#kind}}<br>{{/kind}}{{/keyword}}{{#kind}}*{{.}}*{{/kind}}{{#doubtful}} (doubtful match){{/doubtful}} |{{/cells}}
{{/lineages}}

"""###),
        ("report.css", ###"""
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: .75rem; margin-top: 1rem; }
.cards > section { padding: .75rem 1rem; border: 1px solid var(--rule); border-radius: 6px; break-inside: avoid; }
.cards h2 { margin: 0; }
.cards ul { padding-left: 1.1rem; font-size: .9rem; }
.verdict { display: block; font-size: 1.1rem; }
.verdict::first-letter { text-transform: uppercase; }
.compliant { color: var(--green); }
.conditionally-compliant, .incomplete { color: var(--amber); }
.not-compliant { color: var(--red); }
.bar { display: flex; gap: 2px; height: .8rem; margin-top: .6rem; }
.bar span, .legend i { min-width: 3px; border-radius: 2px; background: currentColor; print-color-adjust: exact; }
:is(.bar, .legend) .partial { color: #d99a1c; }
:is(.bar, .legend) .unanswered { color: var(--rule); }
:is(.bar, .legend) .stale { background: repeating-linear-gradient(135deg, currentColor 0 2px, transparent 2px 5px); }
.legend { display: flex; flex-wrap: wrap; gap: 0 .9rem; color: var(--quiet); font-size: .8rem; }
.legend i { display: inline-block; width: .7em; height: .7em; margin-right: .35em; }
.citations li { margin-bottom: .4rem; overflow-wrap: anywhere; }
nav ol { margin: 0; }
section[id] { scroll-margin-top: 4rem; }
section > details > summary { margin: .5rem 0; color: var(--link); font-size: 1rem; }
.matrix td { width: 11rem; }
.matrix td p { white-space: pre-line; }
@media print {
  #filters, details:not([open]) { display: none; }
  #deviations, #requirements { break-before: page; }
  a { color: inherit; text-decoration: none; }
  .matrix td { width: auto; }
}

"""###),
        ("status-code.html", ###"""
{{#hasUncited}}
<h3 class="untested">Supported MUSTs with no citation</h3>
<ul>
{{#uncited}}
<li><a class="id" href="#{{name}}.{{id}}">{{id}}</a>
{{/uncited}}
</ul>
{{/hasUncited}}
{{#citationLists}}
<details class="listing"{{#urgent}} open{{/urgent}}>
<summary>{{heading}} ({{count}})</summary>
<ul class="citations">
{{#citations}}
<li>{{> citation.html}}{{^sound}} <span class="tag failed">{{state}}</span>{{/sound}}{{#ids}} <a class="id" href="#{{name}}.{{.}}">{{.}}</a>{{/ids}}{{^ids}}{{#section}} <span class="quiet">section {{.}}</span>{{/section}}{{/ids}}{{#problem}}<br>{{.}}{{/problem}}{{#reason}}<br>{{.}}{{/reason}}
{{/citations}}
</ul>
</details>
{{/citationLists}}

"""###),
        ("status-code.md", ###"""
{{#hasUncited}}

## Supported MUSTs with no citation

{{#uncited}}
- `{{id}}`
{{/uncited}}
{{/hasUncited}}
{{#citationLists}}

## {{heading}} ({{count}})

{{#citations}}
- {{> citation.md}}{{^sound}} · **{{state}}**{{/sound}}{{#ids}} · `{{.}}`{{/ids}}{{^ids}}{{#section}} · section {{.}}{{/section}}{{/ids}}{{#problem}} · {{.}}{{/problem}}{{#reason}} · {{.}}{{/reason}}
{{/citations}}
{{/citationLists}}

"""###),
        ("status-gap.html", ###"""
<article class="gap">
<header>
<span class="tag {{state}}">{{state}}</span> <strong class="{{level}}">{{keyword}}</strong> <span class="quiet">{{name}}, {{place}} · {{partyLabel}}</span> <a class="id" href="#{{name}}.{{id}}">{{id}}</a>
</header>
<div class="sides">
<div>{{{html}}}{{#distinction}}<p class="quiet">{{.}}</p>{{/distinction}}</div>
<div>
{{^note}}
<p><strong class="untested">No reason given.</strong></p>
{{/note}}
{{> answer.html}}
</div>
</div>
</article>

"""###),
        ("status-gap.md", ###"""
| {{name}}, {{place}}: `{{id}}`<br>{{{markdown}}}{{#distinction}}<br>{{.}}{{/distinction}} | {{assessment}} | {{note}}{{^note}}**No reason given**{{/note}}{{#roleAnswers}}<br>{{.}}{{/roleAnswers}}{{#evidence}}<br>Evidence: {{.}}{{/evidence}} | {{owner}} | {{until}}{{#expired}}, **expired**{{/expired}} |

"""###),
        ("status-overview.html", ###"""
<div class="cards" id="verdicts">
{{#specs}}
<section>
<h2><a href="#spec.{{name}}">{{name}}</a></h2>
<p class="place">{{title}}{{#documentName}} ({{.}}){{/documentName}} · {{scope}}</p>
{{> verdict.html}}
{{#findings}}
<p>{{.}}.</p>
{{/findings}}
</section>
{{/specs}}
</div>
<nav aria-label="Contents">
<h2>Contents</h2>
<ol>
<li><a href="#deviations">Deviations and waivers</a>
<li><a href="#requirements">Every requirement</a>
<ul>
{{#specs}}
<li><a href="#spec.{{name}}">{{name}}</a> <span class="quiet">{{summary}}</span>
{{/specs}}
</ul>
</ol>
</nav>
<section id="deviations">
<h2>Deviations and waivers</h2>
{{^hasGaps}}
<p>No MUST or SHOULD is answered as partial or unsupported.</p>
{{/hasGaps}}
{{#specs}}
{{#hasDeviations}}
<h3>{{name}}: deviations</h3>
{{#deviations}}
{{> status-gap.html}}
{{/deviations}}
{{/hasDeviations}}
{{#hasWaivers}}
<h3>{{name}}: waivers</h3>
{{#waivers}}
{{> status-gap.html}}
{{/waivers}}
{{/hasWaivers}}
{{#hasNotApplicable}}
<details class="listing">
<summary>{{name}}: MUSTs and SHOULDs that are said not to apply</summary>
{{#notApplicable}}
{{> status-gap.html}}
{{/notApplicable}}
</details>
{{/hasNotApplicable}}
{{/specs}}
</section>

"""###),
        ("status-row.html", ###"""
<article class="row" id="{{name}}.{{id}}" data-answer="{{state}}{{#open}} open{{/open}}"{{^item}} data-level="{{level}}"{{/item}} data-role="{{roleFilter}}">
<header>
<span class="tag {{state}}">{{state}}</span>
{{#test}}
<span class="tag {{.}}">test {{.}}</span>
{{/test}}
{{#disagrees}}
<span class="tag disagrees">answer and test disagree</span>
{{/disagrees}}
<strong class="{{level}}">{{keyword}}</strong> <span class="quiet">{{place}} · {{partyLabel}}{{#added}} · added by the project{{/added}}</span> <a class="id" href="#{{name}}.{{id}}">{{id}}</a>
</header>
<div class="text">{{{html}}}
{{#distinction}}
<p class="quiet">{{.}}</p>
{{/distinction}}
{{> answer.html}}
</div>
</article>

"""###),
        ("status-row.md", ###"""
| `{{id}}`<br>{{{markdown}}}{{#distinction}}<br>{{.}}{{/distinction}} | {{#assessment}}{{.}}{{#stale}}, **stale**: {{staleReason}}{{/stale}}{{/assessment}} | {{test}}{{#disagrees}}, **disagrees**{{/disagrees}}{{#orphan}} orphan at {{.}}{{/orphan}} | {{note}}{{#noteVersion}} (written for {{.}}){{/noteVersion}}{{#roleAnswers}}<br>{{.}}{{/roleAnswers}}{{#until}}<br>Waived until {{.}}{{#expired}}, **expired**{{/expired}}{{/until}}{{#owner}}<br>Owner: {{.}}{{/owner}}{{#evidence}}<br>Evidence: {{.}}{{/evidence}}{{#citations}}<br>{{label}}: {{> citation.md}}{{#reason}} ({{.}}){{/reason}}{{/citations}}{{#inherited}}{{#note}}<br>From `{{id}}`: {{.}}{{/note}}{{/inherited}}{{#ignoreReason}} Ignored: {{.}}{{/ignoreReason}} |

"""###),
        ("status-table.md", ###"""

| Requirement | Answer | Test | Note |
| --- | --- | --- | --- |

"""###),
        ("status.html", ###"""
{{> head.html}}
<style>
{{> report.css}}
</style>
<title>Compliance report: {{#product}}{{.}}{{/product}}{{^product}}{{title}}{{/product}}</title>
<header>
<h1>Compliance report: {{#product}}{{.}}{{/product}}{{^product}}{{title}}{{/product}}</h1>
{{#testReports}}
<p class="quiet">Test results: {{file}}, SHA-256 <code>{{sha256}}</code></p>
{{/testReports}}
{{^hasTests}}
<p class="quiet">No test results were given, so the answers stand on their notes alone.</p>
{{/hasTests}}
</header>
{{> status-overview.html}}
<h2 id="requirements">Every requirement</h2>
<form id="filters" role="search" hidden>
{{> answer-filter.html}}
{{> filters.html}}
</form>
<main>
{{#specs}}
<section id="spec.{{name}}">
<h2>{{name}}: {{verdict}}</h2>
<table class="facts">
<tr><th scope="row">Document<td>{{title}}{{#documentName}} ({{.}}){{/documentName}}
<tr><th scope="row">File<td>{{file}}
<tr><th scope="row">SHA-256<td><code>{{sha256}}</code>
<tr><th scope="row">Scope<td>{{scope}}
<tr><th scope="row">Answers<td>{{summary}}
{{#hasTests}}
<tr><th scope="row">Tests<td>{{testSummary}}
{{/hasTests}}
{{#citationSummary}}
<tr><th scope="row">Code<td>{{.}}
{{/citationSummary}}
</table>
<div class="scroll" tabindex="0">
<table class="totals">
<thead><tr><th scope="col">role<th scope="col">level{{#columns}}<th scope="col" class="number">{{.}}{{/columns}}</thead>
{{#totals}}
<tr><th scope="row">{{role}}<td>{{level}}{{#counts}}<td class="number">{{.}}{{/counts}}
{{/totals}}
</table>
</div>
<p class="place">A requirement on two roles counts in both of their rows.</p>
{{#hasDisagreements}}
<h3 class="disagrees">Answer and test disagree</h3>
<ul>
{{#disagreements}}
<li><a class="id" href="#{{name}}.{{id}}">{{id}}</a> is called {{assessment}}, and its test {{test}}.
{{/disagreements}}
</ul>
{{/hasDisagreements}}
{{#hasUntested}}
<h3 class="untested">Supported MUSTs with no passing test</h3>
<ul>
{{#untested}}
<li><a class="id" href="#{{name}}.{{id}}">{{id}}</a> has {{#test}}a test that was {{.}}{{/test}}{{^test}}no test result{{/test}}.
{{/untested}}
</ul>
{{/hasUntested}}
{{> status-code.html}}
<details class="group listing"{{^several}} open{{/several}}>
<summary>All {{total}} requirements of {{name}}, with their answers</summary>
{{#sections}}
<section class="group">
<h3>{{sectionFullLabel}}</h3>
{{#requirements}}
{{> status-row.html}}
{{/requirements}}
</section>
{{/sections}}
{{#hasChecklistItems}}
<section class="group">
<h3>The document's own checklist, which does not move the verdict</h3>
{{#checklistItems}}
{{> status-row.html}}
{{/checklistItems}}
</section>
{{/hasChecklistItems}}
{{#hasIgnored}}
<section class="group">
<h3>Ignored: judged to be no requirement</h3>
{{#ignored}}
{{> status-row.html}}
{{/ignored}}
</section>
{{/hasIgnored}}
</details>
{{#hasRetired}}
<details class="group">
<summary>Retired: {{retiredCount}} no longer in the document</summary>
{{#retired}}
{{> status-row.html}}
{{/retired}}
</details>
{{/hasRetired}}
</section>
{{/specs}}
</main>
<script>
// Paper cannot be unfolded.
addEventListener("beforeprint", () => document.querySelectorAll(".listing").forEach((fold) => (fold.open = true)));
</script>
{{> foot.html}}

"""###),
        ("status.md", ###"""
# Compliance report{{#product}}: {{.}}{{/product}}

| Specification | Verdict | In plain words | Answers |
| --- | --- | --- | --- |
{{#specs}}
| {{name}} | **{{verdict}}** | {{verdictMeaning}}{{#findings}}<br>{{.}}.{{/findings}} | {{summary}} |
{{/specs}}
{{#hasGaps}}

## Deviations and waivers

| Requirement | Answer | Reason | Owner | Waived until |
| --- | --- | --- | --- | --- |
{{#specs}}
{{#deviations}}
{{> status-gap.md}}
{{/deviations}}
{{#waivers}}
{{> status-gap.md}}
{{/waivers}}
{{/specs}}
{{/hasGaps}}
{{#specs}}

# {{name}}: {{verdict}}

- Document: {{title}}{{#documentName}} ({{.}}){{/documentName}}
- File: {{file}}, SHA-256 {{sha256}}
- Scope: {{scope}}
- Answers: {{summary}}
{{#hasTests}}
- Tests: {{testSummary}}
{{/hasTests}}
{{#citationSummary}}
- Code: {{.}}
{{/citationSummary}}

| role | level |{{#columns}} {{.}} |{{/columns}}
| --- | --- |{{#columns}} ---: |{{/columns}}
{{#totals}}
| {{role}} | {{level}} |{{#counts}} {{.}} |{{/counts}}
{{/totals}}
{{#hasDisagreements}}

## Answer and test disagree

{{#disagreements}}
- `{{id}}` is called {{assessment}}, and its test {{test}}.
{{/disagreements}}
{{/hasDisagreements}}
{{#hasUntested}}

## Supported MUSTs with no passing test

{{#untested}}
- `{{id}}` has {{#test}}a test that was {{.}}{{/test}}{{^test}}no test result{{/test}}.
{{/untested}}
{{/hasUntested}}
{{> status-code.md}}
{{#sections}}

## {{sectionFullLabel}}
{{> status-table.md}}
{{#requirements}}
{{> status-row.md}}
{{/requirements}}
{{/sections}}
{{#hasChecklistItems}}

## The document's own checklist
{{> status-table.md}}
{{#checklistItems}}
{{> status-row.md}}
{{/checklistItems}}
{{/hasChecklistItems}}
{{#hasRetired}}

## Retired
{{> status-table.md}}
{{#retired}}
{{> status-row.md}}
{{/retired}}
{{/hasRetired}}
{{#hasIgnored}}

## Ignored
{{> status-table.md}}
{{#ignored}}
{{> status-row.md}}
{{/ignored}}
{{/hasIgnored}}
{{/specs}}

"""###),
        ("style.css", ###"""
:root {
  color-scheme: light dark;
  --page: #fff; --panel: #f4f6f8; --ink: #1c2128; --quiet: #57606a; --rule: #d3d9df; --link: #0b5cc4;
  --red: #b3202c; --amber: #845400; --green: #176b34; --red-wash: #ffe3e2; --green-wash: #d5f5dd;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #12161c; --panel: #1c222b; --ink: #e4e9ef; --quiet: #9ba7b4; --rule: #343d48; --link: #79b4ff;
    --red: #ff8f8a; --amber: #e8b64c; --green: #6bd688; --red-wash: #55232a; --green-wash: #19452a;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body {
  max-width: 76rem; margin: 0 auto; padding: 1.5rem 1.25rem 4rem; overflow-wrap: anywhere;
  background: var(--page); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif;
}
h1 { margin: 0 0 .25rem; font-size: 1.5rem; line-height: 1.25; }
h2 { margin: 1.75rem 0 .5rem; font-size: 1.2rem; }
h3 { margin: 1.25rem 0 .5rem; font-size: 1rem; }
p, ul { margin: .25rem 0; }
a { color: var(--link); }
code, .id { font: .85rem ui-monospace, monospace; }
dfn { font-style: normal; font-weight: 600; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
del, ins { padding: 0 .15em; border-radius: 3px; }
del { background: var(--red-wash); }
ins { background: var(--green-wash); }
.quiet, .context { color: var(--quiet); }
.must, .reversed, .stronger, .unsupported, .failed, .disagrees { color: var(--red); }
.should, .changed, .removed, .weaker, .partial, .stale, .doubtful, .untested { color: var(--amber); }
.may, .added, .supported, .passed { color: var(--green); }
.editorial, .moved, .unchanged, .unanswered, .not-applicable, .skipped { color: var(--quiet); }
.tag { padding: 0 .5em; border: 1px solid; border-radius: 1em; font-size: .8rem; font-weight: 600; white-space: nowrap; }

#filters {
  position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; align-items: center; gap: .5rem 1rem;
  margin-top: .75rem; padding: .6rem 0; border-bottom: 1px solid var(--rule); background: var(--page); font-size: .9rem;
}
#filters select, #filters input {
  max-width: 100%; padding: .25rem .4rem; border: 1px solid var(--quiet); border-radius: 4px;
  background: var(--page); color: inherit; font: inherit;
}
#count { margin-left: auto; color: var(--quiet); }

.row { scroll-margin-top: 5rem; }
.row:target { outline: 2px solid var(--link); }
article { margin: .6rem 0; border: 1px solid var(--rule); border-radius: 6px; }
article > header {
  display: flex; flex-wrap: wrap; align-items: baseline; gap: .15rem .75rem; padding: .35rem .75rem;
  border-radius: 6px 6px 0 0; background: var(--panel); font-size: .9rem;
}
article > header .id { margin-left: auto; }
article > .text, .sides > div { padding: .4rem .75rem; }
.sides { display: grid; grid-template-columns: 1fr 1fr; }
.sides > div + div { border-left: 1px solid var(--rule); }
.sides > div { min-width: 0; }
.sides pre { margin: .25rem 0; overflow-x: auto; font: .8rem/1.4 ui-monospace, monospace; }
.table .sides pre { white-space: pre-wrap; }
pre del, pre ins, .prose:not([data-kind~="changed"]) :is(del, ins) { padding: 0; text-decoration: none; }
h3 .quiet { font-weight: normal; }
.place { color: var(--quiet); font-size: .8rem; }
.blank { display: none; }

.scroll { position: relative; overflow-x: auto; }
table { margin: .5rem 0; border-collapse: collapse; }
th, td { padding: .3rem .75rem; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; }
thead th { background: var(--panel); font-size: .85rem; }
.totals, .facts th { white-space: nowrap; }
.totals .number { text-align: right; font-variant-numeric: tabular-nums; }
.grid { width: 100%; }
.grid tbody th { min-width: 18rem; font-weight: normal; }
.grid td, .grid thead th { min-width: 7.5rem; font-size: .85rem; }
.grid td strong { overflow-wrap: normal; }
summary { color: var(--quiet); font-size: .85rem; cursor: pointer; }

@media screen and (max-width: 44rem) {
  #filters { position: static; }
  article > header .id { margin-left: 0; }
  .sides { grid-template-columns: 1fr; }
  .sides > div + div { border-top: 1px solid var(--rule); border-left: 0; }
}
@media print {
  body { max-width: none; padding: 0; font-size: 10pt; }
  #filters { position: static; }
  #filters label { display: none; }
  .blank { display: block; margin-top: .75rem; }
  .scroll { overflow: visible; }
  .grid tbody th, .grid td, .grid thead th { min-width: 0; }
  article, tr { break-inside: avoid; }
  h2, h3 { break-after: avoid; }
}

"""###),
        ("text-changes.html", ###"""
<section class="group">
<h2>Figures, tables and other text</h2>
{{#textSections}}
<section class="group">
<h3>{{label}} <span class="quiet">· {{summary}}</span></h3>
{{#textChanges}}
<article class="row {{passage}}" id="{{anchor}}" data-kind="{{kind}} substantive text{{^prose}} figures{{/prose}}">
<header><span class="tag {{kind}}">{{kind}}</span> <span class="quiet">{{title}}</span> <a class="id" href="#{{anchor}}">{{anchor}}</a></header>
<div class="sides">
<div><div class="place">{{^oldHTML}}Not in {{/oldHTML}}{{oldName}}</div> {{{oldHTML}}}</div>
<div><div class="place">{{^newHTML}}Not in {{/newHTML}}{{newName}}</div> {{{newHTML}}}</div>
</div>
</article>
{{/textChanges}}
</section>
{{/textSections}}
</section>

"""###),
        ("text-changes.md", ###"""

### Figures, tables and other text
{{^unfolded}}

{{#textSections}}
- {{label}}: {{summary}}
{{/textSections}}
{{/unfolded}}
{{#unfolded}}
{{#textSections}}

#### {{label}}
{{#textChanges}}

{{#prose}}
- **{{kind}}**<br>
{{> word-diff.md}}
{{/prose}}
{{^prose}}
**{{kind}}** · {{title}}

{{{block}}}
{{/prose}}
{{/textChanges}}
{{/textSections}}
{{/unfolded}}

"""###),
        ("update.md", ###"""
## {{name}} moves to {{newName}}

**{{summary}}**
{{#noOldText}}

{{.}}
{{/noOldText}}
{{#lists}}

### {{heading}} ({{count}})

{{#requirements}}
- `{{id}}` · {{keyword}} · {{place}}{{#assessment}} · answer: **{{.}}**{{/assessment}}{{#note}} ({{.}}){{/note}}{{#staleReason}} · {{.}}{{/staleReason}}{{#orphan}} · orphan test at {{.}}{{/orphan}}
{{/requirements}}
{{/lists}}
{{#citationsHeading}}

### {{.}}

{{/citationsHeading}}
{{#citations}}
- {{> citation.md}} · {{change}}{{#ids}} · `{{.}}`{{/ids}}{{^ids}}{{#section}} · section {{.}}{{/section}}{{/ids}}
{{/citations}}


"""###),
        ("verdict.html", ###"""
<p><strong class="verdict {{verdictClass}}">{{verdict}}</strong> {{verdictMeaning}}</p>
<div class="bar" role="img" aria-label="{{answerTotals}}">{{#bar}}<span class="{{state}}" style="flex-grow: {{count}}"></span>{{/bar}}</div>
<p class="legend" aria-hidden="true">{{#bar}}<span><i class="{{state}}"></i>{{count}} {{state}}</span> {{/bar}}</p>

"""###),
        ("word-diff.md", ###"""
{{#rewrite}}
  Was: {{{oldMarkdown}}}<br>
  Now: {{{newMarkdown}}}
{{/rewrite}}
{{^rewrite}}
  {{{markdown}}}
{{/rewrite}}

"""###),
        ("xlsx-links.xml", ###"""
<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
{{#links}}
<Relationship Id="rId{{number}}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{{kind}}" Target="{{target}}"{{#external}} TargetMode="External"{{/external}}/>
{{/links}}
</Relationships>

"""###),
        ("xlsx-sheet.xml", ###"""
<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>
<dimension ref="A1:{{lastColumn}}{{lastRow}}"/>
<sheetViews><sheetView workbookViewId="0"{{#first}} tabSelected="1"{{/first}}>{{#table}}<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>{{/table}}</sheetView></sheetViews>
<sheetFormatPr defaultRowHeight="15"/>
<cols>
{{#columns}}
<col min="{{number}}" max="{{number}}" width="{{width}}" customWidth="1"/>
{{/columns}}
</cols>
<sheetData>
{{#rows}}
<row r="{{number}}" ht="{{height}}">{{#cells}}<c r="{{cell}}" s="{{style}}"{{#empty}}/>{{/empty}}{{^empty}} t="inlineStr"><is>{{#plain}}<t xml:space="preserve">{{.}}</t>{{/plain}}{{#runs}}<r><rPr><rFont val="Calibri"/>{{#bold}}<b/>{{/bold}}<sz val="11"/></rPr><t xml:space="preserve">{{text}}</t></r>{{/runs}}</is></c>{{/empty}}{{/cells}}</row>
{{/rows}}
</sheetData>
{{#table}}
<autoFilter ref="A1:{{lastColumn}}{{lastRow}}"/>
{{/table}}
{{#choices}}
<dataValidations count="1"><dataValidation type="list" errorStyle="warning" allowBlank="1" showInputMessage="1" showErrorMessage="1" prompt="{{prompt}}" error="{{prompt}}" sqref="{{range}}"><formula1>"{{words}}"</formula1></dataValidation></dataValidations>
{{/choices}}
{{#hasLinks}}
<hyperlinks>
{{#links}}
<hyperlink ref="{{cell}}" r:id="rId{{number}}"/>
{{/links}}
</hyperlinks>
{{/hasLinks}}
<pageMargins left="0.4" right="0.4" top="0.5" bottom="0.5" header="0.3" footer="0.3"/>
<pageSetup orientation="landscape" fitToHeight="0"/>
</worksheet>

"""###),
        ("xlsx-styles.xml", ###"""
<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<styleSheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
<fonts count="4">
<font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><color rgb="FFFFFFFF"/><name val="Calibri"/></font>
<font><sz val="9"/><color rgb="FF57606A"/><name val="Calibri"/></font>
<font><u/><sz val="9"/><color rgb="FF0B5CC4"/><name val="Calibri"/></font>
</fonts>
<fills count="7">
<fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FF24364B"/></patternFill></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFFFFBE6"/></patternFill></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFD5F5DD"/></patternFill></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFFFE9B8"/></patternFill></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFFFE3E2"/></patternFill></fill>
</fills>
<borders count="2">
<border><left/><right/><top/><bottom/><diagonal/></border>
<border><left style="thin"><color rgb="FFD3D9DF"/></left><right style="thin"><color rgb="FFD3D9DF"/></right><top style="thin"><color rgb="FFD3D9DF"/></top><bottom style="thin"><color rgb="FFD3D9DF"/></bottom><diagonal/></border>
</borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
{{! After the default: plain, heading, input, quiet, link, good, doubtful and bad. The number format 49 is text. }}
<cellXfs count="9">
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="1" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>
<xf numFmtId="49" fontId="1" fillId="2" borderId="1" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>
<xf numFmtId="49" fontId="0" fillId="3" borderId="1" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>
<xf numFmtId="49" fontId="2" fillId="0" borderId="1" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>
<xf numFmtId="49" fontId="3" fillId="0" borderId="1" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>
<xf numFmtId="49" fontId="0" fillId="4" borderId="1" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>
<xf numFmtId="49" fontId="0" fillId="5" borderId="1" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>
<xf numFmtId="49" fontId="0" fillId="6" borderId="1" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>

"""###),
        ("xlsx-types.xml", ###"""
<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/>
<Override PartName="/xl/styles.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml"/>
{{#sheets}}
<Override PartName="/xl/worksheets/sheet{{number}}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"/>
{{/sheets}}
</Types>

"""###),
        ("xlsx-workbook.xml", ###"""
<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
<bookViews><workbookView activeTab="0"/></bookViews>
<sheets>
{{#sheets}}
<sheet name="{{name}}" sheetId="{{number}}" r:id="rId{{number}}"/>
{{/sheets}}
</sheets>
<definedNames>
{{#sheets}}
{{#table}}
<definedName name="_xlnm._FilterDatabase" localSheetId="{{index}}" hidden="1">'{{name}}'!$A$1:${{lastColumn}}${{lastRow}}</definedName>
<definedName name="_xlnm.Print_Area" localSheetId="{{index}}">'{{name}}'!$A$1:${{lastPrintedColumn}}${{lastRow}}</definedName>
<definedName name="_xlnm.Print_Titles" localSheetId="{{index}}">'{{name}}'!$1:$1</definedName>
{{/table}}
{{/sheets}}
</definedNames>
</workbook>

"""###),
    ]
}
