// swift-format-ignore-file
// Made from Templates/ by `make templates`. Do not edit.

enum BuiltInTemplates {
    static let all: [(name: String, source: String)] = [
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
<!-- Generated by muster. Do not edit: `muster generate` rewrites this file. -->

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

- <a id="{{id}}"></a>[`{{id}}`](#{{id}}) · {{keyword}} · {{roleLabel}}{{#added}} · added by the project{{/added}}<br>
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

/// An answer to each requirement on the {{role}} role, and to each that the document assigns to no role.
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
{{#textIsShort}}
@Test(.disabled("{{text}}"))
{{/textIsShort}}
{{^textIsShort}}
@Test(
    .disabled(
        """
{{#textLines}}
        {{{.}}}
{{/textLines}}
        """
    )
)
{{/textIsShort}}
func `{{id}}`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}

"""###),
        ("TestFile.swift", ###"""
// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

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
{{#inherited}}
<p><strong>From</strong> <code>{{id}}</code>: {{assessment}}{{#note}} · {{.}}{{/note}}</p>
{{/inherited}}
{{#tests}}
<p><strong>Test {{outcome}}:</strong> <code>{{container}} {{testName}}</code></p>
{{/tests}}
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
        ("checklist-row.html", ###"""
<article class="row" id="{{id}}" data-answer="{{state}}{{#open}} open{{/open}}" data-level="{{level}}" data-role="{{roleFilter}}">
<header>
{{#tracked}}
<span class="tag {{state}}">{{state}}</span>
{{/tracked}}
{{^tracked}}
<input type="checkbox" aria-label="{{id}} is met">
{{/tracked}}
<strong class="{{level}}">{{keyword}}</strong> <span class="quiet">{{place}} · {{roleLabel}}</span> <a class="id" href="#{{id}}">{{id}}</a>
</header>
<div class="text">{{{html}}}
{{> answer.html}}
{{^assessment}}
<p class="blank">Answer and evidence:</p>
{{/assessment}}
</div>
</article>

"""###),
        ("checklist-row.md", ###"""

- [{{#met}}x{{/met}}{{^met}} {{/met}}] {{{markdown}}}<br>`{{id}}` · Answer: {{#assessment}}**{{state}}**{{#stale}} (was {{assessment}}, but {{staleReason}}){{/stale}}{{/assessment}}{{^assessment}}\_\_\_\_\_\_\_\_{{/assessment}}{{#note}} · {{.}}{{/note}}{{#noteVersion}} (written for {{.}}){{/noteVersion}}{{#inherited}}{{#note}}<br>From `{{id}}`: {{.}}{{/note}}{{/inherited}}

"""###),
        ("checklist.html", ###"""
{{> head.html}}
<title>{{roleTitle}} checklist: {{title}}</title>
<header>
<h1>{{roleTitle}} checklist: {{title}}</h1>
<p class="quiet">{{#documentName}}Document: {{.}}. {{/documentName}}Requirements: {{total}} ({{must}} MUST, {{should}} SHOULD, {{may}} MAY).{{^tracked}} Ticks are not saved: print the page to keep them.{{/tracked}}</p>
</header>
<form id="filters" role="search" hidden>
{{#tracked}}
{{> answer-filter.html}}
{{/tracked}}
{{> filters.html}}
</form>
<main>
{{#sections}}
<section class="group">
<h2>{{sectionFullLabel}}</h2>
{{#requirements}}
{{> checklist-row.html}}
{{/requirements}}
</section>
{{/sections}}
{{#hasUnassigned}}
<section class="group">
<h2>Unassigned requirements</h2>
<p class="quiet">The document does not say who must comply with these, so they stand on every role's checklist.</p>
{{#unassigned}}
<section class="group">
<h3>{{sectionFullLabel}}</h3>
{{#requirements}}
{{> checklist-row.html}}
{{/requirements}}
</section>
{{/unassigned}}
</section>
{{/hasUnassigned}}
{{#hasDocumentChecklists}}
<section>
<h2>The document's own checklist</h2>
{{#documentChecklists}}
<h3>{{sectionLabel}}</h3>
{{#leadIn}}
<p>{{.}}</p>
{{/leadIn}}
<ol>
{{#items}}
<li>{{text}}
{{/items}}
</ol>
{{/documentChecklists}}
{{#hasUncovered}}
<h3>MUSTs that it misses</h3>
<p class="quiet">None of its items points to the sections of these requirements.</p>
<ul>
{{#uncovered}}
<li><span class="place">In {{place}}</span> <a class="id" href="#{{id}}">{{id}}</a> {{{html}}}
{{/uncovered}}
</ul>
{{/hasUncovered}}
</section>
{{/hasDocumentChecklists}}
</main>
{{> foot.html}}

"""###),
        ("checklist.md", ###"""
{{#generated}}
<!-- Generated by muster. Do not edit: `muster generate` rewrites this file. -->

{{/generated}}
# {{roleTitle}} checklist: {{title}}

{{#documentName}}Document: {{.}}. {{/documentName}}Requirements: {{total}} ({{must}} MUST, {{should}} SHOULD, {{may}} MAY).

{{#tracked}}
A ticked row is supported or does not apply. Record an answer with `muster assess`.
{{/tracked}}
{{^tracked}}
Answer each row with supported, partial, unsupported or not-applicable. Tick those that are supported or do not apply.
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
{{#hasUnassigned}}

## Unassigned requirements

The document does not say who must comply with these, so they stand on every role's checklist.
{{#unassigned}}

### {{sectionFullLabel}}
{{#requirements}}
{{> checklist-row.md}}
{{/requirements}}
{{/unassigned}}
{{/hasUnassigned}}
{{#hasDocumentChecklists}}

## The document's own checklist
{{#documentChecklists}}

### {{sectionLabel}}

{{#leadIn}}
{{.}}

{{/leadIn}}
{{#items}}
- {{^tracked}}[ ] {{/tracked}}{{text}}
{{/items}}
{{/documentChecklists}}
{{#hasUncovered}}

### MUSTs that it misses

None of its items points to the sections of these requirements.

{{#uncovered}}
- In {{place}}: {{{markdown}}}<br>`{{id}}`
{{/uncovered}}
{{/hasUncovered}}
{{/hasDocumentChecklists}}

"""###),
        ("diff-change.html", ###"""
<header>
<span class="tag {{kind}}">{{kind}}</span> <strong>{{keywords}}</strong> <span class="quiet">{{roleLabel}}</span>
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
- **{{kind}}** · {{keywords}} · {{place}} · {{roleLabel}} · `{{id}}`{{#remarks}} · *{{.}}*{{/remarks}}<br>
{{> word-diff.md}}
{{#focus}}
  <br>Clause: {{.}}
{{/focus}}
{{/single}}
{{#several}}
- **{{kind}}** · {{label}}{{#replacements}} · {{{markdown}}}{{/replacements}}{{#remarks}} · *{{.}}*{{/remarks}}
{{#repeated}}
{{#members}}
  - {{keywords}} · {{place}} · {{roleLabel}} · `{{id}}`{{#unfolded}}<br>{{{markdown}}}{{/unfolded}}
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
  const shown = rows.filter((row) => !row.element.hidden).length;
  document.getElementById("count").textContent = `${shown} of ${rows.length} rows`;
}

// A link to a row must work whatever the filters hide.
function reveal() {
  const row = document.getElementById(location.hash.slice(1));
  if (!row?.hidden) return;
  for (const control of [search, ...menus]) control.value = "";
  filter();
  row.scrollIntoView();
}

form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", reveal);
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === search || event.ctrlKey || event.metaKey) return;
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
<th scope="row"><a class="id" href="#{{id}}">{{id}}</a> <span class="place">{{roleLabel}}</span> {{{html}}}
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
        ("status-row.html", ###"""
<article class="row" id="{{name}}.{{id}}" data-answer="{{state}}{{#open}} open{{/open}}" data-level="{{level}}" data-role="{{roleFilter}}">
<header>
<span class="tag {{state}}">{{state}}</span>
{{#test}}
<span class="tag {{.}}">test {{.}}</span>
{{/test}}
{{#disagrees}}
<span class="tag disagrees">answer and test disagree</span>
{{/disagrees}}
<strong class="{{level}}">{{keyword}}</strong> <span class="quiet">{{place}} · {{roleLabel}}{{#added}} · added by the project{{/added}}</span> <a class="id" href="#{{name}}.{{id}}">{{id}}</a>
</header>
<div class="text">{{{html}}}
{{> answer.html}}
</div>
</article>

"""###),
        ("status-row.md", ###"""
| `{{id}}`<br>{{{markdown}}} | {{#assessment}}{{.}}{{#stale}}, **stale**: {{staleReason}}{{/stale}}{{/assessment}} | {{test}}{{#disagrees}}, **disagrees**{{/disagrees}}{{#orphan}} orphan at {{.}}{{/orphan}} | {{note}}{{#noteVersion}} (written for {{.}}){{/noteVersion}}{{#inherited}}{{#note}}<br>From `{{id}}`: {{.}}{{/note}}{{/inherited}}{{#ignoreReason}} Ignored: {{.}}{{/ignoreReason}} |

"""###),
        ("status-table.md", ###"""

| Requirement | Answer | Test | Note |
| --- | --- | --- | --- |

"""###),
        ("status.html", ###"""
{{> head.html}}
<title>Compliance status: {{title}}</title>
<header>
<h1>Compliance status: {{title}}</h1>
{{#testReports}}
<p class="quiet">Test results: {{file}}, SHA-256 <code>{{sha256}}</code></p>
{{/testReports}}
{{^hasTests}}
<p class="quiet">No test results were given, so the answers stand on their notes alone.</p>
{{/hasTests}}
</header>
<form id="filters" role="search" hidden>
{{> answer-filter.html}}
{{> filters.html}}
</form>
<main>
{{#specs}}
<section>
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
{{#sections}}
<section class="group">
<h3>{{sectionFullLabel}}</h3>
{{#requirements}}
{{> status-row.html}}
{{/requirements}}
</section>
{{/sections}}
{{#hasRetired}}
<section class="group">
<h3>Retired: no longer in the document</h3>
{{#retired}}
{{> status-row.html}}
{{/retired}}
</section>
{{/hasRetired}}
{{#hasIgnored}}
<section class="group">
<h3>Ignored: judged to be no requirement</h3>
{{#ignored}}
{{> status-row.html}}
{{/ignored}}
</section>
{{/hasIgnored}}
</section>
{{/specs}}
</main>
{{> foot.html}}

"""###),
        ("status.md", ###"""
{{#specs}}
{{^first}}

{{/first}}
# {{name}}: {{verdict}}

- Document: {{title}}{{#documentName}} ({{.}}){{/documentName}}
- File: {{file}}, SHA-256 {{sha256}}
- Scope: {{scope}}
- Answers: {{summary}}
{{#hasTests}}
- Tests: {{testSummary}}
{{/hasTests}}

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
{{#sections}}

## {{sectionFullLabel}}
{{> status-table.md}}
{{#requirements}}
{{> status-row.md}}
{{/requirements}}
{{/sections}}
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
pre del, pre ins { padding: 0; text-decoration: none; }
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
        ("word-diff.md", ###"""
{{#rewrite}}
  Was: {{{oldMarkdown}}}<br>
  Now: {{{newMarkdown}}}
{{/rewrite}}
{{^rewrite}}
  {{{markdown}}}
{{/rewrite}}

"""###),
    ]
}
