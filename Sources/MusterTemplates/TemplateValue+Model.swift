import Mustache
import MusterModel

// The variables that several templates share. docs/generating.md lists them, and they are kept for good.

extension [TemplateValue] {
    /// Each with `first`, so that a template can put something between them.
    package var markingFirst: [TemplateValue] {
        let (first, later): (TemplateValue, TemplateValue) = (["first": true], ["first": false])
        return indices.map { self[$0].merging($0 == 0 ? first : later) }
    }
}

extension Requirement {
    /// The values of a page's role filter that show its row. `*` stands for every party.
    package var filterWords: String {
        let shown = Role.allCases.filter { concerns(.role($0)) }.map(\.rawValue)
        let isOpenToAll = !isCertain || parties.isEmpty && roles != .other
        let words = shown + parties.filter { Role(rawValue: $0) == nil } + (isOpenToAll ? ["*"] : [])
        return (words + (parties.isEmpty && roles.isEmpty ? ["unassigned"] : [])).joined(separator: " ")
    }
}

extension Heading {
    package var variables: TemplateValue {
        [
            "section": number, "sectionTitle": title, "sectionLabel": label, "sectionFullLabel": fullLabel,
            "sectionParents": parentTrail, "sectionComment": Printable.line(fullLabel),
        ]
    }
}

extension Requirement {
    package var variables: TemplateValue { .computed { Self.fields.value($0, of: self) } }

    fileprivate static let fields: TemplateFields<Requirement> = [
        "id": { $0.id.text }, "section": { $0.section }, "sectionTitle": { $0.sectionTitle },
        "sectionLabel": { $0.heading.label }, "sectionFullLabel": { $0.heading.fullLabel },
        "sectionParents": { $0.heading.parentTrail }, "sectionPath": { $0.heading.path },
        "place": { $0.place }, "file": { $0.file }, "line": { $0.line }, "marks": { $0.marks },
        "keyword": { $0.keywordText }, "level": { $0.level.rawValue }, "negated": { $0.isNegated },
        "optional": { $0.level == .may },
        "sentence": { $0.sentence }, "clause": { $0.clause }, "actor": { $0.actor }, "term": { $0.term },
        "context": { $0.context }, "items": { $0.items }, "hasItems": { !$0.list.isEmpty },
        "roles": { $0.roles.members.map(\.rawValue) }, "roleLabel": { $0.roles.label },
        "roleFilter": { $0.filterWords }, "parties": { $0.parties }, "partyLabel": { $0.partyLabel },
        "certain": { $0.isCertain },
        "text": { Statement($0).plain }, "markdown": { Statement($0).markdownCell }, "html": { Statement($0).html },
    ]
}

extension TrackedRequirement {
    package var variables: TemplateValue { .computed { variable($0) } }

    package func variable(_ name: VariableName) -> TemplateValue? {
        Self.fields.value(name, of: self) ?? formVariable(name) ?? Requirement.fields.value(name, of: requirement)
    }

    private static let fields: TemplateFields<TrackedRequirement> = [
        "owner": { $0.owner }, "evidence": { $0.evidence }, "until": { $0.until?.description },
        "expired": { $0.isExpired }, "waived": { $0.isWaived }, "roleAnswers": { $0.roleSummaries },
        "id": { $0.id.text }, "assessment": { $0.assessment?.rawValue }, "note": { $0.note },
        "noteVersion": { $0.keptNoteVersion }, "inherited": { $0.inheritedVariables },
        "stale": { $0.isStale }, "staleReason": { $0.staleSince?.explanation },
        "staleText": { $0.staleSince?.before.map { Statement($0).plain } },
        "met": { $0.currentAssessment?.isMet == true }, "open": { $0.isOpen }, "state": { $0.state },
        "added": { $0.isAdded }, "ignoreReason": { $0.ignoreReason }, "orphan": { $0.orphan },
        "successors": { $0.successors.map(\.text) }, "citations": { $0.citations.map(\.variables) },
        "test": { $0.test?.rawValue }, "disagrees": { $0.disagreesWithTest }, "tests": { $0.testVariables },
    ]

    private var inheritedVariables: [TemplateValue] {
        otherInherited.map { ["id": $0.source.text, "assessment": $0.assessment?.rawValue, "note": $0.note] }
    }

    private var testVariables: [TemplateValue] {
        tests.map { ["testName": $0.name, "container": $0.container, "outcome": $0.outcome.rawValue] }
    }

    /// `server: partial, waived until 2027-03-31, "plain only"`, for each role where they have their own answers.
    package var roleSummaries: [String] {
        roleViews.map { role, view in
            let waiver = view.until.map { "waived until \($0)" + (view.isExpired ? " (expired)" : "") }
            let parts: [String?] = [view.state, waiver, view.note.map { "\"\($0)\"" }]
            return "\(role): " + parts.compactMap { $0 }.joined(separator: ", ")
        }
    }

    /// The inherited answers, without one that already stands in as its own.
    package var otherInherited: [InheritedAnswer] {
        inherited.filter { $0.assessment != assessment || $0.note != note }
    }

    package static var states: [String] { Assessment.allCases.map(\.rawValue) + ["stale", "unanswered"] }

    /// The assessment, `stale` or `unanswered`.
    package var state: String { isStale ? "stale" : assessment?.rawValue ?? "unanswered" }
}

extension SpecificationStatus {
    package var variables: TemplateValue {
        ["name": name, "title": title, "documentName": document.name, "tracked": isTracked]
    }

    package var title: String { [document.title, document.name].first { !$0.isEmpty } ?? name }
}

extension Revision {
    /// Why an answer is stale: "it became stronger in draft-06".
    package var explanation: String {
        switch cause {
        case .reversed: "it was reversed in \(version)"
        case .stronger: "it became stronger in \(version)"
        case .changed: "it changed in \(version)"
        case .doubtful: "its match in \(version) is doubtful"
        case .merged: "it was merged with another in \(version)"
        case .split: "it was split from another in \(version)"
        case .relinked: "it was linked to another requirement of \(version)"
        }
    }
}

extension [(heading: Heading, variables: TemplateValue)] {
    /// `sections`, each with its `requirements`.
    package var sectionVariables: [TemplateValue] {
        groupedBySection { $0.heading }.map { heading, members in
            heading.variables.merging(["requirements": TemplateValue.list(members.map { $0.variables }.markingFirst)])
        }.markingFirst
    }
}

extension [TrackedRequirement] {
    /// `sections`, each with its `requirements`.
    package func sectionVariables(_ variables: (TrackedRequirement) -> TemplateValue = \.variables) -> [TemplateValue] {
        indices.map { (heading: self[$0].requirement.heading, variables: variables(self[$0])) }.sectionVariables
    }

    /// How many there are in all, and at each level.
    package var totals: TemplateValue {
        func count(_ level: Level) -> Int { indices.count { self[$0].requirement.level == level } }
        return ["total": self.count, "must": count(.must), "should": count(.should), "may": count(.may)]
    }
}
