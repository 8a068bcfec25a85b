import Mustache
import MusterModel
import MusterTemplates

/// Makes the files of one specification's generated package.
package struct PackageRenderer: Sendable {
    private let specification: SpecificationStatus
    private let swift: [RequirementID: TemplateValue]

    package init(_ specification: SpecificationStatus) {
        self.specification = specification
        let names = SwiftNames.properties(for: specification.requirements.map(\.id))
        swift = Dictionary(
            specification.requirements.map { ($0.id, $0.swiftVariables(property: names[$0.id] ?? "")) }
        ) { first, _ in first }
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

    /// Everything but the manifest. `tested` are the ids that have a test somewhere, and so get no stub.
    package func files(
        in layout: OutputLayout, tested: Set<RequirementID>, _ templates: inout TemplateSet
    ) throws(TemplateError) -> [RenderedFile] {
        var files: [RenderedFile] = []
        func add(_ more: [RenderedFile], to folder: String) {
            files += more.map { RenderedFile(folder + "/" + $0.path, $0.bytes, $0.policy) }
        }
        if layout.isSwift, let folder = layout.sources { add(try sources(&templates), to: folder) }
        if layout.isSwift, let folder = layout.tests { add(try stubs(except: tested, &templates), to: folder) }
        if let folder = layout.checklists { add(try checklists(&templates), to: folder) }
        if let path = layout.reference { files.append(RenderedFile(path, try reference(&templates), .regenerate)) }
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

    /// The end of a stub, from the line that has its id. Whoever writes the test changes that part, and no new version
    /// of the document does.
    package func stubDeclaration(for tracked: TrackedRequirement, _ templates: inout TemplateSet) throws(TemplateError)
        -> [UInt8]
    {
        let stub = try templates.renderSwift("Stub.swift", specification.variables.merging(swiftVariables(tracked)))
        guard let name = stub.ranges(of: tracked.id.text.utf8).last else { return stub }
        return Array(stub[stub.skipBack(in: 0..<name.lowerBound) { $0 != .lineFeed }...])
    }

    private func stubs(except tested: Set<RequirementID>, _ templates: inout TemplateSet) throws(TemplateError)
        -> [RenderedFile]
    {
        let sections = specification.requirements.groupedBySection(\.requirement.heading)
        let names = SwiftNames.testFiles(for: sections.map(\.heading))
        var files: [RenderedFile] = []
        for (heading, members) in sections {
            var stubs: [UInt8] = []
            for member in members where !tested.contains(member.id) {
                stubs += try templates.renderSwift(
                    "Stub.swift", specification.variables.merging(swiftVariables(member)))
            }
            guard !stubs.isEmpty, let name = names[heading] else { continue }
            let data = specification.variables.merging(heading.variables)
            files.append(RenderedFile(name, stubs, .append(header: try templates.renderSwift("TestFile.swift", data))))
        }
        // SwiftPM refuses a target that has no file.
        if sections.isEmpty {
            let header = try templates.renderSwift("TestFile.swift", specification.variables)
            files.append(RenderedFile("\(specification.name)Tests.swift", header, .writeOnce))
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

    private func reference(_ templates: inout TemplateSet) throws(TemplateError) -> [UInt8] {
        let all = specification.requirements
        let byRole = specification.requirementsByRole.map { $0.members.totals.merging(["role": $0.role]) }
        let data = specification.variables.merging(all.totals)
            .merging(["byRole": byRole, "sections": all.sectionVariables(swiftVariables)])
        return try templates.render("Requirements.md", data)
    }

    private func swiftVariables(_ tracked: TrackedRequirement) -> TemplateValue {
        swift[tracked.id] ?? .null
    }
}
