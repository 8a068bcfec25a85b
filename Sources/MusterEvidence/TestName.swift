import MusterModel

/// A result's name and container, taken apart in the ways that the runners put them together.
struct TestName {
    typealias Part = ArraySlice<UInt8>

    /// The module, package or binary, and the suites or classes, outermost first.
    var containers: [Part]
    /// What stands before the function in the name itself, as in `pot::tests::boils`.
    var modules: [Part] = []
    var function: Part
    /// As in `TestPot/boils/quickly`.
    var subtests: [Part] = []
    /// The display name of a Swift test.
    var label: Part?
    /// Whether parameters in brackets follow the function.
    var hasArguments = false

    init(_ test: TestResult) {
        containers = Self.parts(of: ArraySlice(test.container.utf8), at: "./:")
        let name = Array(test.name.utf8)
        let isQuoted = name.first == UInt8(ascii: "`")
        let quoteEnd = isQuoted ? name.find("`", in: 1..<name.count) : nil
        let end = name.skip(in: (quoteEnd ?? 0)..<name.count) { !$0.isOne(of: "([{/") }
        let rest = end..<name.count
        if name.has(prefix: "/", in: rest) {
            subtests = name[rest].split(separator: UInt8(ascii: "/"))
        } else if let close = name.find(text: "): ", in: rest), test.language == .swift {
            label = name[(close + 3)...]
        } else {
            hasArguments = !rest.isEmpty && !name.equals("()", in: rest)
        }
        // A name of several words is a sentence, and its dots are its own.
        modules = Self.parts(of: name[..<end], at: name[..<end].contains(.space) ? "" : ".:")
        function = modules.popLast() ?? []
    }

    /// Whether the function's name is all that there is to it.
    var isBare: Bool { subtests.isEmpty && label == nil && !hasArguments }

    /// Without Swift's backticks, within which nothing separates, and without Rust's `r#`.
    private static func parts(of text: Part, at separators: StaticString) -> [Part] {
        var isQuoted = false
        return text.split { byte in
            if byte == "`" { isQuoted.toggle() }
            return byte == "`" || (!isQuoted && byte.isOne(of: separators))
        }.map { $0.starts(with: "r#".utf8) ? $0.dropFirst(2) : $0 }
    }
}
