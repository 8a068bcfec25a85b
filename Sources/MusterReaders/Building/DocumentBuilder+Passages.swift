import MusterModel

extension DocumentBuilder {
    /// Adds a passage as one block, with its spans and marks. Code keeps its lines; any other text is joined into one.
    mutating func add(_ passage: Passage, as kind: Block.Kind, depth: Int, column: Int = 0) {
        if TextCleaner.nextFoldable(in: passage.bytes, from: 0) == nil {
            write(passage, isCode: kind == .code)
        } else {
            write(passage.foldingTypography(), isCode: kind == .code)
        }
        closeBlock(kind, depth: depth, column: column)
    }

    /// Adds a line to the open code block.
    mutating func appendCodeLine(_ source: [UInt8], _ range: Range<Int>, indent: Int, line: Int, followsGap: Bool) {
        if isBlockOpen { document.text.append(.lineFeed) }
        if isBlockOpen && followsGap { document.text.append(.lineFeed) }
        document.lines.mark(offset: document.text.count, line: line)
        if indent > 0 { document.text.append(contentsOf: repeatElement(.space, count: indent)) }
        document.text.append(source, range)
    }

    private mutating func write(_ passage: Passage, isCode: Bool) {
        if isCode { return writeCode(passage) }
        let bytes = passage.bytes
        let isAnnotated = !passage.annotations.isEmpty
        if isAnnotated { copies.removeAll(keepingCapacity: true) }
        var line = passage.firstLine
        var start = 0
        var continuesWord = false
        while start < bytes.count {
            let end = bytes.nextLineBreak(in: start..<bytes.count) ?? bytes.count
            let content = bytes.trimmed(start..<end)
            if continuesWord && content.lowerBound == start {
                document.lines.mark(offset: document.text.count, line: line)
                document.text.append(bytes, content)
            } else {
                appendLine(bytes, content, line: line)
            }
            if isAnnotated, !content.isEmpty { copies.append((content, document.text.count - content.count)) }
            let endsInWord = start == end ? continuesWord : !bytes[end - 1].isBlank
            continuesWord = endsInWord && bytes[orZero: end] == Passage.silentBreak
            line += 1
            start = end + 1
        }
        if isAnnotated { place(passage.annotations) }
    }

    /// Drops the indentation that all lines share, and keeps one blank line of several.
    private mutating func writeCode(_ passage: Passage) {
        let code = passage.bytes.expandingTabs
        var lines: [(content: Range<Int>, indent: Int, number: Int)] = []
        var (start, number, margin) = (0, passage.firstLine, Int.max)
        while start < code.count {
            let end = code.nextLineBreak(in: start..<code.count) ?? code.count
            let content = code.trimmed(start..<end)
            if !content.isEmpty {
                lines.append((content, content.lowerBound - start, number))
                margin = min(margin, content.lowerBound - start)
            }
            (start, number) = (end + 1, number + 1)
        }
        var previous = 0
        for line in lines {
            appendCodeLine(
                code, line.content, indent: line.indent - margin, line: line.number,
                followsGap: line.number > previous + 1)
            previous = line.number
        }
    }

    private mutating func place(_ annotations: [Annotation]) {
        for annotation in annotations {
            let start = copies.destination(ofStart: annotation.range.lowerBound) ?? document.text.count
            let range = document.text.trimmed(
                start..<max(start, copies.destination(ofEnd: annotation.range.upperBound)))
            switch annotation.kind {
            case .span(.struckOut(let words)) where !words.isEmpty:
                omit(lines: annotation.lines.lowerBound, annotation.lines.upperBound, as: .struckOut)
                let place = max(start, document.spans.last?.range.lowerBound ?? 0)
                if isBlockOpen { document.spans.append(Span(.struckOut(words), place..<place)) }
            case .span(let kind):
                let isInsideCode = annotation.isCode && range.lowerBound < codeEnd
                guard !range.isEmpty, !isInsideCode else { continue }
                if annotation.isCode { codeEnd = range.upperBound }
                document.spans.append(Span(kind, range))
            case .omission(let reason):
                omit(lines: annotation.lines.lowerBound, annotation.lines.upperBound, as: reason)
            case .mark(let name):
                if !range.isEmpty { document.marks.append(Mark(name: name, range: range)) }
            }
        }
    }
}
