import MusterCodecs
import MusterModel

/// As much of a language's syntax as it takes to find its tests. Comments and strings are passed over: a stub quotes
/// the document, which can say anything.
package struct TestSyntax: Sendable {
    /// A comment or a string.
    private struct Enclosure {
        var opening: [UInt8]
        var closing: [UInt8]
        var isString = true
        var hasEscapes = true
        var endsWithLine = false
    }

    /// The longest opening first, so that `"""` is not taken for `"`.
    private var enclosures: [Enclosure] = []
    private var canOpen: [Bool] = Array(repeating: false, count: 256)
    /// Each is the tokens that stand before a test's name.
    private let introductions: [[Word]]
    /// Part of a word that has to stand before a test, as `test` does in `#[tokio::test]`.
    private let annotation: [UInt8]?
    /// What a function's name has to start with, in lower case.
    private let namePrefix: [UInt8]

    init(_ pack: JSONValue, namePrefix: String) throws(Diagnostic) {
        self.namePrefix = namePrefix.utf8.filter(\.isLetter).map(\.lowercasedLetter)
        annotation = try pack["annotation"]?.word().utf8.map(\.lowercasedLetter)
        introductions = try pack.list("declarations") { value throws(Diagnostic) in
            let text = Array(try value.word().utf8)
            var (tokens, position): ([Word], Int) = ([], 0)
            while position < text.count {
                let end = Self.endOfToken(at: position, in: text)
                if !text[position].isBlank { tokens.append(Word(text, position..<end)) }
                position = end
            }
            return tokens
        }
        enclosures = [
            Enclosure(
                opening: Array(try pack.required("comment").word().utf8), closing: [.lineFeed], isString: false,
                hasEscapes: false)
        ]
        for key in ["blockComments", "strings", "longStrings", "rawStrings"] {
            enclosures += try pack.list(key) { value throws(Diagnostic) in
                let marks = try value.string().utf8.split(separator: .space).map(Array.init)
                guard (1...2).contains(marks.count) else {
                    throw value.error("give one mark, or the opening and the closing one with a space between them")
                }
                return Enclosure(
                    opening: marks[0], closing: marks[marks.count - 1], isString: key != "blockComments",
                    hasEscapes: key == "strings" || key == "longStrings", endsWithLine: key == "strings")
            }
        }
        enclosures.sort { $0.opening.count > $1.opening.count }
        for enclosure in enclosures { canOpen[Int(enclosure.opening[0])] = true }
    }

    /// The name of each test in `source`, which may be in the middle of an edit, and its line.
    package func tests(in source: [UInt8]) -> [(name: String, line: Int)] {
        var tests: [(name: String, line: Int)] = []
        var recent = [Word](repeating: Word(), count: introductions.map(\.count).max() ?? 1)
        var (position, line, counted) = (0, 1, 0)
        // Where the declaration at hand began, with its annotations.
        var start = 0
        while position < source.count {
            guard !source[position].isBlank else {
                position += 1
                continue
            }
            let enclosure = enclosure(at: position, in: source)
            var token = position..<Self.endOfToken(at: position, in: source)
            if let enclosure {
                (token, position) = content(of: enclosure, at: position, in: source)
                guard enclosure.isString else { continue }
            } else {
                position = token.upperBound
            }
            if introductions.contains(where: { recent.suffix($0.count).elementsEqual($0) }),
                enclosure != nil || isFunctionOfTest(token, after: start..<token.lowerBound, in: source)
            {
                line += source[counted..<token.lowerBound].count { $0 == "\n" }
                counted = token.lowerBound
                tests.append((source.string(token), line))
            }
            if enclosure == nil, source[token.lowerBound].isOne(of: "{};") { start = position }
            recent.append(enclosure == nil ? Word(source, token) : Word())
            recent.removeFirst()
        }
        return tests
    }

    private func isFunctionOfTest(_ name: Range<Int>, after head: Range<Int>, in source: [UInt8]) -> Bool {
        guard source[name.lowerBound].isInName, source[name].lazy.map(\.lowercasedLetter).starts(with: namePrefix)
        else {
            return false
        }
        guard let annotation else { return true }
        return source[head].split(separator: .lineFeed).contains { line in
            let code = line.drop(while: \.isBlank)
            return code.first?.isOne(of: "#@[") == true && code.map(\.lowercasedLetter).contains(annotation)
        }
    }

    private func enclosure(at position: Int, in source: [UInt8]) -> Enclosure? {
        canOpen[Int(source[position])] ? enclosures.first { source[position...].starts(with: $0.opening) } : nil
    }

    private func content(of enclosure: Enclosure, at position: Int, in source: [UInt8]) -> (Range<Int>, end: Int) {
        let start = position + enclosure.opening.count
        var index = start
        while index < source.count, !enclosure.endsWithLine || source[index] != .lineFeed {
            if source[index] == enclosure.closing[0], source[index...].starts(with: enclosure.closing) {
                return (start..<index, index + enclosure.closing.count)
            }
            index += enclosure.hasEscapes && source[index] == "\\" ? 2 : 1
        }
        return (start..<min(index, source.count), index)
    }

    private static func endOfToken(at position: Int, in source: [UInt8]) -> Int {
        max(source.skip(in: position..<source.count, while: \.isInName), position + 1)
    }
}

extension UInt8 {
    fileprivate var isInName: Bool { isLetterOrDigit || self == "_" || self >= 0x80 }
}
