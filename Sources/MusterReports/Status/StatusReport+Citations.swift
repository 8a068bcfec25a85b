import Mustache
import MusterModel
import MusterTemplates

// What the code says of the requirements.
extension SpecificationStatus {
    /// "12 citations; of 39 requirements, 9 implemented, 4 tested, 1 excepted, 29 not cited".
    var citationSummary: String {
        let kinds = CodeCitation.Kind.allCases
        let uncited = requirements.count { !kinds.contains(where: $0.isCited) }
        let parts = kinds.map { kind in (requirements.count { $0.isCited(as: kind) }, kind.label) }
        let coverage = tally(parts + [(uncited, "not cited")])
        return counted(citations.count, "citation")
            + (coverage.isEmpty ? "" : "; of \(counted(requirements.count, "requirement")), \(coverage)")
    }

    /// An exception can also be of text that has no keyword, so these lists are of citations and not of requirements.
    fileprivate var citationLists: [(heading: String, members: [CodeCitation])] {
        let shown = Set((requirements + checklistItems.joined()).map(\.id))
        let inScope = citations.filter { $0.isSound && ($0.ids.isEmpty || $0.ids.contains(where: shown.contains)) }
        return [
            ("Broken or outdated citations", citations.filter { !$0.isSound }),
            ("Citations to check", inScope.filter { $0.problem != nil }),
            ("Exceptions in the code", inScope.filter { $0.kind == .exception }),
            ("To do in the code", inScope.filter { $0.kind == .todo }),
        ]
    }

    fileprivate var uncited: [TrackedRequirement] { searchesCode ? requirements.filter(\.isUncited) : [] }

    var citationVariables: TemplateValue {
        [
            "citationSummary": searchesCode ? citationSummary : nil,
            "uncited": uncited.map(\.variables), "hasUncited": !uncited.isEmpty,
            "citationLists": citationLists.filter { !$0.members.isEmpty }.map { heading, members -> TemplateValue in
                [
                    "heading": heading, "count": members.count, "citations": members.map(\.variables),
                    "urgent": members.contains { !$0.isSound },
                ]
            },
        ]
    }
}

extension TerminalText {
    mutating func citations(of specification: SpecificationStatus) {
        let proving: [CodeCitation.Kind] = [.implementation, .implication, .test]
        let rows = specification.requirements + specification.checklistItems.joined()
        list("Implemented or tested", rows.filter { proving.contains(where: $0.isCited) }) { text, tracked in
            text.heading(of: tracked)
            for kind in proving {
                let places = tracked.citations.filter { $0.kind == kind && $0.isSound }.map(\.place)
                if !places.isEmpty { text.line("\(kind.label): \(places.joined(separator: ", "))", indent: 4, hang: 2) }
            }
        }
        list("Supported MUSTs with no citation", specification.uncited) { $0.heading(of: $1) }
        // What needs mending comes last, where a terminal still shows it.
        for (heading, members) in specification.citationLists.reversed() {
            list(heading, members) { text, citation in
                text.citation(citation, label: citation.isSound ? nil : citation.label)
                for remark in [citation.problem, citation.reason].compactMap({ $0 }) {
                    text.line(TextRun(remark), indent: 4, hang: 2)
                }
            }
        }
    }

    /// Adds a citation's place and what it is tied to.
    mutating func citation(_ citation: CodeCitation, label: String?) {
        let ids = citation.ids.map(\.text).joined(separator: ", ")
        let target =
            ids.isEmpty ? citation.section.map { TextRun("  section \($0)", .dim) } : TextRun("  \(ids)", .cyan)
        let runs = [TextRun(citation.place), label.map { TextRun("  \($0)", .yellow) }, target]
        line(runs.compactMap { $0 }, indent: 2, hang: 2)
    }
}
