import MusterModel

/// Finds the requirements that a change of text concerns: those of its section, and those that point to it.
struct Audience {
    private struct Target: Hashable {
        var kind: Citation.Kind
        var number: String
    }

    private let text: TextSide
    private let requirements: [Requirement]
    /// These hold indices of requirements, in order.
    private var bySection: [Int?: [Int]] = [:]
    private var byTarget: [Target: [Int]] = [:]

    /// A document with no headings is one section. Past this many only the nearest are named, or the output would
    /// grow with the square of its length.
    private static let mostNamed: Int = 200

    init(_ text: TextSide) {
        (self.text, requirements) = (text, text.specification.requirements)
        for index in requirements.indices {
            bySection[requirements[index].heading.index, default: []].append(index)
            addCitations(in: requirements[index].text, of: index)
            for item in requirements[index].list { addCitations(in: item.text, of: index) }
            guard !requirements[index].contextParts.isEmpty else { continue }
            for part in requirements[index].bindingContext { addCitations(in: part, of: index) }
        }
    }

    private mutating func addCitations(in part: SpannedText, of requirement: Int) {
        let bytes = Array(part.plain.utf8)
        for citation in Citation.all(in: bytes) where citation.kind != .document && !citation.isInOtherDocument {
            for number in citation.targets {
                byTarget[Target(kind: citation.kind, number: bytes.string(number)), default: []].append(requirement)
            }
        }
    }

    /// - Parameters:
    ///   - passage: The index of the change's new passage.
    ///   - near: That of a passage at the same place, which one that went has too; or -1.
    func fill(_ change: inout TextChange, passage: Int?, near: Int) {
        let own = bySection[change.heading.index] ?? []
        let line = near < 0 ? 0 : text.passages[near].line
        let next = own.partitionPoint { requirements[$0].line >= line }
        let start = max(0, min(next - Self.mostNamed / 2, own.count - Self.mostNamed))
        let pointers = passage.map { self.pointers(to: $0, after: next > 0 ? own[next - 1] : nil) } ?? []
        let citing = (byTarget[Target(kind: .section, number: change.heading.number)] ?? []).prefix(Self.mostNamed)
        let named = own[start...].prefix(Self.mostNamed)
        let all = pointers.isEmpty && citing.isEmpty ? Array(named) : Set(named + pointers + citing).sorted()
        change.requirements = all.map { requirements[$0].id }
        guard !pointers.isEmpty else { return }
        change.pointers = Set(pointers).sorted().map { requirements[$0].id }
    }

    /// "…as in Figure 3", or "…MUST have this form:" just above it.
    private func pointers(to index: Int, after previous: Int?) -> [Int] {
        let passage = text.passages[index]
        guard passage.kind != .prose else { return [] }
        var pointers: [Int] = []
        if let label = passage.label.map({ Array($0.utf8) }), let citation = Citation.all(in: label).first {
            pointers = citation.targets.flatMap {
                byTarget[Target(kind: citation.kind, number: label.string($0))] ?? []
            }
        }
        guard let previous, index == 0 || text.passages[index - 1].line <= requirements[previous].line else {
            return pointers
        }
        let sentence = requirements[previous].sentence
        let pointsAhead = sentence.hasSuffix(":") || sentence.plainWords.contains { Self.ahead.contains(Word($0.utf8)) }
        guard pointsAhead, requirements[previous].list.isEmpty else { return pointers }
        return pointers + (0...previous).reversed().prefix { requirements[$0].range == requirements[previous].range }
    }

    private static let ahead: WordSet = "following follows below"
}
