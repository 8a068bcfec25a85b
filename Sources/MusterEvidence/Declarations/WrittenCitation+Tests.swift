import MusterModel

extension [WrittenCitation] {
    /// One file's citations, with those above or in a test as citations of a test. An exception or a to-do stays one.
    package func markingTests(in source: [UInt8], at path: String) -> [WrittenCitation] {
        guard contains(where: { $0.kind == .implementation }) else { return self }
        let tests = DeclaredTest.all(in: source, at: path)
        return map { citation in
            var marked = citation
            if citation.kind == .implementation, !tests.positions(citedAt: citation.line).isEmpty {
                marked.kind = .test
            }
            return marked
        }
    }
}
