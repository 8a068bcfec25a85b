import MusterModel

/// Counts the names, and groups them by noun and qualifier.
extension Census {
    /// A candidate for each noun with each of its qualifiers.
    static func counted(_ evidence: [Evidence], in text: [UInt8]) -> [Candidate] {
        var places = HashedTable<Int>()
        var kinds: [Candidate] = []
        // Each spelling is copied once: where it is in `kinds`, and in that one's spellings.
        var spellings = HashedTable<Int>()
        func lowercased(_ range: Range<Int>) -> [UInt8] {
            Stemmer.singular(text.collapsedString(range).utf8).map(\.lowercasedLetter)
        }
        for item in evidence {
            guard let party = item.party else { continue }
            let weight: Float = party.standing == .sure ? 1 : party.standing == .likely ? 0.7 : 0.15
            for name in party.names {
                let place = places[name.key.hash] ?? kinds.count
                if place == kinds.count {
                    places[name.key.hash, default: place] = place
                    kinds.append(Candidate(keys: [name.key], roles: name.roles, noun: lowercased(name.noun)))
                    kinds[place].hasOwnNoun = name.roles.isEmpty && !Candidate.isUmbrella(name.key.noun)
                    kinds[place].isQualifiedByProtocol =
                        name.qualifier.map { text[orZero: $0.lowerBound + 1].isUppercaseLetter } ?? false
                    kinds[place].qualifier = name.qualifier.map { text[$0].map(\.lowercasedLetter) } ?? []
                }
                kinds[place].duties += weight
                if name.isDefinite { kinds[place].definiteDuties += weight }
                kinds[place].requesting += item.requesting
                let key = text.singular(name.spelling).hash ^ UInt64(place)
                let index = spellings[key] ?? kinds[place].spellings.count
                if index == kinds[place].spellings.count {
                    spellings[key, default: index] = index
                    kinds[place].spellings.append(.init(text: lowercased(name.spelling), count: 0))
                }
                kinds[place].spellings[index].count += weight
            }
        }
        return kinds
    }

    /// In the order in which each group first appears, and within it by duties.
    static func grouped<Value: Hashable>(_ kinds: [Candidate], by value: (PartyName.Key) -> Value) -> [[Candidate]] {
        var places: [Value: Int] = [:]
        var groups: [[Candidate]] = []
        for kind in kinds {
            let place = places[value(kind.keys[0]), default: groups.count]
            if place == groups.count { groups.append([]) }
            places[value(kind.keys[0])] = place
            groups[place].append(kind)
        }
        return groups.map { $0.sorted { $0.duties > $1.duties } }
    }

    private static func merged(_ group: [Candidate]) -> Candidate {
        // The keys are kept few, since a name that is not among them falls back on its noun.
        group.dropFirst().prefix(2 * PartySet.capacity).reduce(into: group[0]) { $0.absorb($1) }
    }

    /// An abbreviation that has kinds of its own, as "ingress LSR" and "egress LSR", stays a noun.
    func spellOutAbbreviations(in kinds: [Candidate]) -> [Candidate] {
        let respelt = Self.grouped(kinds, by: \.noun).flatMap { group -> [Candidate] in
            guard !aliases.abbreviations.contains(group[0].keys[0].noun) || distinctKinds(in: group).isEmpty else {
                return group
            }
            return group.map { kind in
                var kind = kind
                kind.keys = [aliases.resolve(kind.keys[0])]
                guard let definition = aliases.definition(of: kind.keys[0]) else { return kind }
                (kind.isDefined, kind.noun) = (true, definition.noun)
                for spelling in definition.spellings { kind.add(.init(text: spelling, count: 0)) }
                return kind
            }
        }
        return Self.grouped(respelt) { $0 }.map(Self.merged)
    }

    /// The kinds of one noun that are parties of their own. A qualifier counts where it tells two apart that together
    /// have a third of the noun's duties: "authorization server" and "resource server" do, and among a hundred clients a
    /// few "public" and "confidential" ones do not. "Mobile node" needs no second, as "node" alone is nobody in particular.
    private func distinctKinds(in group: [Candidate]) -> [Int] {
        let duties = group.reduce(0) { $0 + $1.duties }
        let recurring = group.indices.filter { index in
            let kind = group[index]
            let fewest: Float = kind.isDefined ? 1 : max(kind.isQualifiedByProtocol ? 1 : 1.4, duties / 40)
            return kind.keys[0].qualifier != nil && kind.duties >= fewest
        }
        if Candidate.meansAnyImplementation(group[0].keys[0].noun) { return [] }
        if group[0].hasUmbrellaNoun {
            // In "QUIC endpoint", the qualifier is only the protocol's name.
            return recurring.filter { group[$0].isDefined || !group[$0].isQualifiedByProtocol }
        }
        if recurring.count >= 2, recurring.reduce(0, { $0 + group[$1].duties }) >= duties / 3 { return recurring }
        // Among routers, the "Designated Router (DR)" has duties that the others lack.
        let isPlainRole = group[0].roles == .client || group[0].roles == .server
        let isExceptional = group[0].keys[0].qualifier == nil && !isPlainRole
        return isExceptional ? recurring.filter { group[$0].isDefined && group[$0].duties >= 2 } : []
    }

    func tellApart(_ group: [Candidate]) -> [Candidate] {
        let distinct = distinctKinds(in: group)
        let others = group.indices.filter { !distinct.contains($0) }.map { group[$0] }
        var candidates = distinct.map { group[$0] }
        guard !others.isEmpty else { return candidates }
        var rest = Self.merged(others)
        if !rest.keys.contains(rest.keys[0].bare) { rest.keys.append(rest.keys[0].bare) }
        if rest.roles.isEmpty || rest.spellings.count > 1 || rest.isDefined {
            rest.add(.init(text: rest.noun, count: 0))
        }
        // Beside kinds that have a third of the duties, the bare noun means any of them.
        let kindsDuties = candidates.reduce(0) { $0 + $1.duties }
        if rest.hasUmbrellaNoun || candidates.count < 2 || rest.duties > 2 * kindsDuties { candidates.append(rest) }
        return candidates
    }
}

extension Evidence {
    /// 1 where its party sends a request or receives a response, and -1 for the reverse.
    fileprivate var requesting: Float {
        if verb == "respond" || verb == "return" { return -1 }
        guard let side,
            let message = carrier.last(where: \.isRequestOrResponse) ?? nouns.last(where: \.isRequestOrResponse)
        else { return 0 }
        return message.isRequest == (side == .sender) ? 1 : -1
    }
}
