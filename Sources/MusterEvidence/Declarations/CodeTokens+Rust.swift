import MusterModel

extension CodeTokens {
    func rustTests() -> [DeclaredTest] {
        var outline = TestOutline()
        var index = 0
        while index < tokens.count {
            defer { index += 1 }
            let isFunction = has("fn", at: index)
            guard isFunction || has("mod", at: index), let word = word(at: index + 1) else { continue }
            let (start, attributes) = rustHead(before: index)
            let names = outline.names(around: index) + [word.hasPrefix("r#") ? String(word.dropFirst(2)) : word]
            let body = body(after: index + 2, stops: [";", "fn", "mod"])
            if isFunction, let body {
                if attributes.contains(where: marksTest) {
                    outline.add(declared(.test, names, tokens: start...body.upperBound))
                }
                index = body.upperBound
            } else if !isFunction {
                // `mod tests;` has its body in another file.
                let body = body ?? index + 1...index + 1
                let isForTests = attributes.contains { has("cfg", at: $0) && has("test", at: $0 + 2) }
                outline.open(
                    declared(.suite, names, tokens: start...body.upperBound, opening: body.lowerBound),
                    until: body.upperBound, isMarked: isForTests)
            }
        }
        return outline.tests
    }

    /// `#[test]`, or one of its kin such as `#[tokio::test]`, `#[rstest]` and `#[test_case(1)]`.
    private func marksTest(_ attribute: Int) -> Bool {
        var last = attribute
        while has(":", at: last + 1), has(":", at: last + 2) { last += 3 }
        guard let name = word(at: last) else { return false }
        return name.hasSuffix("test") || ["test_case", "test_matrix", "quickcheck"].contains(name)
    }

    /// The modifiers and attributes before a keyword: their first token, and the first token within each attribute.
    private func rustHead(before keyword: Int) -> (start: Int, attributes: [Int]) {
        var (start, attributes): (Int, [Int]) = (keyword, [])
        while true {
            if let open = partner(of: "]", at: start - 1), has("#", at: open - 1) {
                attributes.append(open + 1)
                start = open - 1
            } else if let open = partner(of: ")", at: start - 1), has("pub", at: open - 1) {
                start = open - 1
            } else if has("pub", at: start - 1) || has("async", at: start - 1) {
                start -= 1
            } else {
                return (start, attributes)
            }
        }
    }
}
