import MusterModel

extension Option {
    static var noun: Option {
        .value(
            "--noun", "WORD=WHO", isRepeatable: true,
            help: "count WORD as a name for a role or a party, as in peer=client,server or holder=wallet")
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
    func nouns() throws(Failure) -> Nouns {
        var nouns: Nouns = [:]
        for value in values(.noun) {
            let parts = value.split(separator: "=").map(String.init)
            guard parts.count == 2 else {
                throw .usage("--noun takes WORD=ROLE or WORD=PARTY, as in wallet=server, not '\(value)'")
            }
            let names = (nouns[parts[0]]?.names ?? []) + parts[1].split(separator: ",").map(String.init)
            guard let meaning = NounMeaning(names: names) else {
                throw .usage("--noun gives '\(parts[0])' two parties")
            }
            nouns[parts[0]] = meaning
        }
        return nouns
    }
}
