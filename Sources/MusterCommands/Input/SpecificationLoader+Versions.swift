import MusterModel

extension SpecificationLoader {
    /// Loads every version, or reports each one that is bad and answers nil.
    func loadAll(_ operands: [String], reportingTo environment: Environment) throws(Failure) -> [Specification]? {
        try InputReader.checkStandardInputIsNamedOnce(in: operands)
        var versions: [Specification] = []
        for operand in operands {
            do {
                versions.append(try load(operand))
            } catch {
                environment.report(error)
            }
        }
        return versions.count == operands.count ? versions : nil
    }
}
