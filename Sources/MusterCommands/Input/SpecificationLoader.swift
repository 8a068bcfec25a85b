import MusterExtraction
import MusterModel
import MusterReaders

/// Takes a SPEC argument through reading and extraction.
struct SpecificationLoader: Sendable {
    let environment: Environment
    private let extractor: Extractor

    /// - Parameter nouns: The user's own nouns for roles.
    init(
        _ environment: Environment, nouns: [String: Roles] = [:], includesInformal: Bool = false, explains: Bool = false
    ) {
        self.environment = environment
        let vocabulary = nouns.isEmpty ? Vocabulary.standard : Vocabulary(adding: nouns)
        extractor = Extractor(vocabulary: vocabulary, includesInformal: includesInformal, explains: explains)
    }

    /// Reads and extracts, and reports the document's warnings.
    func load(_ operand: String) throws(Failure) -> Specification {
        let specification = try extract(from: read(operand), path: operand)
        for warning in specification.warnings { environment.report(warning, in: operand) }
        return specification
    }

    func read(_ operand: String) throws(Failure) -> [UInt8] {
        try InputReader(environment: environment, limit: ReadingLimits.fileSize).read(operand)
    }

    /// Reports nothing, so it can run on any thread.
    func extract(from bytes: [UInt8], path: String) throws(Failure) -> Specification {
        try Failure.locating(path) { () throws(Diagnostic) in try extractor.extract(DocumentReader.read(bytes)) }
    }
}

extension Option {
    static var noun: Option {
        .value(
            "--noun", "WORD=ROLE", isRepeatable: true,
            help: "count WORD as a name for ROLE, as in wallet=server or peer=client,server")
    }

    static var informal: Option {
        .flag("--informal", help: "add lower-case must, should, required and recommended")
    }
}

extension Arguments {
    /// The values of `--noun`.
    func nouns() throws(Failure) -> [String: Roles] {
        var nouns: [String: Roles] = [:]
        for value in values(.noun) {
            let parts = value.split(separator: "=")
            guard parts.count == 2 else { throw .usage("--noun takes WORD=ROLE, as in wallet=server, not '\(value)'") }
            for name in parts[1].split(separator: ",").map(String.init) {
                guard let role = Role(rawValue: name) else {
                    throw .usage(
                        "unknown role '\(name)' in --noun"
                            + Suggestion.hint(for: name, among: Role.allCases.map(\.rawValue)))
                }
                nouns[String(parts[0]), default: []].formUnion(Roles(role))
            }
        }
        return nouns
    }
}
