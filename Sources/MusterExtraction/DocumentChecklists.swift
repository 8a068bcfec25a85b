import MusterModel

/// Reads the checklists that a document's authors wrote: a list in a section whose title says checklist, or a list
/// with check boxes.
enum DocumentChecklists {
    static func read(_ document: Document, structure: BlockStructure, tagger: Tagger) -> [DocumentChecklist] {
        var isChecklist: [Bool] = []
        for section in document.sections {
            let title = Array(section.title.utf8)
            let saysSo = ["heck", "HECK"].contains { (stem: StaticString) in
                guard let end = title.find(text: stem, in: title.indices).map({ $0 + 4 }) else { return false }
                return title.has(
                    caselessPrefix: "list", in: title.skip(in: end..<title.count) { $0.isOne(of: " -") }..<title.count)
            }
            isChecklist.append(saysSo || section.parent.map { isChecklist[$0] } ?? false)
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
            let heading =
                document.heading(of: first)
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
        let words = text.split { " ()".contains($0) }
        var cited: [String] = []
        for (index, word) in words.enumerated() {
            guard ["section", "sections", "appendix", "appendices"].contains(word.lowercased()) || word.hasPrefix("§")
            else { continue }
            if index > 0,
                words[index - 1].hasSuffix("],") || words[index - 1].hasPrefix("RFC")
                    || index > 1 && words[index - 2] == "RFC" && words[index - 1].hasSuffix(",")
            {
                continue
            }
            var rest = words[(word.hasPrefix("§") && word.count > 1 ? index : index + 1)...]
            var found: [String] = []
            while let next = rest.first {
                let number = String(next.drop { $0 == "§" }.reversed().drop { ".,;:".contains($0) }.reversed())
                guard known.contains(number) || !found.isEmpty && ["and", "or"].contains(number) else { break }
                if known.contains(number) { found.append(number) }
                rest = next.hasSuffix(".") ? [] : rest.dropFirst()
            }
            if rest.first != "of" || rest.dropFirst().first == "this" { cited += found.filter { !cited.contains($0) } }
        }
        return cited
    }
}
