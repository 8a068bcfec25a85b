import Mustache
import MusterModel
import MusterTemplates

/// Makes the files of one specification's generated package.
package struct PackageRenderer: Sendable {
    let specification: SpecificationStatus
    /// Each requirement's variables for Swift, where that is the language.
    let swift: [RequirementID: TemplateValue]
    private let properties: [RequirementID: String]
    /// In the order of the specification's requirements.
    private let rows: [Row]

    private typealias Row = (heading: Heading, variables: TemplateValue)

    package init(_ specification: SpecificationStatus, isSwift: Bool = true) {
        self.specification = specification
        let ids = isSwift ? specification.requirements.map(\.id) : []
        let names = SwiftNames.properties(for: ids)
        properties = names
        rows = specification.requirements.map { tracked in
            (tracked.requirement.heading, names[tracked.id].map(tracked.swiftVariables) ?? tracked.variables)
        }
        swift = Dictionary(zip(ids, rows.map(\.variables))) { first, _ in first }
    }

    /// Every role, so that the files of one that is no longer wanted go, and the parties that get a checklist.
    private var addressees: [(addressee: Addressee, isWanted: Bool)] {
        let wanted = specification.addressees
        var taken = Set(Role.allCases.map(\.rawValue))
        let parties = wanted.filter { !$0.isRole && taken.insert(SwiftNames.type(for: $0).lowercased()).inserted }
        // A party that is called "client" has the role's files.
        return Role.allCases.map { role in
            let namesake = wanted.first { $0.name == role.rawValue }
            return (namesake ?? .role(role), namesake != nil)
        } + parties.map { ($0, true) }
    }

    /// The parts of a package, apart from its manifest. None needs another, so they can be made side by side.
    package enum Part: CaseIterable, Sendable {
        case sharedTypes, roleTypes, checklists, reference
    }

    /// Everything but the manifest and the tests, by its path from the package's folder.
    package func files(of part: Part, in layout: OutputLayout, _ templates: inout TemplateSet) throws(TemplateError)
        -> [RenderedFile]
    {
        func moved(_ files: [RenderedFile], to folder: String) -> [RenderedFile] {
            files.map { RenderedFile(folder + "/" + $0.path, $0.bytes, $0.policy) }
        }
        switch part {
        case .sharedTypes, .roleTypes:
            guard layout.isSwift, let folder = layout.sources else { return [] }
            return moved(try part == .sharedTypes ? sharedSources(&templates) : roleSources(&templates), to: folder)
        case .checklists:
            guard let folder = layout.checklists else { return [] }
            return moved(try checklists(&templates), to: folder)
        case .reference:
            guard let path = layout.reference else { return [] }
            return [RenderedFile(path, try reference(namesModule: !layout.isSwift, &templates), .regenerate)]
        }
    }

    /// The types that every module has, whatever its roles. Each is in a file of its name, after the module's.
    package static var sharedTypes: [String] { ["Requirement", "Requirements", "Answer", "Report", "Checklist"] }

    /// The checklist types, by their file names.
    package func sources(_ templates: inout TemplateSet) throws(TemplateError) -> [RenderedFile] {
        try sharedSources(&templates) + roleSources(&templates)
    }

    private func sharedSources(_ templates: inout TemplateSet) throws(TemplateError) -> [RenderedFile] {
        let (name, all) = (specification.name, specification.requirements)
        let data = specification.variables.merging([
            "sections": rows.sectionVariables, "requirements": TemplateValue.list(rows.map(\.variables)),
            "hasOptional": all.contains { $0.requirement.level == .may },
        ])
        var files: [RenderedFile] = []
        for part in Self.sharedTypes {
            files.append(
                RenderedFile("\(name)\(part).swift", try templates.renderSwift("\(part).swift", data), .regenerate))
        }
        return files
    }

    private func roleSources(_ templates: inout TemplateSet) throws(TemplateError) -> [RenderedFile] {
        let name = specification.name
        var files: [RenderedFile] = []
        for (addressee, isAddressed) in addressees {
            let title = SwiftNames.type(for: addressee)
            let members = isAddressed ? rows(for: addressee) : []
            let data = specification.variables.merging([
                "role": SwiftNames.label(for: addressee), "roleTitle": title,
                "requirements": TemplateValue.list(members.map(\.variables)), "sections": members.sectionVariables,
            ])
            for (template, prefix) in [("RoleChecklist.swift", ""), ("RecordedChecklist.swift", "Recorded")] {
                let isWanted = isAddressed && (prefix.isEmpty || specification.isTracked)
                let bytes = isWanted ? try templates.renderSwift(template, data) : []
                files.append(
                    RenderedFile("\(name)\(prefix)\(title)Checklist.swift", bytes, isWanted ? .regenerate : .remove))
            }
        }
        return files
    }

    private func checklists(_ templates: inout TemplateSet) throws(TemplateError) -> [RenderedFile] {
        try addressees.map { addressee, isWanted throws(TemplateError) in
            let path = "\(addressee.name).md"
            guard isWanted else { return RenderedFile(path, [], .remove) }
            let data = Checklist(specification, for: addressee).variables.merging(["generated": true])
            return RenderedFile(path, try templates.render("checklist.md", data), .regenerate)
        }
    }

    private func reference(namesModule: Bool, _ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        let all = specification.requirements
        let byRole = specification.requirementsByRole.map { $0.members.totals.merging(["role": $0.role]) }
        let data = specification.variables.merging(all.totals)
            .merging([
                "module": namesModule ? specification.name : nil, "byRole": byRole,
                "sections": rows.sectionVariables,
            ])
        return try templates.render("Requirements.md", data)
    }

    /// Those that concern the addressee, with its own answers.
    private func rows(for addressee: Addressee) -> [Row] {
        let all = specification.requirements
        return all.indices.filter { all[$0].requirement.concerns(addressee) }.map { index in
            guard !all[index].roleAnswers.isEmpty, let property = properties[all[index].id] else { return rows[index] }
            return (rows[index].heading, all[index].seen(by: addressee).swiftVariables(property: property))
        }
    }
}
