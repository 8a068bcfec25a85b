/// Gathers a file's tests under the types, modules or classes around them, and keeps those of them that are suites.
struct TestOutline {
    private var found: [(declared: DeclaredTest, isKept: Bool)] = []
    /// Those that are open, outermost first: where each is in `found`, and its last token.
    private var scopes: [(position: Int, end: Int)] = []

    var tests: [DeclaredTest] {
        found.compactMap { declared, isKept in
            guard !isKept else { return declared }
            var subclass = declared
            (subclass.kind, subclass.lines) = (.subclass, 0..<0)
            return declared.bases.isEmpty ? nil : subclass
        }
    }

    /// The names around the token at `index`, which must not go back from one call to the next.
    mutating func names(around index: Int) -> [String] {
        while let scope = scopes.last, scope.end < index { scopes.removeLast() }
        return scopes.last.map { found[$0.position].declared.names } ?? []
    }

    /// - Parameter isMarked: It is a suite even with no test directly in it. A module of code that only has a module
    ///   of tests in it is none.
    mutating func open(_ scope: DeclaredTest, until end: Int, isMarked: Bool) {
        scopes.append((found.count, end))
        found.append((scope, isMarked))
    }

    mutating func add(_ test: DeclaredTest) {
        if let scope = scopes.last { found[scope.position].isKept = true }
        found.append((test, true))
    }
}
