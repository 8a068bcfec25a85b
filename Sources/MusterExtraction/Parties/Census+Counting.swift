import MusterModel

/// Counts the names, and groups them by noun and qualifier.
extension Census {
    /// A candidate for each noun with each of its qualifiers.
    static func counted(_ evidence: [Evidence], in document: Document, tagger: Tagger) -> [Candidate] {
        let text = document.text
        var places = HashedTable<Int>()
        var kinds: [Candidate] = []
        // Each spelling is copied once: where it is in `kinds`, and in that one's spellings.
        var spellings = HashedTable<Int>()
        func count(_ name: PartyName, weight: Float) -> Int {
            let place = places[name.key.hash] ?? kinds.count
            if place == kinds.count {
                places[name.key.hash, default: place] = place
                kinds.append(Candidate(name, in: text))
            }
            kinds[place].duties += weight
            if name.isDefinite { kinds[place].definiteDuties += weight }
            if name.isLikeProtocol { kinds[place].protocolDuties += weight }
            let key = text.singular(name.spelling).hash ^ UInt64(place)
            let index = spellings[key] ?? kinds[place].spellings.count
            if index == kinds[place].spellings.count {
                spellings[key, default: index] = index
                let words = name.sharesNoun ? kinds[place].qualifier + [.space] + kinds[place].noun : nil
                kinds[place].spellings.append(.init(text: words ?? text.plainName(name.spelling), count: 0))
            }
            kinds[place].spellings[index].count += weight
            return place
        }
        for index in evidence.indices {
            guard let party = evidence[index].party else { continue }
            let weight: Float = party.standing == .sure ? 1 : party.standing == .likely ? 0.7 : 0.15
            for name in party.names {
                let place = count(name, weight: weight)
                kinds[place].requesting += evidence[index].requesting
                if evidence[index].isAction || party.basis == .agent { kinds[place].actions += 1 }
                if evidence[index].hasRareVerb, party.standing == .sure { kinds[place].rareActions += 1 }
                if evidence[index].isDescription { kinds[place].descriptions += 1 }
                if evidence[index].side == .sender { kinds[place].sending += weight }
                if evidence[index].side == .receiver { kinds[place].receiving += weight }
            }
        }
        // Where few duties name their party, the prose has to show the parties: "the router then drops it".
        let named = evidence.count { $0.party?.standing == .sure }
        guard evidence.count >= shortest, 3 * named < evidence.count else { return kinds }
        let subjects = subjectsOfProse(in: document, tagger: tagger)
        let weight = min(0.5, Float(evidence.count - named) / 3 / Float(max(1, subjects.count)))
        for name in subjects {
            let place = count(name, weight: weight)
            kinds[place].mentions += weight
        }
        return kinds
    }

    /// The prose only has to show who acts often, and an even sample does that in a fraction of the time.
    private static var mostParagraphs: Int { 40 }

    /// The parties that do something in a sentence with no keyword.
    private static func subjectsOfProse(in document: Document, tagger: Tagger) -> [PartyName] {
        var names: [PartyName] = []
        var phrases = Phrases()
        let paragraphs = document.blocks.filter { $0.kind != .code && $0.range.count > 60 }
        for place in stride(from: 0, to: paragraphs.count, by: paragraphs.count / mostParagraphs + 1) {
            tagger.tag(document, paragraphs[place].range, into: &phrases.tokens)
            for (index, token) in phrases.tokens.enumerated() where token.isContent && token.roles != .other {
                let noun = token.has(.endsInS) ? document.text.singular(token.range) : token.word
                guard token.namesParty || !token.has(.thing) && isKnownToAct(noun) else { continue }
                let next = phrases[phrases.skip(.adverb, from: index + 1, to: phrases.count)]
                let isVerb =
                    next.has([.finiteVerb, .auxiliary])
                    || next.has(.endsInS) && !next.has(.thing)
                        && WordUse.of(document.text.singular(next.range)).subject == .party
                let isAgent = phrases[index - 2].word == "by" && phrases[index - 1].has(.determiner) && !next.isContent
                guard isVerb || isAgent, !token.has(.possessive) else { continue }
                let start = phrases.startOfPhrase(endingAt: index + 1, notBefore: max(0, index - Reach.name))
                let isObject = phrases[start - 1].has(.preposition) && !phrases[start - 1].has(.subordinator)
                guard isAgent || !isObject else { continue }
                let phrase = phrases.skip([.determiner, .adverb], from: start, to: index)..<index + 1
                names.append(PartyName(phrase, in: phrases, text: document.text, vocabulary: tagger.vocabulary))
            }
        }
        return names
    }

    /// A noun that no duty has for its subject is a party only if it is hardly ever anything else.
    private static func isKnownToAct(_ noun: Word) -> Bool {
        WordUse.of(noun).isPartyNoun || RoleNouns.issuers.contains(noun)
    }

    /// In the order in which each group first appears, and within it by duties.
    static func grouped(_ kinds: [Candidate], by hash: (PartyName.Key) -> UInt64) -> [[Candidate]] {
        var places = HashedTable<Int>(capacity: kinds.count)
        var groups: [[Candidate]] = []
        for kind in kinds {
            let place = places[hash(kind.keys[0])] ?? groups.count
            if place == groups.count { groups.append([]) }
            places[hash(kind.keys[0]), default: place] = place
            groups[place].append(kind)
        }
        return groups.map { $0.count == 1 ? $0 : $0.sorted { $0.duties > $1.duties } }
    }

    private static func merged(_ group: [Candidate]) -> Candidate {
        // The keys are kept few, since a name that is not among them falls back on its noun.
        group.dropFirst().prefix(2 * PartySet.capacity).reduce(into: group[0]) { $0.absorb($1) }
    }

    /// An abbreviation that has kinds of its own, as "ingress LSR" and "egress LSR", stays a noun.
    func spellOutAbbreviations(in kinds: [Candidate]) -> [Candidate] {
        let respelt = Self.grouped(kinds, by: \.noun.hash).flatMap { group -> [Candidate] in
            guard !aliases.abbreviations.contains(group[0].keys[0].noun) || distinctKinds(in: group).isEmpty else {
                return group
            }
            return group.map { kind in
                var kind = kind
                kind.keys = [aliases.resolve(kind.keys[0])]
                guard let definition = aliases.definition(of: kind.keys[0]) else { return kind }
                (kind.isDefined, kind.isAbbreviated, kind.noun) = (true, true, definition.noun)
                for spelling in definition.spellings { kind.add(.init(text: spelling, count: 0)) }
                return kind
            }
        }
        return Self.grouped(respelt, by: \.hash).map(Self.merged)
    }

    /// The kinds of one noun that are parties of their own. A qualifier counts where it tells two apart that together
    /// have a third of the noun's duties: "authorization server" and "resource server" do, and among a hundred clients a
    /// few "public" and "confidential" ones do not. "Mobile node" needs no second, as "node" alone is nobody in particular.
    private func recurringKinds(in group: [Candidate]) -> [Int] {
        let duties = group.reduce(0) { $0 + $1.duties }
        let recurring = group.indices.filter { index in
            let kind = group[index]
            let fewest: Float = kind.isDefined ? 1 : max(kind.isQualifiedByProtocol ? 1 : 1.4, duties / 40)
            return kind.keys[0].qualifier != nil && kind.duties >= fewest
        }
        if group[0].hasUmbrellaNoun {
            // In "QUIC endpoint", the qualifier is only the protocol's name.
            return recurring.filter { group[$0].isDefined || !group[$0].isQualifiedByProtocol }
        }
        if recurring.count >= 2, recurring.reduce(0, { $0 + group[$1].duties }) >= duties / 3 { return recurring }
        // Among routers, the "Designated Router (DR)" has duties that the others lack.
        let isExceptional = group[0].keys[0].qualifier == nil && !group[0].hasPlainRole
        return isExceptional ? recurring.filter { group[$0].isDefined && group[$0].duties >= 2 } : []
    }

    /// A name that tells a position is counted apart however rare it is, as it may be joined by others of that position.
    private func distinctKinds(in group: [Candidate]) -> [Int] {
        let noun = group[0].keys[0].noun
        guard !Candidate.meansAnyImplementation(noun), Candidate.end(of: noun) == nil else { return [] }
        var recurring = recurringKinds(in: group)
        let hasPositions = group.contains { $0.position == "ingress" || $0.position == "egress" }
        // Beside a home agent and a foreign agent, the "receiving agent" is either.
        let lasting = recurring.filter { !group[$0].isPassingPart }
        if lasting.count >= 2 || group.count(where: { $0.position != nil }) >= 2 { recurring = lasting }
        let hasEnds = group.contains { $0.end == .sender } && group.contains { $0.end == .receiver }
        if hasPositions || hasEnds { recurring.removeAll { group[$0].isQualifiedByProtocol && !group[$0].isDefined } }
        return group.indices.filter { index in
            let kind = group[index]
            let isAtEnd = kind.end != nil && (kind.hasUmbrellaNoun || hasPositions)
            return recurring.contains(index) || kind.keys[0].qualifier != nil && (kind.position != nil || isAtEnd)
        }
    }

    /// A rare kind is counted with its noun, though it may be another party. A "Tea Access Server (TAS)" can even be the
    /// client of "the server", so that one does not get its name.
    private func withoutClaim(_ kind: Candidate, on chief: Candidate) -> Candidate {
        guard let qualifier = kind.keys[0].qualifier, 5 * kind.duties < chief.duties else { return kind }
        var kind = kind
        let hasAbbreviation = aliases.abbreviations.contains(qualifier) && kind.isDefined
        if hasAbbreviation, chief.hasPlainRole { (kind.spellings, kind.qualifier, kind.isDefined) = ([], [], false) }
        if hasAbbreviation || !chief.hasPlainRole && !kind.isQualifiedByProtocol { kind.looseKeys = kind.keys }
        return kind
    }

    func tellApart(_ group: [Candidate]) -> [Candidate] {
        let distinct = distinctKinds(in: group)
        let others = group.indices.filter { !distinct.contains($0) }.map { group[$0] }
        var candidates = distinct.map { group[$0] }
        guard !others.isEmpty else { return candidates }
        var rest = Self.merged(others.map { withoutClaim($0, on: others[0]) })
        if !rest.keys.contains(rest.keys[0].bare) { rest.keys.append(rest.keys[0].bare) }
        if others.count > 1, others.contains(where: { $0.end != rest.end }) { rest.end = nil }
        if rest.roles.isEmpty || rest.spellings.count > 1 || rest.isDefined {
            rest.add(.init(text: rest.noun, count: 0))
        }
        // Beside kinds that have a third of the duties, the bare noun means any of them.
        let kindsDuties = candidates.reduce(0) { $0 + $1.duties }
        if rest.hasUmbrellaNoun || candidates.count < 2 || rest.duties > 2 * kindsDuties { candidates.append(rest) }
        return candidates
    }
}

extension Candidate {
    fileprivate init(_ name: PartyName, in text: [UInt8]) {
        self.init(keys: [name.key], roles: name.roles, noun: text.plainName(name.noun))
        hasOwnNoun = name.roles.isEmpty && !Self.isUmbrella(name.key.noun)
        end = Self.end(of: name.key.noun)
        isAbbreviated = text[name.noun.dropFirst()].contains(where: \.isUppercaseLetter)
        if let word = name.qualifier {
            isQualifiedByProtocol = text[orZero: word.lowerBound + 1].isUppercaseLetter
            qualifier = text[word].map(\.lowercasedLetter)
        }
        let telling = Word(qualifier.isEmpty ? noun : qualifier)
        if RoleNouns.positions.contains(telling), !hasPlainRole, roles != .other { position = telling }
        if RoleNouns.atSendingEnd.contains(telling) || RoleNouns.producers.contains(name.key.noun) { end = .sender }
        if RoleNouns.atReceivingEnd.contains(telling) || RoleNouns.consumers.contains(name.key.noun) { end = .receiver }
        let letters = name.noun.dropLast(text[name.noun.upperBound - 1] == "s" ? 1 : 0)
        let capitals = text.skipBack(in: letters) { $0.isUppercaseLetter }..<letters.upperBound
        if capitals.count >= 2, capitals != letters { genus = Word(text, capitals) }
        // A "fileserver" is a server.
        if noun.count > 6, noun.has(suffix: "server", in: noun.indices),
            !noun.has(suffix: "observer", in: noun.indices),
            !noun.contains(.space)
        {
            (genus, roles) = ("server", roles.isEmpty ? .server : roles)
        }
        let tail = text.skipBack(in: name.noun) { $0 != "-" }..<name.noun.upperBound
        guard tail != name.noun, !noun.starts(with: "non-".utf8) else { return }
        genus = text.singular(tail)
        // A "Control-Client" is a client.
        if roles.isEmpty { roles = genus == "client" ? .client : genus == "server" ? .server : [] }
        // So is a "client-TPP".
        let front = Word(text, name.noun.lowerBound..<tail.lowerBound - 1)
        if roles.isEmpty, front == "client" || front == "server" {
            (genus, roles) = (front, front == "client" ? .client : .server)
        }
    }
}

extension [UInt8] {
    /// The name in `range`, in lower case and singular.
    func plainName(_ range: Range<Int>) -> [UInt8] {
        Stemmer.singular(collapsedString(range).utf8).map(\.lowercasedLetter)
    }
}
