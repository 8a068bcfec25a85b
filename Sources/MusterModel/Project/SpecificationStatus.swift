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
    /// Its places are pages, as in a PDF.
    package var isPaged: Bool = false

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
    /// Whom the requirements were narrowed to; empty for everybody.
    package var audience: [Addressee]
    /// The section that they were narrowed to.
    package var section: String?
    /// All that the document has.
    package var parties: [Party] = []
    /// In document order.
    package var requirements: [TrackedRequirement]
    package var retired: [TrackedRequirement] = []
    package var ignored: [TrackedRequirement] = []
    package var checklists: [DocumentChecklist]
    /// For each of those, its items.
    package var checklistItems: [[TrackedRequirement]] = []
    /// It comes from a project, so there can be answers.
    package var isTracked: Bool = true
    /// All that point to this document, by path and line.
    package var citations: [CodeCitation] = []
    /// The project names files to search for them.
    package var searchesCode: Bool = false
    package var repository: Repository?

    package init(
        name: String, document: DocumentIdentity, audience: [Addressee], requirements: [TrackedRequirement],
        checklists: [DocumentChecklist]
    ) {
        self.name = name
        self.document = document
        self.audience = audience
        self.requirements = requirements
        self.checklists = checklists
    }

    /// A specification outside any project.
    package init(_ specification: Specification, name: String, audience: [Addressee] = []) {
        self.init(
            name: name, document: DocumentIdentity(name: specification.name, title: specification.title),
            audience: audience,
            requirements: specification.requirements.filter { $0.concerns(anyOf: audience) }.map(
                TrackedRequirement.init),
            checklists: specification.checklists)
        checklistItems = checklists.itemRequirements(avoiding: specification.requirements.lazy.map(\.id.text))
            .map { $0.map { TrackedRequirement($0).asChecklistItem } }
        parties = specification.parties
        isTracked = false
    }

    /// Those who get a checklist: the audience, or else both peers and every other role and party that has a duty.
    package var addressees: [Addressee] {
        guard audience.isEmpty else { return audience }
        let roles = requirements.reduce(Roles.eitherPeer) { $0.union($1.requirement.roles) }
        let bound = Set(requirements.lazy.flatMap(\.requirement.parties))
        return roles.members.map(Addressee.role)
            + parties.distinctFromRoles.filter { bound.contains($0.id) }.map(Addressee.party)
    }

    /// Each addressee that has a duty, then what may be theirs too. A duty of two stands under both.
    package var requirementsByRole: [(role: String, members: [TrackedRequirement])] {
        let addressees = addressees
        let assigned = addressees.map { addressee in
            (addressee.name, requirements.filter { $0.requirement.isDuty(of: addressee) })
        }
        let rest = requirements.filter {
            $0.requirement.concerns(anyOf: audience) && !addressees.contains(where: $0.requirement.isDuty)
        }
        return (assigned + [("unassigned", rest)]).filter { !$0.1.isEmpty }
    }
}
