import Mustache
import MusterModel
import MusterTemplates

/// Where each requirement and each citation of a status stands in the lock's text.
struct AnnotatedDocument: Sendable {
    /// A requirement in a block, with the ranges of the block's text that its sentence and its keyword take.
    struct Placed: Sendable {
        /// Nil where it is another party's. It is then plain text, but still has its share of the sentence.
        var tracked: TrackedRequirement?
        var sentence: Range<Int>
        var keyword: Range<Int>
    }

    let status: SpecificationStatus
    let text: LockedText
    let sections: [Section]
    /// For each section, whether the page has it.
    let isShown: [Bool]
    /// By block.
    private(set) var placed: [Int: [Placed]] = [:]
    /// By section: those that no block holds, such as an added one. Under nil, those whose section is unknown too.
    private(set) var loose: [Int?: [TrackedRequirement]] = [:]
    /// By section: those that point to it, or to its other text.
    private(set) var sectionCitations: [Int: [CodeCitation]] = [:]
    /// Those that are broken or outdated, and any other that has no place.
    private(set) var unplacedCitations: [CodeCitation] = []
    private(set) var anchors: [String] = []
    /// By the number, or by the title where there is none.
    private var sectionsByName: [String: Int] = [:]
    /// By section, with its subsections.
    private var members: [Int: [TrackedRequirement]] = [:]

    init(_ status: SpecificationStatus, lock: LockedSpecification) {
        self.status = status
        text = lock.text ?? LockedText(pieces: [], captions: [])
        sections = lock.sections
        isShown = status.section.map(lock.sections.selecting) ?? lock.sections.map { _ in true }
        nameSections()
        placeRequirements(of: lock)
        placeCitations()
        for tracked in status.requirements {
            guard let own = section(of: tracked.requirement) else { continue }
            for index in sections.lineage(of: own) { members[index, default: []].append(tracked) }
        }
    }

    // MARK: Places

    private mutating func nameSections() {
        var taken: Set<String> = []
        for (index, section) in sections.enumerated() {
            let name = section.number ?? section.title
            if sectionsByName[name] == nil { sectionsByName[name] = index }
            let words = name.lowercased().asciiWords.joined(separator: section.number == nil ? "-" : ".")
            let isFree = !words.isEmpty && taken.insert(words).inserted
            anchors.append("\(status.name):section-\(words)" + (isFree ? "" : "_\(index)"))
        }
    }

    private func section(of requirement: Requirement) -> Int? {
        requirement.heading.index ?? sectionsByName[requirement.section]
    }

    private mutating func placeRequirements(of lock: LockedSpecification) {
        let all = status.requirements + status.ignored + status.answeredItems
        var waiting = Dictionary(all.map { ($0.id, $0) }) { first, _ in first }
        var locked = lock.requirements[...]
        for (index, piece) in text.pieces.enumerated() where !piece.sentences.isEmpty {
            let bytes = Array(piece.text.plain.utf8)
            for sentence in piece.sentences {
                // Should an edit have put the lock out of step, no answer is shown beside another's sentence.
                guard let next = locked.popFirst(),
                    bytes.collapsedString(bytes.trimmed(sentence)) == next.requirement.sentence
                else { continue }
                let tracked = waiting.removeValue(forKey: next.id)
                let keyword = next.requirement.keywordRange(inSentence: sentence, of: bytes)
                placed[index, default: []].append(Placed(tracked: tracked, sentence: sentence, keyword: keyword))
            }
        }
        for tracked in all where waiting[tracked.id] != nil {
            loose[section(of: tracked.requirement), default: []].append(tracked)
        }
    }

    private mutating func placeCitations() {
        for citation in status.citations where citation.state != .requirement {
            let section = citation.section.flatMap { sectionsByName[$0] }
            if let section, citation.state == .text || citation.state == .section {
                sectionCitations[section, default: []].append(citation)
            } else if status.section == nil || section.map({ isShown[$0] }) == true {
                unplacedCitations.append(citation)
            }
        }
    }

    func requirements(in blocks: Range<Int>) -> [TrackedRequirement] {
        blocks.flatMap { placed[$0] ?? [] }.compactMap(\.tracked)
    }

    /// The anchor of the section that has this number, if the page has it.
    func anchor(ofSection number: String) -> String? {
        sectionsByName[number].flatMap { isShown[$0] && sections[$0].number != nil ? anchors[$0] : nil }
    }

    // MARK: The table of contents

    /// In Markdown the document's title is a heading above all others. The page has it at its top already.
    func isTitle(_ index: Int) -> Bool {
        index == 0 && sections[index].number == nil && sections[index].title == status.document.title
    }

    func hasSubsections(_ index: Int) -> Bool { sections.dropFirst(index + 1).first?.parent == index }

    /// 0 for a chapter.
    func level(of index: Int) -> Int {
        sections.lineage(of: index).dropFirst().count { isShown[$0] && !isTitle($0) }
    }

    /// It fits on a screen with every chapter unfolded.
    var hasShortContents: Bool { isShown.count { $0 } <= 30 }

    var chapters: [TemplateValue] {
        var chapters: [(own: Int, parts: [Int])] = []
        for index in sections.indices where isShown[index] && !isTitle(index) {
            if level(of: index) == 0 || chapters.isEmpty {
                chapters.append((index, []))
            } else {
                chapters[chapters.count - 1].parts.append(index)
            }
        }
        func entry(_ index: Int) -> TemplateValue {
            CoverageTotals(members[index] ?? []).variables.merging([
                "anchor": anchors[index], "number": sections[index].number, "sectionTitle": sections[index].title,
                "indent": level(of: index),
            ])
        }
        return chapters.map { entry($0.own).merging(["parts": $0.parts.map(entry), "hasParts": !$0.parts.isEmpty]) }
    }
}

extension Requirement {
    /// `keywordOffset` counts scalars, and a run of blanks as one. The text has bytes, and keeps its blanks.
    fileprivate func keywordRange(inSentence sentence: Range<Int>, of bytes: [UInt8]) -> Range<Int> {
        let words = bytes.trimmed(sentence)
        let starts = words.filter { bytes[$0].startsScalar && !(bytes[$0].isBlank && bytes[orZero: $0 - 1].isBlank) }
        let rest = starts.dropFirst(max(keywordOffset, 0))
        let end = rest.dropFirst(keyword.rawValue.utf8.count).first ?? words.upperBound
        return (rest.first ?? end)..<end
    }
}
