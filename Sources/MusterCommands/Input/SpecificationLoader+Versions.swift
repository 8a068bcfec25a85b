import MusterModel

extension SpecificationLoader {
    /// Loads every version, or reports each one that is bad and answers nil.
    /// - Parameter prepare: Runs on the thread that loaded the version.
    func loadAll<Version: Sendable>(
        _ operands: [String],
        prepare: @escaping @Sendable (Specification) -> Version
    ) throws(Failure) -> [Version]? {
        try InputReader.checkStandardInputIsNamedOnce(in: operands)
        var versions: [Version] = []
        OrderedWork<Result<(Version, [Diagnostic]), Failure>>.run(
            count: operands.count, threads: OrderedWork<Never>.coreCount
        ) {
            index in
            Result { () throws(Failure) in
                let specification = try extract(from: read(operands[index]), path: operands[index])
                return (prepare(specification), specification.warnings)
            }
        } deliver: { index, result in
            switch result {
            case .success(let (version, warnings)):
                for warning in warnings { environment.report(warning, in: operands[index]) }
                versions.append(version)
            case .failure(let failure): environment.report(failure)
            }
            return true
        }
        return versions.count == operands.count ? versions : nil
    }
}
