import MusterModel

/// A name that a Swift test can be known by: a function's, or the display name in `@Test("…")`.
package struct TestDeclaration: Hashable, Sendable {
    package var name: String
    package var line: Int

    /// The declarations in Swift source. Comments and string literals are passed over: a stub's comment and its reason
    /// quote the document, which can say anything.
    package static func all(in source: [UInt8]) -> [TestDeclaration] {
        var declarations: [TestDeclaration] = []
        var isInLongLiteral = false
        for (index, line) in source.split(separator: .lineFeed, omittingEmptySubsequences: false).enumerated() {
            var rest = line
            func take(until end: Unicode.Scalar) -> String {
                let text = rest.dropFirst().prefix { $0 != UInt8(ascii: end) }
                rest = rest.dropFirst(text.count + 2)
                return String(decoding: text, as: UTF8.self)
            }
            var previousWord = ""
            while let byte = rest.first {
                if rest.starts(with: "\"\"\"".utf8) {
                    isInLongLiteral.toggle()
                    rest = rest.dropFirst(3)
                } else if isInLongLiteral {
                    rest = rest.dropFirst(byte == "\\" ? 2 : 1)
                } else if rest.starts(with: "//".utf8) {
                    break
                } else if byte == "\"" {
                    let text = literal(in: &rest)
                    if previousWord == "Test" { declarations.append(TestDeclaration(name: text, line: index + 1)) }
                    previousWord = ""
                } else if let name = byte == "`" ? take(until: "`") : word(in: &rest) {
                    if previousWord == "func" { declarations.append(TestDeclaration(name: name, line: index + 1)) }
                    previousWord = name
                } else {
                    rest = rest.dropFirst()
                }
            }
        }
        return declarations
    }

    private static func word(in rest: inout ArraySlice<UInt8>) -> String? {
        let word = rest.prefix { $0.isLetterOrDigit || $0 == "_" }
        rest = rest.dropFirst(word.count)
        return word.isEmpty ? nil : String(decoding: word, as: UTF8.self)
    }

    private static func literal(in rest: inout ArraySlice<UInt8>) -> String {
        let content = rest.dropFirst()
        rest = content
        while let byte = rest.first, byte != "\"" { rest = rest.dropFirst(byte == "\\" ? 2 : 1) }
        defer { rest = rest.dropFirst() }
        return String(decoding: content[..<rest.startIndex], as: UTF8.self)
    }
}
