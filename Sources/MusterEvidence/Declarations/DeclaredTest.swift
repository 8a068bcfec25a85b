import MusterModel

/// A test or a suite, as it stands in a file of code.
package struct DeclaredTest: Hashable, Sendable {
    package enum Kind: Sendable {
        case test, suite
        /// A Swift extension, which is only some of its suite's tests.
        case part
        /// A test of Go that runs under another, whose name is not known here: a method of a testify suite.
        case method
        /// A class that is no suite by itself, and may have tests from its bases.
        case subclass
        /// It has no result, and its citations must not get that of the next test.
        case commentedOut
    }

    package var kind: Kind
    /// Its own name, after those of the suites or tests around it in the file.
    package var names: [String]
    /// The lines on which a citation is about it: from the comments above it to a test's end, or to a suite's opening.
    package var lines: Range<Int>
    /// Of its body.
    var lastLine: Int
    /// The names of the classes that it inherits from, without their modules.
    var bases: [String] = []

    /// In the order of the file, and then those in comments. A runner goes by the name of a file, so this does too.
    package static func all(in source: [UInt8], at path: String) -> [DeclaredTest] {
        guard let language = language(of: path) else { return [] }
        let mayHaveTests =
            language == .go || source.has("test", in: source.indices) || source.has("Test", in: source.indices)
        guard mayHaveTests else { return [] }
        let code = CodeTokens(source, in: language)
        let tests =
            switch language {
            case .swift: code.swiftTests()
            case .rust: code.rustTests()
            case .go: code.goTests()
            case .python: code.pythonTests()
            }
        return tests + code.commentedOutTests(beside: tests)
    }

    /// Nil for a file that holds no tests which muster can find.
    package static func language(of path: String) -> TestResult.Language? {
        let endings: KeyValuePairs<String, TestResult.Language> = [
            ".swift": .swift, ".rs": .rust, "_test.go": .go, ".py": .python,
        ]
        return endings.first { path.hasSuffix($0.key) }?.value
    }
}

extension [DeclaredTest] {
    /// The positions of those of one file's tests that a citation on `line` is about.
    package func positions(citedAt line: Int) -> [Int] {
        guard let innermost = lastIndex(where: { $0.lines.contains(line) }) else { return [] }
        guard self[innermost].kind == .part else { return [innermost] }
        return indices.dropFirst(innermost + 1).prefix { self[$0].lastLine <= self[innermost].lastLine }
            .filter { self[$0].kind == .test }
    }
}
