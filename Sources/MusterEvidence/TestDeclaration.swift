import MusterModel

/// A name that a Swift test can be known by: a function's, or the display name in `@Test("…")`.
package struct TestDeclaration: Hashable, Sendable {
    package var name: String
    package var line: Int

    /// The declarations in Swift source. Comments and string literals are passed over: a stub's comment and its reason
    /// quote the document, which can say anything.
    package static func all(in source: [UInt8]) -> [TestDeclaration] {
        var declarations: [TestDeclaration] = []
        var (line, counted) = (1, 0)
        var recent: [SwiftLexer.Token] = []
        for token in SwiftLexer(source) {
            if isName(token, after: recent) {
                let name = source.trimmed(token.text.indices)
                line += source[counted..<name.lowerBound].count { $0 == "\n" }
                counted = name.lowerBound
                declarations.append(TestDeclaration(name: source.string(name), line: line))
            }
            if recent.count == 3 { recent.removeFirst() }
            recent.append(token)
        }
        return declarations
    }

    /// Whether Swift source imports the module `Testing`, outside any comment or string.
    package static func importsTesting(in source: [UInt8]) -> Bool { imports("Testing", in: source) }

    package static func imports(_ module: String, in source: [UInt8]) -> Bool {
        var followsImport = false
        for token in SwiftLexer(source) {
            if followsImport, token.matches(.word, module) { return true }
            followsImport = token.matches(.word, "import")
        }
        return false
    }

    /// - Parameter recent: The three tokens before it, or fewer at the start.
    private static func isName(_ token: SwiftLexer.Token, after recent: [SwiftLexer.Token]) -> Bool {
        switch token.kind {
        case .word, .quotedName: return recent.last?.matches(.word, "func") == true
        case .punctuation: return false
        case .string:
            guard recent.count == 3, recent[1].matches(.word, "Test"), recent[2].matches(.punctuation, "(") else {
                return false
            }
            // The dot is that of `@Testing.Test`.
            return recent[0].matches(.punctuation, "@") || recent[0].matches(.punctuation, ".")
        }
    }
}
