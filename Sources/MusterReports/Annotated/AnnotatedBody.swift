import Mustache
import MusterModel
import MusterTemplates

/// Turns a document's flat blocks into nested HTML. The notes come from a template, so the result is a list of
/// fragments: some HTML, and the notes that follow it.
struct AnnotatedBody {
    private let document: AnnotatedDocument
    private let pieces: [LockedText.Piece]
    /// By the index after their last block.
    private let captions: [Int: [Caption]]
    private var finished: [TemplateValue] = []
    private var html = ""
    /// The items and the terms that are open, outermost first.
    private var entries: [Block] = []

    init(_ document: AnnotatedDocument) {
        self.document = document
        pieces = document.text.pieces
        captions = Dictionary(grouping: document.text.captions, by: \.blocks.upperBound)
    }

    mutating func fragments() -> [TemplateValue] {
        // Text can follow a subsection, so a section has one run of blocks or several.
        var (position, headed) = (0, 0)
        while position < pieces.count {
            let section = pieces[position].block.section
            let end = pieces[position...].firstIndex { $0.block.section != section } ?? pieces.count
            while let section, headed < section {
                addSection(headed, blocks: 0..<0, isFirstRun: true)
                headed += 1
            }
            addSection(section, blocks: position..<end, isFirstRun: section == headed)
            if section == headed { headed += 1 }
            position = end
        }
        for section in document.sections.indices.dropFirst(headed) {
            addSection(section, blocks: 0..<0, isFirstRun: true)
        }
        if let rest = document.loose[nil] {
            html += "<section class=\"part\">\n<h2>In no section</h2>\n"
            addLoose(rest)
            html += "</section>\n"
        }
        endFragment([:])
        return finished
    }

    private mutating func endFragment(_ notes: TemplateValue) {
        finished.append(notes.merging(["markup": html]))
        html = ""
    }

    private mutating func addSection(_ index: Int?, blocks: Range<Int>, isFirstRun: Bool) {
        guard index.map({ document.isShown[$0] }) ?? (document.status.section == nil) else { return }
        let opened = isFirstRun ? index : nil
        html += "<section class=\"part\"\(opened.map { " id=\"\(HTML.escape(document.anchors[$0]))\"" } ?? "")>\n"
        if let opened { addHeading(opened) }
        if let opened, blocks.isEmpty, !document.hasSubsections(opened) {
            html += "<p class=\"caption\">muster keeps no text of this section.</p>\n"
        }
        if blocks.first == 0 { addCaptions(after: 0) }
        var position = blocks.lowerBound
        while position < blocks.upperBound {
            position = addBlocks(from: position, before: blocks.upperBound)
            addCaptions(after: position)
        }
        closeEntries { _ in true }
        if let opened { addLoose(document.loose[opened] ?? []) }
        html += "</section>\n"
    }

    private mutating func addHeading(_ index: Int) {
        let section = document.sections[index]
        html += "<header class=\"passage\">"
        if !document.isTitle(index) {
            let tag = "h\(min(document.level(of: index) + 2, 6))"
            let number = section.number.map { "<span>\(HTML.escape($0))</span> " } ?? ""
            let anchor = HTML.escape(document.anchors[index])
            html += "<\(tag)><a href=\"#\(anchor)\">\(number)\(HTML.escape(section.title))</a></\(tag)>"
        }
        if let citations = document.sectionCitations[index] {
            endFragment(["sectionNote": document.variables(of: citations)])
        }
        html += "</header>\n"
    }

    /// Adds one block, or a whole table, and returns the index of the next.
    private mutating func addBlocks(from start: Int, before limit: Int) -> Int {
        let block = pieces[start].block
        enter(block)
        switch block.kind {
        case .cell, .headerCell:
            let end = (start + 1..<limit).first { !pieces[$0].block.isCell || captions[$0] != nil } ?? limit
            addTable(start..<end)
            return end
        case .code: html += "<pre>" + pieces[start].text.plain.escapedLines + "</pre>\n"
        case .term:
            html += "<dt>"
            addPassage(start)
            html += "</dt><dd>"
        case .item, .task:
            let label = block.kind == .task ? "☐" : block.label?.text
            html += label.map { "<li data-label=\"\(HTML.escape($0))\">" } ?? "<li>"
            addPassage(start)
        case .paragraph: addPassage(start)
        }
        return start + 1
    }

    // MARK: Lists

    /// Closes the entries that `block` is no part of, and opens a list if it starts one.
    private mutating func enter(_ block: Block) {
        func isSibling(_ entry: Block) -> Bool {
            block.opensListEntry && entry.depth == block.depth && (entry.kind == .term) == (block.kind == .term)
        }
        closeEntries { $0.depth >= block.depth && !isSibling($0) }
        guard block.opensListEntry else { return }
        if entries.last.map(isSibling) == true {
            html += block.kind == .term ? "</dd>" : "</li>"
        } else {
            html += block.kind == .term ? "<dl>" : "<ul>"
            entries.append(block)
        }
    }

    private mutating func closeEntries(while isOver: (Block) -> Bool) {
        while let entry = entries.last, isOver(entry) {
            html += entry.kind == .term ? "</dd></dl>\n" : "</li></ul>\n"
            entries.removeLast()
        }
    }

    // MARK: Text with its notes

    private mutating func addPassage(_ index: Int) {
        let text = "<p>\(AnnotatedText(block: index, of: document).html)</p>"
        guard !document.requirements(in: index..<index + 1).isEmpty else { return html += text + "\n" }
        html += "<div class=\"passage\">" + text
        addNotes(of: index..<index + 1)
        html += "</div>\n"
    }

    private mutating func addNotes(of blocks: Range<Int>) {
        endFragment(["hasRows": true, "rows": document.requirements(in: blocks).map { document.variables(of: $0) }])
    }

    private mutating func addLoose(_ requirements: [TrackedRequirement]) {
        for tracked in requirements {
            html += "<div class=\"passage loose\">"
            let row = document.variables(of: tracked, isLoose: true)
            endFragment(["statement": row, "hasRows": true, "rows": [row]])
            html += "</div>\n"
        }
    }

    // MARK: Tables and figures

    /// The notes of a row's requirements get a row of their own below it.
    private mutating func addTable(_ cells: Range<Int>) {
        let rows = cells.runs { pieces[$0].block.column == 0 || pieces[$0].block.column < pieces[$0 - 1].block.column }
        // A cell that has several paragraphs is several blocks of one column.
        let cellsByRow = rows.map { $0.runs { pieces[$0].block.column != pieces[$0 - 1].block.column } }
        let width = cellsByRow.map(\.count).max() ?? 1
        html += "<div class=\"scroll\" tabindex=\"0\"><table>\n"
        for (row, cells) in zip(rows, cellsByRow) {
            let isHeader = pieces[row].allSatisfy { $0.block.kind == .headerCell }
            html += isHeader ? "<tbody class=\"heads\"><tr>" : "<tbody><tr>"
            for cell in cells {
                let tag = pieces[cell.lowerBound].block.kind == .headerCell ? "th" : "td"
                let paragraphs = cell.map { AnnotatedText(block: $0, of: document).html }
                html += "<\(tag)>\(paragraphs.joined(separator: "<br>"))</\(tag)>"
            }
            if !document.requirements(in: row).isEmpty {
                html += "</tr><tr><td colspan=\"\(width)\">"
                addNotes(of: row)
                html += "</td>"
            }
            html += "</tr></tbody>\n"
        }
        html += "</table></div>\n"
    }

    private mutating func addCaptions(after end: Int) {
        for caption in captions[end] ?? [] {
            let words = [caption.label, caption.title].filter { !$0.isEmpty }.joined(separator: ": ")
            guard !words.isEmpty else { continue }
            html += "<p class=\"caption\">\(HTML.escape(words))</p>\n"
        }
    }
}

extension Range<Int> {
    /// Cut before each index, other than the first, that starts a run.
    fileprivate func runs(startingWhere startsRun: (Int) -> Bool) -> [Range<Int>] {
        let starts = filter { $0 == lowerBound || startsRun($0) }
        return zip(starts, starts.dropFirst() + [upperBound]).map { $0..<$1 }
    }
}

extension String {
    fileprivate var escapedLines: String {
        utf8.split(separator: .lineFeed, omittingEmptySubsequences: false)
            .map { HTML.escape(String(decoding: $0, as: UTF8.self)) }.joined(separator: "\n")
    }
}
