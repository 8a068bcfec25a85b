import Mustache
import MusterModel

// The variables that several templates share. docs/generating.md lists them, and they are kept for good.

extension [TemplateValue] {
    /// Each with `first`, so that a template can put something between them.
    package var markingFirst: [TemplateValue] { enumerated().map { $0.element.merging(["first": $0.offset == 0]) } }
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
    package var variables: TemplateValue {
        let statement = Statement(self)
        return [
            "id": id.text, "section": section, "sectionTitle": sectionTitle, "sectionLabel": heading.label,
            "sectionFullLabel": heading.fullLabel, "sectionParents": heading.parentTrail, "sectionPath": heading.path,
            "place": place, "file": file, "line": line, "marks": marks, "keyword": keywordText, "level": level.rawValue,
            "negated": isNegated,
            "optional": level == .may,
            "sentence": sentence, "clause": clause, "actor": actor, "term": term, "context": context,
            "items": items, "hasItems": !items.isEmpty,
            "roles": roles.members.map(\.rawValue), "roleLabel": roles.label, "roleFilter": filterWords,
            "parties": parties, "partyLabel": partyLabel, "certain": isCertain,
            "text": statement.plain, "markdown": statement.markdownCell, "html": statement.html,
        ]
    }
}

extension TrackedRequirement {
    package var variables: TemplateValue {
        let inherited = otherInherited.map { answer -> TemplateValue in
            ["id": answer.source.text, "assessment": answer.assessment?.rawValue, "note": answer.note]
        }
        return requirement.variables.merging(formVariables).merging([
            "owner": owner, "evidence": evidence, "until": until?.description, "expired": isExpired, "waived": isWaived,
            "roleAnswers": roleSummaries,
            "id": id.text, "assessment": assessment?.rawValue, "note": note, "noteVersion": keptNoteVersion,
            "inherited": inherited,
            "stale": isStale, "staleReason": staleSince?.explanation,
            "staleText": staleSince?.before.map { Statement($0).plain },
            "met": currentAssessment?.isMet == true, "open": isOpen, "state": state, "added": isAdded,
            "ignoreReason": ignoreReason, "orphan": orphan, "successors": successors.map(\.text),
            "citations": citations.map(\.variables),
            "test": test?.rawValue, "disagrees": disagreesWithTest,
            "tests": tests.map {
                ["testName": $0.name, "container": $0.container, "outcome": $0.outcome.rawValue] as TemplateValue
            },
        ])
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

extension [TrackedRequirement] {
    /// `sections`, each with its `requirements`.
    package func sectionVariables(_ variables: (TrackedRequirement) -> TemplateValue = \.variables) -> [TemplateValue] {
        groupedBySection(\.requirement.heading).map { heading, members in
            heading.variables.merging(["requirements": members.map(variables).markingFirst])
        }.markingFirst
    }

    /// How many there are in all, and at each level.
    package var totals: TemplateValue {
        func count(_ level: Level) -> Int { self.count { $0.requirement.level == level } }
        return ["total": self.count, "must": count(.must), "should": count(.should), "may": count(.may)]
    }
}
