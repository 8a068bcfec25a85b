import MusterDiff
import MusterModel
import MusterSystem

extension Pipeline {
    /// Loads several versions of one document. Where a project around the current folder tracks that document, they
    /// are read with its settings, and their requirements go by its ids.
    ///
    /// - Parameter prepare: Work on one version that needs no other. Outside a project, it runs beside the loading.
    func loadVersions<Prepared: Sendable>(
        _ operands: [String], prepare: @escaping @Sendable (Specification) -> Prepared
    ) throws(Failure) -> [Prepared] {
        var versions: [Prepared] = []
        try forEachVersion(operands, prepare: prepare) { versions.append($0) }
        return versions
    }

    /// As `loadVersions`. Outside a project, it holds only the few versions that wait for `use`.
    func forEachVersion<Prepared: Sendable>(
        _ operands: [String], prepare: @escaping @Sendable (Specification) -> Prepared, use: (Prepared) -> Void
    ) throws(Failure) {
        guard let project = Project.enclosing(workspace) else {
            return try loadAll(operands, prepare: { specification, _ in prepare(specification) }, use: use)
        }
        // The warnings wait until it is known how the versions are to be read.
        var loaded: [(Specification, Source)] = []
        try loadAll(operands, warns: false, prepare: { ($0, $1) }, use: { loaded.append($0) })
        let tracked = project.entry { entry in
            // Where all rules stand in comments or in lower case, a plain reading has nothing to know the document by.
            guard entry.readsComments || entry.includesInformal else { return loaded.map(\.0) }
            return zip(loaded, operands).compactMap { try? adding(entry).extract(from: $0.1, path: $1) }
        }
        for (version, operand) in zip(loaded, operands) {
            var specification = version.0
            if let entry = tracked?.entry, !entry.nouns.isEmpty || entry.readsComments || entry.includesInformal {
                specification = try adding(entry).extract(from: version.1, path: operand)
            }
            for warning in specification.warnings { workspace.report(warning, in: operand) }
            if let tracker = tracked?.tracker {
                let changes = Differ.compare(tracker.lock.specification, specification).changes
                specification = tracker.naming(specification, by: changes)
            }
            use(prepare(specification))
        }
    }

    /// Loads the versions side by side. Of several that are bad, it reports all but the last, which it throws.
    private func loadAll<Prepared: Sendable>(
        _ operands: [String], warns: Bool = true, prepare: @escaping @Sendable (Specification, Source) -> Prepared,
        use: (Prepared) -> Void
    ) throws(Failure) {
        try InputReader.checkStandardInputIsNamedOnce(in: operands)
        var lastFailure: Failure?
        OrderedWork<Result<(Prepared, [Diagnostic]), Failure>>.run(count: operands.count, threads: Cores.count, lead: 1)
        {
            index in
            Result { () throws(Failure) in
                let source = try read(operands[index])
                let specification = try extract(from: source, path: operands[index])
                return (prepare(specification, source), specification.warnings)
            }
        } deliver: { index, result in
            switch result {
            case .success(let (version, warnings)):
                for warning in warnings where warns { workspace.report(warning, in: operands[index]) }
                use(version)
            case .failure(let failure):
                if let lastFailure { workspace.report(lastFailure) }
                lastFailure = failure
            }
            return true
        }
        if let lastFailure { throw lastFailure }
    }
}
