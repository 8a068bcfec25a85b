import MusterModel

extension CodeTokens {
    private static let modifiers: Set<String> = [
        "public", "package", "internal", "fileprivate", "private", "open", "final", "static", "class", "mutating",
        "nonisolated", "override", "dynamic", "consuming", "borrowing", "indirect",
    ]
    private static let typeKeywords: Set<String> = ["struct", "class", "enum", "actor", "extension"]
    private static let declarationKeywords: [StaticString] = ["func", "var", "let", "import", "struct", "enum"]

    /// Those of Swift Testing and of XCTest.
    func swiftTests() -> [DeclaredTest] {
        let usesXCTest = tokens.indices.contains { has("import", at: $0) && has("XCTest", at: $0 + 1) }
        var outline = TestOutline()
        var index = 0
        while index < tokens.count {
            defer { index += 1 }
            guard let keyword = word(at: index), keyword == "func" || Self.typeKeywords.contains(keyword),
                let name = word(at: index + 1), !Self.modifiers.contains(name), !has(".", at: index - 1),
                let body = body(after: index + (keyword == "func" ? 2 : 1), stops: Self.declarationKeywords)
            else { continue }
            let (start, attributes) = swiftHead(before: index)
            let (outer, extent) = (outline.names(around: index), start...body.upperBound)
            if keyword == "func" {
                let isXCTest = usesXCTest && !outer.isEmpty && name.hasPrefix("test") && has(")", at: index + 3)
                if isXCTest || attributes.contains("Test") {
                    outline.add(declared(.test, outer + [name], tokens: extent))
                }
                index = body.upperBound
            } else {
                let kind: DeclaredTest.Kind = keyword == "extension" ? .part : .suite
                let isTestCase = (index..<body.lowerBound).contains { has("XCTestCase", at: $0) }
                var type = declared(kind, outer + dottedName(at: index + 1), tokens: extent, opening: body.lowerBound)
                if keyword == "class", has(":", at: index + 2) { type.bases = dottedName(at: index + 3).suffix(1) }
                outline.open(
                    type, until: body.upperBound,
                    isMarked: isTestCase || attributes.contains("Suite") || name.hasSuffix("Tests"))
                index = body.lowerBound
            }
        }
        return outline.tests
    }

    /// The modifiers and attributes before a keyword: their first token, and each attribute's name.
    private func swiftHead(before keyword: Int) -> (start: Int, attributes: [String]) {
        var (start, attributes): (Int, [String]) = (keyword, [])
        while true {
            let last = (partner(of: ")", at: start - 1) ?? start) - 1
            guard let name = word(at: last) else { return (start, attributes) }
            var first = last
            while has(".", at: first - 1), isToken(.word, at: first - 2) { first -= 2 }
            if has("@", at: first - 1) {
                attributes.append(name)
                start = first - 1
            } else if first == last, Self.modifiers.contains(name) {
                start = first
            } else {
                return (start, attributes)
            }
        }
    }

    private func dottedName(at start: Int) -> [String] {
        sequence(first: start) { has(".", at: $0 + 1) ? $0 + 2 : nil }.compactMap(word)
    }
}
