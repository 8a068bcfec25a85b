/// Which document a set of requirements came from.
package struct DocumentIdentity: Hashable, Sendable {
    /// As the document names itself, or empty.
    package var name: String
    package var title: String
    /// Without its folder.
    package var file: String
    package var sha256: String
    /// The name that a person gave this version, or that muster made where it had none of its own.
    package var label: String?

    package init(name: String, title: String, file: String = "", sha256: String = "") {
        self.name = name
        self.title = title
        self.file = file
        self.sha256 = sha256
    }

    /// A short name that tells this version from another. Every working copy of a draft calls itself `-latest`.
    package var version: String { label ?? ownVersion }

    private var ownVersion: String { name.isEmpty || name.hasSuffix("-latest") ? file : name }

    /// Makes sure that its name differs from that of the version before, unless the text is the same too.
    package mutating func distinguish(from previous: DocumentIdentity, hasSameText: Bool) {
        guard label == nil else { return }
        if hasSameText {
            label = previous.label
        } else if ownVersion == previous.ownVersion {
            label = "\(ownVersion)@\(sha256.prefix(7))"
        }
    }
}

/// One specification's requirements with their answers, which is what checklists, packages and reports are made from.
package struct SpecificationStatus: Hashable, Sendable {
    /// The Swift module's name.
    package var name: String
    package var document: DocumentIdentity
    /// The roles that the requirements were narrowed to; empty for all.
    package var roles: Roles
    /// In document order.
    package var requirements: [TrackedRequirement]
    package var retired: [TrackedRequirement] = []
    package var ignored: [TrackedRequirement] = []
    package var checklists: [DocumentChecklist]
    /// It comes from a project, so there can be answers.
    package var isTracked: Bool = true

    package init(
        name: String, document: DocumentIdentity, roles: Roles, requirements: [TrackedRequirement],
        checklists: [DocumentChecklist]
    ) {
        self.name = name
        self.document = document
        self.roles = roles
        self.requirements = requirements
        self.checklists = checklists
    }

    /// A specification outside any project.
    package init(_ specification: Specification, name: String, roles: Roles = []) {
        self.init(
            name: name, document: DocumentIdentity(name: specification.name, title: specification.title), roles: roles,
            requirements: specification.requirements.filter { $0.concerns(anyOf: roles) }.map(TrackedRequirement.init),
            checklists: specification.checklists)
        isTracked = false
    }

    /// Each covered role that has a duty, then the unassigned. A duty of two roles stands under both.
    package var requirementsByRole: [(role: String, members: [TrackedRequirement])] {
        let assigned = (roles.isEmpty ? Role.allCases : roles.members).map { role in
            (role.rawValue, requirements.filter { $0.requirement.roles.has(role) })
        }
        return (assigned + [("unassigned", requirements.filter(\.requirement.roles.isEmpty))]).filter { !$0.1.isEmpty }
    }
}
