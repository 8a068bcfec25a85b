import MusterModel
import MusterTracking

extension Project {
    /// Reads a version of `entry`'s document, with the nouns that are configured for it.
    func load(_ operand: String, for entry: Configuration.Entry) throws(Failure) -> (Specification, DocumentIdentity) {
        let loader = SpecificationLoader(environment, nouns: entry.nouns)
        let bytes = try loader.read(operand)
        let specification = try loader.extract(from: bytes, path: operand)
        for warning in specification.warnings { environment.report(warning, in: operand) }
        let document = DocumentIdentity(
            name: specification.name, title: specification.title, file: Version.fileName(of: operand),
            sha256: SHA256.hex(of: bytes))
        return (specification, document)
    }
}
