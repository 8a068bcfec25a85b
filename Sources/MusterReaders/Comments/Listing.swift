import MusterModel

/// The comments of a code block, and what each is about. It knows the shapes that interface languages share, and parses
/// none of them.
struct Listing {
    struct Comment {
        /// With its delimiters.
        var range: Range<Int>
        /// Its words, line by line and trimmed.
        var lines: [Range<Int>]
        /// The field or the method.
        var subject: String?
        /// The message or the interface that declares the subject.
        var container: String?
    }

    private(set) var comments: [Comment] = []
    private let text: [UInt8]
    private let block: Range<Int>
    /// For each open brace, the name of what it opened.
    private var scopes: [String?] = []
    /// The comments from this one on are about the next declaration.
    private var firstWaiting = 0
    private var latestName: String?
    /// One line can hold many comments, and its end is searched for once.
    private var lineEnd = -1

    init(_ text: [UInt8], _ block: Range<Int>) {
        self.text = text
        self.block = block
        var position = block.lowerBound
        while position < block.upperBound { position = readLine(from: position) }
        attachWaiting(to: nil)
    }

    /// Gives the place at which to go on.
    private mutating func readLine(from start: Int) -> Int {
        if lineEnd < start { lineEnd = text.find("\n", in: start..<block.upperBound) ?? block.upperBound }
        let end = lineEnd
        let line = text.trimmed(start..<end)
        if let description = description(opening: line) {
            comments.append(Comment(range: line.lowerBound..<description.upperBound + 1, lines: lines(of: description)))
            attachWaiting(to: nil)
            return description.upperBound + 1
        }
        let opening = commentStart(in: line)
        let code = text.trimmed(line.lowerBound..<(opening ?? line.upperBound))
        guard let opening else {
            read(code: code)
            return end + 1
        }
        if text.has(prefix: "/*", in: opening..<end) {
            let close = text.find(text: "*/", in: opening + 2..<block.upperBound)
            let range = opening..<(close.map { $0 + 2 } ?? block.upperBound)
            comments.append(
                Comment(range: range, lines: lines(of: opening + 2..<(close ?? block.upperBound), after: "*")))
            read(code: code)
            return range.upperBound
        }
        let words = text.trimmed(text.skip(in: opening..<end) { $0 == text[opening] || $0 == "!" }..<end)
        if code.isEmpty, let last = comments.last, continues(last, at: opening) {
            comments[comments.count - 1].range = last.range.lowerBound..<end
            comments[comments.count - 1].lines.append(words)
        } else {
            comments.append(Comment(range: opening..<end, lines: [words]))
        }
        read(code: code)
        return end + 1
    }

    /// A comment goes on in the next line if that has the same sign in the same column.
    private func continues(_ comment: Comment, at opening: Int) -> Bool {
        func column(_ offset: Int) -> Int {
            offset - text.skipBack(in: (block.lowerBound..<offset).suffix(200)) { $0 != "\n" }
        }
        let followsDirectly =
            text.skip(in: min(comment.range.upperBound + 1, opening)..<opening) { $0 == " " } == opening
        let start = comment.range.lowerBound
        return followsDirectly && text[start] == text[opening] && text[start + 1] != "*"
            && column(start) == column(opening)
    }

    /// `//` and `/*`; or `#`, `--` and `;` as words of their own. None counts in a string or in an address.
    private func commentStart(in line: Range<Int>) -> Int? {
        var isInString = false
        for index in line {
            if text[index] == "\"" { isInString.toggle() }
            let before = index == line.lowerBound ? .space : text[index - 1]
            guard !isInString, before.isOne(of: " ;,{"), text[index].isOne(of: "/#-;") else { continue }
            let rest = index..<line.upperBound
            if text.has(prefix: "//", in: rest) || text.has(prefix: "/*", in: rest) { return index }
            let sign = index..<text.skip(in: rest) { $0 == text[index] }
            let isSign = text[index] == "-" ? sign.count == 2 : text[index] != "/"
            if isSign, before == " ", text[orZero: sign.upperBound].isBlank { return index }
        }
        return nil
    }

    /// The text inside the quotes of YANG's `description "..."`, which may start on the next line.
    private func description(opening line: Range<Int>) -> Range<Int>? {
        guard text.has(caselessPrefix: "description", in: line) else { return nil }
        let quote = text.skip(in: line.lowerBound + "description".utf8.count..<block.upperBound) { $0.isBlank }
        guard quote < block.upperBound, text[quote].isOne(of: "\"'") else { return nil }
        var isEscaped = false
        let close = text.skip(in: quote + 1..<block.upperBound) { byte in
            defer { isEscaped = byte == "\\" && !isEscaped }
            return byte != text[quote] || isEscaped
        }
        return close < block.upperBound ? quote + 1..<close : nil
    }

    private func lines(of body: Range<Int>, after margin: Unicode.Scalar? = nil) -> [Range<Int>] {
        text[body].split(separator: .lineFeed, omittingEmptySubsequences: false).map { slice in
            let line = text.trimmed(slice.indices)
            return margin.map { sign in text.trimmed(text.skip(in: line) { $0 == sign }..<line.upperBound) } ?? line
        }
    }

    private mutating func read(code: Range<Int>) {
        let isAnnotation = text[orZero: code.lowerBound].isOne(of: "@[#<")
        guard !code.isEmpty, !isAnnotation else { return }
        let name = declaredName(in: code)
        attachWaiting(to: name)
        latestName = name ?? latestName
        for byte in text[code] {
            if byte == "{" { scopes.append(latestName) } else if byte == "}" { _ = scopes.popLast() }
        }
    }

    /// With no declaration of its own, a comment is about the scope that it stands in.
    private mutating func attachWaiting(to name: String?) {
        let names = (scopes.suffix(2) + (name.map { [$0] } ?? [])).compactMap { $0 }
        for index in firstWaiting..<comments.count {
            (comments[index].subject, comments[index].container) = (names.last, names.dropLast().last)
        }
        firstWaiting = comments.count
    }

    /// The word after `message`, `interface` and the like; else the last one before a `(`, `=`, `:`, `{` or `;`.
    private func declaredName(in code: Range<Int>) -> String? {
        let head = code.lowerBound..<text.skip(in: code.prefix(400)) { !$0.isOne(of: "(=:{;[") }
        let words = text[head].split { !$0.isLetterOrDigit && !$0.isOne(of: "_-.") }.map(\.indices)
        let introducer = words.dropLast().firstIndex { Self.introducers.contains(Word(text, $0)) }
        let name = introducer.map { words[$0 + 1] } ?? words.last
        return name.flatMap { text[$0].contains(where: \.isLetter) ? text.string($0) : nil }
    }

    private static let introducers: WordSet = "message service interface class trait struct protocol dictionary"
}
