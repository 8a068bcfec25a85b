import MusterModel

extension CodeTokens {
    /// A line, with those that brackets or a backslash join to it.
    private struct Statement {
        var tokens: ClosedRange<Int>
        var indent: Int
    }

    /// What pytest and unittest collect by default.
    func pythonTests() -> [DeclaredTest] {
        let statements = statements()
        var outline = TestOutline()
        var position = 0
        /// The last line of the function before, whose closing comments are its own.
        var taken = 0
        while position < statements.count {
            defer { position += 1 }
            let statement = statements[position]
            let keyword = statement.tokens.lowerBound + (has("async", at: statement.tokens.lowerBound) ? 1 : 0)
            let isClass = has("class", at: keyword)
            guard isClass || has("def", at: keyword), let name = word(at: keyword + 1) else { continue }
            let decorators = statements[..<position].reversed().prefix { has("@", at: $0.tokens.lowerBound) }
            let body = statements[(position + 1)...].prefix { $0.indent > statement.indent }
            let extent = (decorators.last ?? statement).tokens.lowerBound...(body.last ?? statement).tokens.upperBound
            let docstring = body.first.flatMap { isToken(.string, at: $0.tokens.lowerBound) ? $0 : nil }
            var found = declared(
                isClass ? .suite : .test, outline.names(around: keyword) + [name], tokens: extent,
                opening: isClass ? (docstring ?? statement).tokens.upperBound : nil)
            found.lines = found.lines.clamped(to: taken + 1..<Int.max)
            if isClass {
                found.bases = bases(listedAt: keyword + 2)
                outline.open(found, until: extent.upperBound, isMarked: name.hasPrefix("Test"))
                continue
            }
            taken = lastLine(ofBodyEndingAt: extent.upperBound, indent: statement.indent)
            found.lines = found.lines.lowerBound..<max(taken + 1, found.lines.upperBound)
            let isFixture = (extent.lowerBound..<keyword).contains { has("fixture", at: $0) }
            if name.hasPrefix("test"), !isFixture { outline.add(found) }
            position += body.count
        }
        return outline.tests
    }

    /// The `A` and `B` of `(A, module.B[int], metaclass=C)`.
    private func bases(listedAt open: Int) -> [String] {
        guard let close = partner(of: "(", at: open), open < close else { return [] }
        let outermost = sequence(first: open + 1) { $0 < close ? max($0, tokens[$0].partner ?? $0) + 1 : nil }
        return outermost.filter { $0 < close }.prefix { !has("=", at: $0 + 1) }.filter { !has(".", at: $0 + 1) }
            .compactMap(word)
    }

    private func statements() -> [Statement] {
        var statements: [Statement] = []
        var start = 0
        while start < tokens.count {
            var end = start
            while true {
                end = max(end, tokens[end].partner ?? end)
                guard end + 1 < tokens.count else { break }
                let gap = tokens[end].range.upperBound..<tokens[end + 1].range.lowerBound
                if source.find("\n", in: gap) != nil, !has("\\", at: end) { break }
                end += 1
            }
            // The first line can start with a byte order mark.
            let indent = start == 0 ? 0 : column(ofByte: tokens[start].range.lowerBound)
            statements.append(Statement(tokens: start...end, indent: indent))
            start = end + 1
        }
        return statements
    }

    /// With the comments after its last token that are still indented as a part of it.
    private func lastLine(ofBodyEndingAt token: Int, indent: Int) -> Int {
        var last = tokens[token].range.upperBound - 1
        while let lineEnd = source.find("\n", in: last..<source.count) {
            let next = source.skip(in: lineEnd..<source.count) { $0.isBlank }
            guard source[orZero: next] == "#", column(ofByte: next) > indent else { break }
            last = next
        }
        return line(ofByte: last)
    }
}
