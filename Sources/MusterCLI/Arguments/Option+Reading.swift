import MusterModel

extension Option {
    static var noun: Option {
        .value(
            "--noun", "WORD=ROLE", isRepeatable: true,
            help: "count WORD as a name for ROLE, as in wallet=server or peer=client,server")
    }

    static var comments: Option {
        .flag("--comments", help: "also read the comments of code blocks, such as protobuf, YANG and interfaces")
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
