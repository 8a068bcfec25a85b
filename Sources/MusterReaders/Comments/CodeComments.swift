import MusterModel

/// Reads the comments of listings as prose, for documents whose rules stand there. Each comment becomes the definition
/// of the field or the method that it is about, after what is left of the code.
enum CodeComments {
    static func read(in document: inout Document) {
        var rewriter = DocumentRewriter(document)
        for block in document.blocks {
            let comments = block.kind == .code ? Listing(document.text, block.range).comments : []
            guard comments.contains(where: { statesRule($0, in: document.text) }) else {
                rewriter.copyNextBlock()
                continue
            }
            rewriter.copyNextBlock(without: comments.map(\.range)[...])
            let firstAdded = rewriter.builder.document.blocks.count
            defer {
                for index in firstAdded..<rewriter.builder.document.blocks.count {
                    rewriter.builder.document.blocks[index].isComment = true
                }
            }
            var container: String?
            for comment in comments {
                guard let first = comment.lines.first(where: { !$0.isEmpty }) else { continue }
                let line = document.lines.line(at: first.lowerBound)
                var depth = block.depth
                // Named again after its own comment, whose last paragraph would else lead in to every member.
                if let name = comment.container {
                    if name != container { rewriter.builder.addTerm(name, line: line, depth: depth + 1) }
                    depth += 2
                }
                container = comment.container
                if let name = comment.subject {
                    rewriter.builder.addTerm(name, line: line, depth: depth + 1)
                    depth += 2
                }
                write(comment.lines, of: document, depth: depth, to: &rewriter.builder)
            }
        }
        document = rewriter.finish()
    }

    private static func statesRule(_ comment: Listing.Comment, in text: [UInt8]) -> Bool {
        text.hasKeyword(in: comment.range) || text.has(" must ", in: comment.range)
            || text.has(" should ", in: comment.range)
    }

    /// A blank line or a tag such as `@param` starts a paragraph, and a bullet an item.
    private static func write(
        _ lines: [Range<Int>], of document: Document, depth: Int, to builder: inout DocumentBuilder
    ) {
        let text = document.text
        var kind = Block.Kind.paragraph
        var previous = 0..<0
        for line in lines {
            // A number or a dash can also have wrapped to the start of a line.
            let mayOpenItem = previous.isEmpty || kind == .item || SentenceEnd.closes(text, previous)
            let marker = line.isEmpty || !mayOpenItem ? nil : ListMarker(text, line)
            if line.isEmpty || marker != nil || text[line.lowerBound] == "@" {
                builder.closeBlock(kind, depth: kind == .item ? depth + 1 : depth)
                kind = marker == nil ? .paragraph : .item
            }
            let start = marker?.content ?? line.lowerBound
            builder.appendLine(text, start..<line.upperBound, line: document.lines.line(at: start))
            previous = line
        }
        builder.closeBlock(kind, depth: kind == .item ? depth + 1 : depth)
    }
}

extension DocumentBuilder {
    fileprivate mutating func addTerm(_ name: String, line: Int, depth: Int) {
        add(Passage(Array(name.utf8), line: line), as: .term, depth: depth)
    }
}
