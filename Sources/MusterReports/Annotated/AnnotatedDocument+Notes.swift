import Mustache
import MusterModel
import MusterTemplates

// What the notes in the margin say.
extension AnnotatedDocument {
    func anchor(of tracked: TrackedRequirement) -> String { "\(status.name).\(tracked.id)" }

    /// - Parameter isLoose: The text beside the note does not hold its sentence.
    func variables(of tracked: TrackedRequirement, isLoose: Bool = false) -> TemplateValue {
        let coverage = Coverage(tracked)
        let isIgnored = tracked.ignoreReason != nil
        // With results, a citation above a test and that test's result are the same test.
        let evidence = evidence(
            tracked.citations, results: tracked.tests.count { $0.outcome != .skipped || !$0.isStub })
        return tracked.variables.merging(variables(of: tracked.citations)).merging([
            "anchor": anchor(of: tracked), "coverage": tracked.coverageClass,
            "coverageLabel": isIgnored ? "ignored" : coverage.label, "evidenceSummary": evidence, "loose": isLoose,
            // The note lists them by kind, so the answer that other pages share must not.
            "citations": TemplateValue.null,
            "counts": !isIgnored && !tracked.isChecklistItem,
            "focus": tracked.requirement.sharesSentence && !isLoose ? tracked.requirement.clause : nil,
        ])
    }

    func variables(of citations: [CodeCitation]) -> TemplateValue {
        let groups = CodeCitation.Kind.allCases.compactMap { kind -> TemplateValue? in
            let members = citations.filter { $0.kind == kind }
            return members.isEmpty
                ? nil : ["heading": kind.label.capitalizingFirstLetter, "places": members.map(variables)]
        }
        return ["citationGroups": groups, "evidenceSummary": evidence(citations)]
    }

    func variables(of citation: CodeCitation) -> TemplateValue {
        let folder = citation.path.lastIndex(of: "/").map { String(citation.path[...$0]) } ?? ""
        return citation.variables.merging([
            "folder": folder, "fileAndLine": String(citation.place.dropFirst(folder.count)),
        ])
    }

    /// "2 in code, 1 test".
    private func evidence(_ citations: [CodeCitation], results: Int = 0) -> String {
        func count(_ kinds: CodeCitation.Kind...) -> Int { citations.count { $0.isSound && kinds.contains($0.kind) } }
        let (tests, exceptions) = (max(count(.test), results), count(.exception))
        return tally([
            (count(.implementation, .implication), "in code"), (tests, tests == 1 ? "test" : "tests"),
            (exceptions, exceptions == 1 ? "exception" : "exceptions"), (count(.todo), "to do"),
            (citations.count { !$0.isSound }, "outdated"),
        ])
    }
}

extension TrackedRequirement {
    /// What the style sheet colours it by.
    var coverageClass: String { ignoreReason == nil ? Coverage(self).rawValue : "ignored" }
}
