import MusterModel

/// Tells equal slugs apart: by a phrase of the clause, then of its surroundings, then of its section's title, and only
/// then by an ordinal. Every member of a group is lengthened, so none's name depends on which comes first.
struct SlugResolver {
    /// Where a further phrase is looked for, in order.
    private enum Source: CaseIterable {
        /// One parameter in two messages differs by the message, whatever its descriptions say.
        case sectionOfTerm, parentOfTerm
        case surroundings, section, parent

        /// It is inlined, since a call would copy the whole requirement.
        @inline(__always) func text(of requirement: borrowing Requirement) -> String {
            let isOfTerm = requirement.term != nil
            switch self {
            case .sectionOfTerm: return isOfTerm ? requirement.sectionTitle : requirement.clause
            case .parentOfTerm: return isOfTerm ? requirement.heading.parents.last ?? "" : requirement.clause
            case .surroundings:
                let parts = [isOfTerm ? requirement.clause : requirement.context, requirement.list.first?.text.plain]
                return parts.compactMap { $0 }.joined(separator: ". ")
            case .section: return requirement.sectionTitle
            case .parent: return requirement.heading.parents.last ?? ""
            }
        }
    }

    let tagger: Tagger

    func makeUnique(_ requirements: inout [Requirement]) {
        var keys = requirements.indices.map { Self.key(requirements[$0].id) }
        var groups = collisions(among: Array(keys.indices), keys: keys)
        guard !groups.isEmpty else { return }
        var slug = SlugText()
        // Kept from one group to the next for their capacity.
        var members: [Wording] = []
        for source in Source.allCases where !groups.isEmpty {
            for group in groups { lengthen(group, in: &requirements, from: source, using: &slug, &members) }
            let lengthened = groups.joined().sorted()
            for index in lengthened { keys[index] = Self.key(requirements[index].id) }
            groups = collisions(among: lengthened, keys: keys)
        }
        addOrdinals(&requirements, keys: keys)
    }

    /// A lengthened slug can meet one that never collided, so this looks at them all.
    private func addOrdinals(_ requirements: inout [Requirement], keys: [UInt64]) {
        var taken = HashedTable<Void>(capacity: keys.count)
        var repeats: [Int] = []
        for index in keys.indices where !Self.claim(keys[index], in: &taken) { repeats.append(index) }
        var ordinals = HashedTable<Int>(capacity: repeats.count)
        for index in repeats {
            let base = requirements[index].id.text
            var ordinal = ordinals[keys[index]] ?? 1
            repeat {
                ordinal += 1
                requirements[index].id = Slug(base + "-" + String(ordinal))
            } while !Self.claim(Self.key(requirements[index].id), in: &taken)
            ordinals[keys[index], default: ordinal] = ordinal
        }
    }

    private static func claim(_ key: UInt64, in taken: inout HashedTable<Void>) -> Bool {
        guard !taken.contains(key) else { return false }
        taken[key, default: ()] = ()
        return true
    }

    private func collisions(among indices: [Int], keys: [UInt64]) -> [[Int]] {
        var seen = HashedTable<(first: Int, group: Int?)>(capacity: indices.count)
        var groups: [[Int]] = []
        for index in indices {
            let key = keys[index]
            let known = seen[key] ?? (first: index, group: nil)
            if let group = known.group {
                groups[group].append(index)
            } else if known.first == index {
                seen[key, default: known] = known
            } else {
                seen[key, default: known].group = groups.count
                groups.append([known.first, index])
            }
        }
        return groups
    }

    private static func key(_ slug: Slug) -> UInt64 {
        var text = slug.text
        return text.withUTF8 { bytes in
            // Eight bytes at a step, since a slug is far longer than a word.
            var hash = UInt64(bytes.count)
            var index = 0
            while index + 8 <= bytes.count {
                hash ^= UnsafeRawBufferPointer(bytes).loadUnaligned(fromByteOffset: index, as: UInt64.self)
                hash &*= 0x9E37_79B9_7F4A_7C15
                hash ^= hash >> 32
                index += 8
            }
            return hash ^ Word(bytes[index...]).hash
        }
    }

    /// Adds to each slug the phrase that holds its rarest word within the group.
    private func lengthen(
        _ group: [Int], in requirements: inout [Requirement], from source: Source, using slug: inout SlugText,
        _ members: inout [Wording]
    ) {
        // Equal texts have no word to offer, and a document can repeat one very often.
        let texts = group.map { source.text(of: requirements[$0]) }
        guard texts.dropFirst().contains(where: { $0 != texts[0] }) else { return }
        while members.count < group.count { members.append(Wording()) }
        var sharers = HashedTable<(count: Int, last: Int)>(capacity: 64)
        for (member, index) in group.enumerated() {
            members[member].read(texts[member], with: tagger)
            let wording = members[member]
            for position in 0..<wording.count where wording[position].isContent || wording.isAdjectival(position) {
                let key = wording.key(position)
                let known = sharers[key] ?? (0, -1)
                if known.last != index { sharers[key, default: known] = (known.count + 1, index) }
            }
        }
        for (index, wording) in zip(group, members) {
            slug.start(from: requirements[index].id)
            var best: (rank: Int, position: Int)?
            for position in 0..<wording.count where wording.isTelling(position) {
                guard let count = sharers[wording.key(position)]?.count, count < group.count else { continue }
                // Rarity comes first, and the kind of word breaks a tie.
                let rank = count * 4 + wording.vagueness(position)
                if rank < best?.rank ?? .max, !slug.has(wording.text, wording.spelling(position)) {
                    best = (rank, position)
                }
            }
            guard let best else { continue }
            slug.addPhrase(around: best.position, of: wording)
            requirements[index].id = slug.slug
        }
    }
}

extension Wording {
    /// The negation that denies a word: the "not" of "does not fit the lid", for both "fit" and "lid".
    fileprivate func negation(over position: Int) -> Int? {
        var index = position - 1
        while index >= max(0, position - 4), self[index].mark == 0, !self[index].has([.subordinator, .coordinator]) {
            // The keyword's own NOT is in the slug already.
            if isNegation(index) { return self[index - 1].has(.keyword) ? nil : index }
            if self[index].word == "without" { return index }
            index -= 1
        }
        return nil
    }

    /// "Not full" is another word than "full".
    fileprivate func key(_ position: Int) -> UInt64 {
        let isDenied = isNegation(position - 1) && !self[position - 2].has(.keyword)
        return isDenied ? ~self[position].word.hash : self[position].word.hash
    }

    /// A name from the protocol says most, and a verb or a party least.
    fileprivate func vagueness(_ position: Int) -> Int {
        let token = self[position]
        guard token.roles.isEmpty else { return 2 }
        let tail = Int(token.start) + 1 ..<? Int(token.end)
        if text.skip(in: tail, while: { $0 != "_" && !$0.isUppercaseLetter }) < tail.upperBound { return 0 }
        return token.has([.finiteVerb, .participle, .gerund]) ? 2 : 1
    }
}

extension SlugText {
    /// A word with a short neighbour, and with the negation that denies it.
    fileprivate mutating func addPhrase(around position: Int, of wording: Wording) {
        func isUsable(_ other: Int) -> Bool {
            let token = wording[other]
            let isShort = token.range.count + wording[position].range.count < 22
            return token.isContent && !token.has(.finiteVerb) && isShort && !has(wording.text, wording.spelling(other))
        }
        let phrase =
            isUsable(position + 1)
            ? position...position + 1 : isUsable(position - 1) ? position - 1...position : position...position
        if let negation = wording.negation(over: phrase.lowerBound) {
            // Without its "if", the negation would seem to be the rule's.
            let opener = (0..<negation).suffix(16).reversed().prefix { wording[$0].isWord }.first(
                where: wording.opensCondition)
            if let opener { add(opener, of: wording) }
            addNegation(negation, of: wording)
        }
        for index in phrase { add(index, of: wording) }
    }
}
