import Mustache
import MusterModel
import MusterTemplates

/// Makes the files of one specification's generated package.
package struct PackageRenderer: Sendable {
    let specification: SpecificationStatus
    /// Each requirement's variables for Swift, where that is the language.
    let swift: [RequirementID: TemplateValue]

    package init(_ specification: SpecificationStatus, isSwift: Bool = true) {
        self.specification = specification
        let members = isSwift ? specification.requirements : []
        let names = SwiftNames.properties(for: members.map(\.id))
        swift = Dictionary(members.map { ($0.id, $0.swiftVariables(property: names[$0.id] ?? "")) }) { first, _ in first
        }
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

    /// Everything but the manifest and the tests, by its path from the package's folder.
    package func files(in layout: OutputLayout, _ templates: inout TemplateSet) throws(TemplateError) -> [RenderedFile]
    {
        var files: [RenderedFile] = []
        func add(_ more: [RenderedFile], to folder: String) {
            files += more.map { RenderedFile(folder + "/" + $0.path, $0.bytes, $0.policy) }
        }
        if layout.isSwift, let folder = layout.sources { add(try sources(&templates), to: folder) }
        if let folder = layout.checklists { add(try checklists(&templates), to: folder) }
        if let path = layout.reference {
            files.append(RenderedFile(path, try reference(namesModule: !layout.isSwift, &templates), .regenerate))
        }
        return files
    }

    /// The types that every module has, whatever its roles. Each is in a file of its name, after the module's.
    package static var sharedTypes: [String] { ["Requirement", "Requirements", "Answer", "Report", "Checklist"] }

    /// The checklist types, by their file names.
    package func sources(_ templates: inout TemplateSet) throws(TemplateError) -> [RenderedFile] {
        let (name, all) = (specification.name, specification.requirements)
        let data = specification.variables.merging([
            "sections": all.sectionVariables(swiftVariables), "requirements": all.map(swiftVariables),
            "hasOptional": all.contains { $0.requirement.level == .may },
        ])
        var files: [RenderedFile] = []
        for part in Self.sharedTypes {
            files.append(
                RenderedFile("\(name)\(part).swift", try templates.renderSwift("\(part).swift", data), .regenerate))
        }
        for (addressee, isAddressed) in addressees {
            let title = SwiftNames.type(for: addressee)
            let members =
                isAddressed ? all.filter { $0.requirement.concerns(addressee) }.map { $0.seen(by: addressee) } : []
            let data = specification.variables.merging([
                "role": SwiftNames.label(for: addressee), "roleTitle": title,
                "requirements": members.map(swiftVariables),
                "sections": members.sectionVariables(swiftVariables),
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
                "sections": all.sectionVariables(swiftVariables),
            ])
        return try templates.render("Requirements.md", data)
    }

    private func swiftVariables(_ tracked: TrackedRequirement) -> TemplateValue {
        swift[tracked.id] ?? tracked.variables
    }
}
