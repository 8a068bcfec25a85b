/// Gets the bytes that a SPEC argument names: a file, standard input, or a file in a git revision.
struct InputReader: Sendable {
    let environment: Environment
    /// The most bytes that an input may have.
    let limit: Int

    /// Refuses a command line that names standard input twice, which would read it once and then find it empty.
    static func checkStandardInputIsNamedOnce(in operands: [String]) throws(Failure) {
        guard operands.count(where: { $0 == "-" }) <= 1 else { throw .usage("standard input can be read only once") }
    }

    func read(_ operand: String) throws(Failure) -> [UInt8] {
        do {
            if operand == "-" { return try environment.standardInput.readAll(limit: limit) }
            return try environment.files.read(operand, limit: limit)
        } catch {
            if error == .notFound, operand.hasPrefix("http://") || operand.hasPrefix("https://") {
                throw Failure(path: operand, "muster opens no URL; download the document, or use 'muster fetch'")
            }
            if error == .notFound, environment.files.hasUndecodableName(operand) {
                throw Failure(path: operand, "the name is not UTF-8, so muster cannot open it; rename it")
            }
            // A file whose name holds a colon comes first.
            if error == .notFound, let object = GitObject(operand) {
                return try object.read(limit: limit, in: environment)
            }
            throw Failure(path: operand, Self.cause(of: error, limit: limit))
        }
    }

    static func cause(of error: SystemError, limit: Int) -> String {
        switch error {
        case .notFound: "no such file"
        case .isFolder: "this is a folder; name a file in it"
        case .tooLarge: "the file is larger than the limit of \(limit >> 20) MiB"
        default: "cannot read the file: \(error)"
        }
    }
}
