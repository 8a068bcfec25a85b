import MusterModel
import MusterTracking

/// One link of an update, by the slugs of its two sides.
struct Link {
    var old: String
    var new: String
    var wording: Change.Wording = .same
    var strength: Change.Strength = .same
    var isDoubtful = false
    var isSecondary = false
}

func id(_ text: String) -> RequirementID { RequirementID(Slug(text)) }

extension Specification {
    /// Each requirement is a duty of the party that its slug starts with.
    init(slugs: [String]) {
        self.init(
            requirements: slugs.map {
                Requirement(
                    id: Slug($0), section: "1", keyword: .must, sentence: "MUST \($0)", keywordOffset: 0, clause: $0,
                    roles: $0.hasPrefix("client") ? .client : .server)
            })
    }
}

extension Tracker {
    init(_ slugs: String..., name: String = "Demo", roles: Roles = []) {
        let document = DocumentIdentity(name: "v1", title: "")
        self.init(
            name: name, scope: roles.members.map(\.rawValue),
            lock: LockedSpecification(Specification(slugs: slugs), document: document))
    }

    @discardableResult
    mutating func update(to slugs: String..., by links: Link...) -> UpdateSummary {
        let next = Specification(slugs: slugs)
        let changes = links.map { link in
            Change(
                old: lock.specification.requirements.first { $0.id.text == link.old },
                new: next.requirements.first { $0.id.text == link.new }, wording: link.wording, strength: link.strength,
                isDoubtful: link.isDoubtful, isSecondary: link.isSecondary)
        }
        return update(to: next, document: DocumentIdentity(name: "next", title: ""), changes: changes)
    }

    mutating func assess(_ id: RequirementID, as assessment: Assessment, note: String?) {
        assess([id], as: assessment, note: note)
    }

    subscript(text: String) -> TrackedRequirement? {
        (status.requirements + status.retired).first { $0.id.text == text }
    }
}
