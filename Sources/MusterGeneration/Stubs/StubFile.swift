import MusterModel

/// A file in a module's folder of tests, and the stubs in it that nobody has touched.
package struct StubFile: Sendable {
    /// A test that the file declares. Its id is nil where its name is that of no requirement.
    package typealias Test = (id: RequirementID?, line: Int)

    package struct Stub: Sendable {
        package var id: RequirementID?
        /// Counted from 0.
        package var lines: Range<Int>
    }

    /// How many bytes may stand before the notice, such as a licence.
    static var noticeReach: Int { 8192 }

    package let path: String
    let name: String
    let lines: SourceLines
    private(set) var notice: (rule: StubRule, lines: Range<Int>)?
    /// In the file's order.
    package private(set) var untouched: [Stub] = []
    /// It is Swift, and stubs added to it would need the header's import.
    package var lacksHeader: Bool = false

    package var bytes: [UInt8] { lines.bytes }
    package var rule: StubRule? { notice?.rule }

    package init(path: String, name: String, bytes: [UInt8], module: String, pack: Pack) {
        self.path = path
        self.name = name
        lines = SourceLines(bytes)
        for rule in StubRule.allCases {
            let text = SourceLines(Array(rule.notice(of: module, in: pack).utf8))
            let top = lines.indices.prefix { lines[$0].lowerBound < Self.noticeReach }
            if let first = top.first(where: { lines.holds(text, at: $0) }) {
                notice = (rule, first..<first + text.indices.count)
            }
        }
    }

    /// Finds the stubs that are provably as muster wrote them. A file without a notice has none.
    ///
    /// - Parameters:
    ///   - tests: In the file's order.
    ///   - released: What release 0.1.0, which wrote no seal, may have written for an id.
    package mutating func findUntouched(
        among tests: [Test], module: String, pack: Pack, released: (RequirementID) -> [[UInt8]]
    ) {
        guard let rule else { return }
        var sealed = StubSeal(module: module, fileName: name, pack: pack).intactStubs(in: lines)[...]
        for (id, number) in tests {
            let line = number - 1
            if let last = untouched.indices.last, untouched[last].lines.contains(line) {
                untouched[last].id = untouched[last].id ?? id
                continue
            }
            // A stub that declares no test has been commented out.
            sealed = sealed.drop { $0.upperBound <= line }
            var found = sealed.first.flatMap { $0.contains(line) ? $0 : nil }
            if found == nil, rule == .addOnly, let id { found = place(ofAny: released(id), around: line) }
            guard let found, found.lowerBound >= untouched.last?.lines.upperBound ?? 0, lines.standsAlone(found) else {
                continue
            }
            untouched.append(Stub(id: id, lines: found))
        }
    }

    private func place(ofAny stubs: [[UInt8]], around line: Int) -> Range<Int>? {
        for stub in stubs {
            let text = SourceLines(Array(stub[stub.trimmed(stub.indices)]))
            if let offset = text.indices.last(where: { lines.holds(text, at: line - $0) }) {
                return line - offset..<line - offset + text.indices.count
            }
        }
        return nil
    }
}
