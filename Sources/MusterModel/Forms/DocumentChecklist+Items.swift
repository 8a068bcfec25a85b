extension [DocumentChecklist] {
    /// Each checklist's items as requirements, so that they can be answered like any other. They have the level of a
    /// MAY, which moves no verdict.
    ///
    /// - Parameter taken: The ids of the document's requirements.
    package func itemRequirements(avoiding taken: some Sequence<String>) -> [[Requirement]] {
        guard !isEmpty else { return [] }
        var taken = Set(taken)
        var ordinals: [String: Int] = [:]
        return map { checklist in
            checklist.items.map { item in
                let stem = item.slug
                var id = stem
                while !taken.insert(id).inserted {
                    ordinals[stem, default: 1] += 1
                    id = "\(stem)-\(ordinals[stem, default: 1])"
                }
                return Requirement(
                    id: Slug(id), section: checklist.section, sectionTitle: checklist.title, keyword: .may,
                    sentence: item.text, keywordOffset: 0, clause: item.text, roles: checklist.roles,
                    context: checklist.leadIn)
            }
        }
    }
}

extension DocumentChecklist.Item {
    /// What the id of every item starts with.
    package static var idPrefix: String { "checklist-" }

    private static let fillers: WordSet = "a an the of for to in on with that which is are be and or by as it its"

    /// The words that carry its first sentence, without those in brackets: "Support PKCE [RFC7636]. It protects …"
    /// gives "support" and "pkce".
    var keyWords: [String] {
        let bytes = Array(text.utf8)
        var sentences: [Range<Int>] = []
        Sentences.split(bytes, bytes.indices, into: &sentences)
        var depth = 0
        let outside = bytes[sentences.first ?? bytes.indices].filter { byte in
            if byte.isOne(of: "([") { depth += 1 }
            defer { if byte.isOne(of: ")]") { depth = Swift.max(depth - 1, 0) } }
            return depth == 0
        }
        return String(decoding: outside, as: UTF8.self).lowercased().asciiWords
            .filter { !Self.fillers.contains(Word($0.utf8)) }
    }

    fileprivate var slug: String {
        let words = keyWords.prefix(7).map { $0.prefix(24) }
        return Self.idPrefix + (words.isEmpty ? "item" : words.joined(separator: "-"))
    }
}

extension Checklist {
    /// The document's own checklists for the role, each with its items and their answers.
    package var ownChecklists: [(checklist: DocumentChecklist, items: [TrackedRequirement])] {
        let included = Set(documentChecklists)
        return zip(specification.checklists, specification.checklistItems).filter { included.contains($0.0) }
            .map { (checklist: $0, items: $1) }
    }

    /// Everything that can be answered, in the order of a form.
    package var rows: [TrackedRequirement] { requirements + unassigned + ownChecklists.flatMap(\.items) }
}

extension TrackedRequirement {
    package var asChecklistItem: TrackedRequirement {
        var item = self
        item.isChecklistItem = true
        return item
    }
}
