import MusterModel

/// Finds the names that stand for the protocol itself, and so for any implementation of it.
extension Census {
    /// In "TPP over Copper", "a TPP implementation" is no third party beside the client and the server. Nor is a "TPP
    /// agent" beside a "TPP client" and a "TPP server".
    static func takeProtocolNames(from candidates: inout [Candidate], title: String) -> [PartyName.Key] {
        guard candidates.contains(where: { $0.protocolDuties > 0 || $0.isQualifiedByProtocol && $0.roles.isEmpty })
        else { return [] }
        let title = title.utf8.map(\.lowercasedLetter).split { $0.isOne(of: " ():") }
        let busiest = candidates.reduce(0) { max($0, $1.duties) }
        func qualifiers(of role: Roles) -> [Word] {
            candidates.filter { $0.roles == role }.flatMap { $0.keys.compactMap(\.qualifier) }
        }
        let ofBothSides = qualifiers(of: .client).filter(qualifiers(of: .server).contains)
        var keys: [PartyName.Key] = []
        candidates.removeAll { candidate in
            guard candidate.roles.isEmpty else { return false }
            let key = candidate.keys[0]
            let isOwnName =
                3 * candidate.protocolDuties > 2 * candidate.duties && candidate.duties < busiest
                && (candidate.spellings.contains { title.contains($0.text[...]) } || ofBothSides.contains(key.noun))
            guard isOwnName || key.noun == "agent" && key.qualifier.map(ofBothSides.contains) == true else {
                return false
            }
            keys += candidate.keys
            return true
        }
        return keys
    }
}
