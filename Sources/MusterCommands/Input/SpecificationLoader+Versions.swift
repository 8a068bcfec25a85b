import MusterModel

extension SpecificationLoader {
    /// Loads every version, or reports each one that is bad and answers nil.
    func loadAll(_ operands: [String], reportingTo environment: Environment) throws(Failure) -> [Specification]? {
        try InputReader.checkStandardInputIsNamedOnce(in: operands)
        var versions: [Specification] = []
        OrderedWork<Result<Specification, Failure>>.run(count: operands.count, threads: OrderedWork<Never>.coreCount) {
            index in
            Result { () throws(Failure) in try extract(from: read(operands[index]), path: operands[index]) }
        } deliver: { index, result in
            switch result {
            case .success(let version):
                for warning in version.warnings { environment.report(warning, in: operands[index]) }
                versions.append(version)
            case .failure(let failure): environment.report(failure)
            }
            return true
        }
        return versions.count == operands.count ? versions : nil
    }
}
