import MusterModel

extension CodeTokens {
    /// With the subtests whose names are written out, as in `t.Run("when empty", func(t *testing.T) {…})`.
    func goTests() -> [DeclaredTest] {
        var tests: [DeclaredTest] = []
        var index = 0
        while index < tokens.count {
            defer { index += 1 }
            guard has("func", at: index) else { continue }
            let receiverEnd = partner(of: "(", at: index + 1)
            let nameIndex = (receiverEnd ?? index) + 1
            guard let name = word(at: nameIndex), Self.isGoTest(name), has("(", at: nameIndex + 1),
                let body = body(after: nameIndex, stops: ["func"])
            else { continue }
            let kind: DeclaredTest.Kind = receiverEnd == nil ? .test : .method
            tests.append(declared(kind, [name], tokens: index...body.upperBound))
            tests += subtests(in: body, of: name, as: kind)
            index = body.upperBound
        }
        return tests
    }

    private func subtests(in body: ClosedRange<Int>, of test: String, as kind: DeclaredTest.Kind) -> [DeclaredTest] {
        var outline = TestOutline()
        for index in body where has("Run", at: index) && has(".", at: index - 1) && isToken(.word, at: index - 2) {
            guard let end = partner(of: "(", at: index + 1), isToken(.string, at: index + 2), has(",", at: index + 3)
            else { continue }
            let literal = source[tokens[index + 2].range].dropFirst().dropLast()
            // Go writes these in ways of its own, so such a subtest is taken as a part of its test.
            guard !literal.isEmpty, !literal.contains(where: { $0.isOne(of: "\\/") }) else { continue }
            let name = String(decoding: literal.map { $0.isBlank ? UInt8(ascii: "_") : $0 }, as: UTF8.self)
            let outer = outline.names(around: index)
            outline.open(
                declared(kind, (outer.isEmpty ? [test] : outer) + [name], tokens: index - 2...end), until: end,
                isMarked: true)
        }
        return outline.tests
    }

    private static func isGoTest(_ name: String) -> Bool {
        name != "TestMain"
            && ["Test", "Fuzz", "Example"].contains {
                name.hasPrefix($0) && name.dropFirst($0.count).first?.isLowercase != true
            }
    }
}
