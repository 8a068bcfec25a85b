import MusterModel

/// Reads the checklists that a document's authors wrote: a list in a section whose title says checklist, or a list
/// with check boxes.
enum DocumentChecklists {
    static func read(_ document: Document, structure: BlockStructure, tagger: Tagger) -> [DocumentChecklist] {
        var isChecklist: [Bool] = []
        for section in document.sections {
            let isWithinOne = section.parent.map { isChecklist[$0] } ?? false
            isChecklist.append(isWithinOne || saysChecklist(section.title))
        }
        let blocks = document.blocks
        var checklists: [DocumentChecklist] = []
        var numbers: Set<String>?
        var index = 0
        while index < blocks.count {
            let first = blocks[index]
            guard first.kind == .task || first.kind == .item && first.section.map({ isChecklist[$0] }) == true else {
                index += 1
                continue
            }
            let known = numbers ?? Set(document.sections.compactMap(\.number))
            numbers = known
            let heading = document.heading(of: first)
            let leadIn = structure.paragraph(before: index).map { blocks[$0].range }.flatMap {
                document.text.has(suffix: ":", in: $0) ? lastSentence(of: $0, in: document.text) : nil
            }
            var items: [DocumentChecklist.Item] = []
            repeat {
                let end =
                    blocks[(index + 1)...].firstIndex {
                        $0.section != first.section || $0.kind == .item || $0.kind == .task || $0.depth <= first.depth
                    } ?? blocks.count
                let text = structure.text(ofEntry: index..<end)
                items.append(DocumentChecklist.Item(text: text, sections: sections(citedIn: text, among: known)))
                index = end
            } while index < blocks.count && blocks[index].section == first.section
                && (blocks[index].kind == .item || blocks[index].kind == .task)
            let roles =
                [heading.title, leadIn ?? ""].map { firstRole(in: $0, tagger: tagger) }.first { !$0.isEmpty }
                ?? []
            checklists.append(
                DocumentChecklist(
                    section: heading.number, title: heading.title, leadIn: leadIn, roles: roles, items: items))
        }
        return checklists
    }

    /// "Checklist", "check list" or "check-lists", as whole words.
    private static func saysChecklist(_ title: String) -> Bool {
        guard title.hasCaseless("check") else { return false }
        let text = Array(title.utf8)
        var (position, previous) = (0, Word())
        while position < text.count {
            let start = text.skip(in: position..<text.count) { !$0.isLetter }
            position = text.skip(in: start..<text.count) { $0.isLetter }
            let word = Word(text, start..<position)
            if word == "checklist" || word == "checklists" { return true }
            if previous == "check" && (word == "list" || word == "lists") { return true }
            previous = word
        }
        return false
    }

    private static func lastSentence(of block: Range<Int>, in text: [UInt8]) -> String? {
        var sentences: [Range<Int>] = []
        Sentences.split(text, block, into: &sentences)
        return sentences.last.map(text.collapsedString)
    }

    private static func firstRole(in text: String, tagger: Tagger) -> Roles {
        let bytes = Array(text.utf8)
        var tokens: [Token] = []
        tagger.tag(bytes, bytes.indices.prefix(2000), into: &tokens)
        let named = tokens.map(\.roles).filter { !$0.isEmpty && $0 != .other }
        return named.first { $0 != .eitherPeer } ?? named.first ?? []
    }

    /// "Section 7.1", "Sections 7.1 and 7.2" and "§7.1", but not "Section 4 of RFC 6749" or "RFC 6749, Section 4".
    private static func sections(citedIn text: String, among known: Set<String>) -> [String] {
        let bytes = Array(text.utf8)
        var seen: Set<String> = []
        return Citation.all(in: bytes).filter {
            $0.kind == .section && !$0.isInOtherDocument && !isOfOtherWork($0, in: bytes)
        }
        .flatMap(\.targets).map(bytes.string).filter { known.contains($0) && seen.insert($0).inserted }
    }

    /// "Section 4 of the handbook", where "Section 4 of this document" is not.
    private static func isOfOtherWork(_ citation: Citation, in text: [UInt8]) -> Bool {
        let rest = citation.range.upperBound..<text.count
        return text.has(prefix: " of ", in: rest) && !text.has(prefix: " of this ", in: rest)
    }
}
