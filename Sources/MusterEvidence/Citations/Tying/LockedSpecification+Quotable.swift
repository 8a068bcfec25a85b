import MusterModel

extension LockedSpecification {
    /// The document's text, with a table as one paragraph and a term with its definition. A lock from release 0.1.0 has
    /// only the requirements' sentences.
    var paragraphs: [QuotableParagraph] { paragraphsAndLeadIns.paragraphs }

    /// With the position of the paragraph that introduces each item, and each figure or table that follows a colon.
    var paragraphsAndLeadIns: (paragraphs: [QuotableParagraph], leadIns: [Int: Int]) {
        var leadIns: [Int: Int] = [:]
        var outer: [(paragraph: Int, depth: Int)] = []
        let pieces = text?.pieces ?? []
        let captions = Dictionary((text?.captions ?? []).map { ($0.blocks.upperBound - 1, $0) }) { first, _ in first }
        var paragraphs: [QuotableParagraph] = []
        var waiting = requirements[...]
        for (index, piece) in pieces.enumerated() {
            let section = piece.block.section
            var paragraph = QuotableParagraph(section: section.map { sections[$0].name } ?? "", sectionIndex: section)
            paragraph.append(piece, holding: waiting.prefix(piece.sentences.count))
            waiting = waiting.dropFirst(piece.sentences.count)
            if let caption = captions[index] { paragraph.text += "\n\(caption.label): \(caption.title)" }
            let previous = index > 0 && pieces[index - 1].block.section == section ? pieces[index - 1].block : nil
            if let previous, previous.kind == .term || previous.isCell && piece.block.isCell {
                paragraphs[paragraphs.count - 1].append(paragraph)
            } else {
                outer.removeAll { previous == nil || $0.depth >= piece.block.depth }
                let followsColon =
                    previous != nil && !piece.block.opensListEntry && paragraphs.last?.text.hasSuffix(":") == true
                leadIns[paragraphs.count] = followsColon ? paragraphs.count - 1 : outer.last?.paragraph
                outer.append((paragraphs.count, piece.block.depth))
                paragraphs.append(paragraph)
            }
        }
        return (paragraphs + QuotableParagraph.sentences(of: waiting), leadIns)
    }

    /// Keeps what a citation of `old`, the version before this one, may name or quote and this one does not have.
    package mutating func remember(_ old: LockedSpecification) {
        let (before, after) = (QuotableText(old.paragraphs), QuotableText(paragraphs))
        let numbers = newNumbers(ofSectionsOf: old)
        func key(_ text: QuotableText, _ index: Int, section: String) -> Word {
            Word(section.utf8).followed(by: Word(text.letters(ofParagraph: index)))
        }
        let kept = Set(after.paragraphs.indices.map { key(after, $0, section: after.paragraphs[$0].section) })
        var earlier = EarlierVersion(name: old.document.name, file: old.document.file, version: old.document.version)
        earlier.renumbered = numbers
        for (index, var paragraph) in before.paragraphs.enumerated() {
            let section = numbers[paragraph.section] ?? paragraph.section
            guard !kept.contains(key(before, index, section: section)) else { continue }
            paragraph.sectionIndex = nil
            earlier.paragraphs.append(paragraph)
        }
        for index in earlierVersions.indices {
            let followed = earlierVersions[index].renumbered.mapValues { numbers[$0] ?? $0 }
            earlierVersions[index].renumbered = followed.merging(numbers) { own, _ in own }.filter { $0 != $1 }
        }
        let isRenamed = earlier.name != document.name || earlier.file != document.file
        if isRenamed || !numbers.isEmpty || !earlier.paragraphs.isEmpty { earlierVersions.append(earlier) }
    }

    /// A section is followed by its title, or with its parent's where several have that.
    func newNumbers(ofSectionsOf old: LockedSpecification) -> [String: String] {
        var numbers: [String: String] = [:]
        for depth in [2, 1] {
            func byTitle(_ sections: [Section]) -> [[[String]]: [Int]] {
                Dictionary(grouping: sections.indices) { index in
                    sections.lineage(of: index).prefix(depth).map { sections[$0].title.plainWords }
                }
            }
            let new = byTitle(sections)
            for (title, before) in byTitle(old.sections) {
                guard before.count == 1, let after = new[title], after.count == 1 else { continue }
                numbers[old.sections[before[0]].name] = sections[after[0]].name
            }
        }
        return numbers.filter { $0 != $1 }
    }
}

extension QuotableParagraph {
    /// A paragraph for each sentence, with all the keywords that share it.
    static func sentences(of requirements: some Sequence<LockedRequirement>) -> [QuotableParagraph] {
        requirements.reduce(into: []) { sentences, locked in
            let requirement = locked.requirement
            let offset = requirement.sentence.unicodeScalars.prefix(max(0, requirement.keywordOffset))
                .reduce(0) { $0 + UTF8.width($1) }
            let place = KeywordPlace(id: locked.id, offset: offset)
            if let last = sentences.last, last.text.utf8.elementsEqual(requirement.sentence.utf8),
                last.keywords.allSatisfy({ $0.offset < offset })
            {
                sentences[sentences.count - 1].keywords.append(place)
            } else {
                sentences.append(
                    QuotableParagraph(
                        section: requirement.section, sectionIndex: requirement.heading.index,
                        text: requirement.sentence, keywords: [place]))
            }
        }
    }

    /// A keyword's offset is one in its requirement's own copy of the sentence, so that copy takes the sentence's place.
    fileprivate mutating func append(_ piece: LockedText.Piece, holding requirements: ArraySlice<LockedRequirement>) {
        guard !requirements.isEmpty else { return text += piece.text.plain }
        let bytes = Array(piece.text.plain.utf8)
        var rest = Array(zip(piece.sentences, requirements))[...]
        var position = 0
        while let range = rest.first?.0 {
            let sharing = rest.prefix { $0.0 == range }
            rest = rest.dropFirst(sharing.count)
            text += bytes.string(position..<max(position, range.lowerBound))
            for sentence in Self.sentences(of: sharing.map(\.1)) { append(sentence) }
            position = max(position, range.upperBound)
        }
        text += bytes.string(position..<bytes.count)
    }

    fileprivate mutating func append(_ sentence: QuotableParagraph) {
        if text.utf8.last?.isBlank == false { text += " " }
        keywords += sentence.keywords.map { KeywordPlace(id: $0.id, offset: text.utf8.count + $0.offset) }
        text += sentence.text
    }
}

extension Section {
    /// Its number, or its title where it has none.
    var name: String { number ?? title }
}
