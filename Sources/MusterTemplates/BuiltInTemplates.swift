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
| {{name}} | **{{verdict}}** | {{unmetCount}} | {{answerTotals}} |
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
| `{{id}}`<br>{{{markdown}}}{{#distinction}}<br>{{.}}{{/distinction}} | {{#assessment}}{{.}}{{#stale}}, **stale**: {{staleReason}}{{/stale}}{{/assessment}} | {{test}}{{#disagrees}}, **disagrees**{{/disagrees}}{{#orphan}} orphan at {{.}}{{/orphan}} | {{note}}{{#noteVersion}} (written for {{.}}){{/noteVersion}}{{#roleAnswers}}<br>{{.}}{{/roleAnswers}}{{#until}}<br>Waived until {{.}}{{#expired}}, **expired**{{/expired}}{{/until}}{{#owner}}<br>Owner: {{.}}{{/owner}}{{#evidence}}<br>Evidence: {{.}}{{/evidence}}{{#inherited}}{{#note}}<br>From `{{id}}`: {{.}}{{/note}}{{/inherited}}{{#ignoreReason}} Ignored: {{.}}{{/ignoreReason}} |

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
