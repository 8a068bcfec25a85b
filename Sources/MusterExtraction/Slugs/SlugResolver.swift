import MusterModel

/// Tells equal slugs apart: by a phrase of the clause, then of its surroundings, then of its section's title, and only
/// then by an ordinal. Every member of a group is lengthened, so none's name depends on which comes first.
struct SlugResolver {
    let tagger: Tagger
    let sections: [Section]

    func makeUnique(_ requirements: inout [Requirement]) {
        var groups = collisions(among: requirements.indices, in: requirements)
        guard !groups.isEmpty else { return }
        var parents = HashedTable<Int>(capacity: sections.count)
        for section in sections {
            if let parent = section.parent {
                parents[Word((section.number ?? section.title).utf8).hash, default: parent] = parent
            }
        }
        let parentTitle = { (requirement: Requirement) in
            parents[Word(requirement.section.utf8).hash].map { sections[$0].title } ?? ""
        }
        // One parameter in two messages differs by the message, whatever its descriptions say.
        let sources: [(Requirement) -> String] = [
            { $0.term == nil ? $0.clause : $0.sectionTitle },
            { $0.term == nil ? $0.clause : parentTitle($0) },
            { [$0.term == nil ? $0.context : $0.clause, $0.items.first].compactMap { $0 }.joined(separator: ". ") },
            { $0.sectionTitle },
            { parentTitle($0) },
        ]
        for source in sources where !groups.isEmpty {
            for group in groups { lengthen(group, in: &requirements, from: source) }
            groups = collisions(among: groups.joined().sorted(), in: requirements)
        }

        // A lengthened slug can meet one that never collided, so the last check is over them all.
        var taken = HashedTable<Int>(capacity: requirements.count)
        func claim(_ slug: Slug) -> Bool {
            taken[Self.key(slug), default: 0] += 1
            return taken[Self.key(slug)] == 1
        }
        let repeats = requirements.indices.filter { !claim(requirements[$0].id) }
        var ordinals: [Slug: Int] = [:]
        for index in repeats {
            let base = requirements[index].id
            repeat {
                ordinals[base, default: 1] += 1
                requirements[index].id = Slug("\(base)-\(ordinals[base, default: 1])")
            } while !claim(requirements[index].id)
        }
    }

    private func collisions(among indices: some Collection<Int>, in requirements: [Requirement]) -> [[Int]] {
        var firsts = HashedTable<Int>(capacity: indices.count)
        var groups: [Int: [Int]] = [:]
        for index in indices {
            let key = Self.key(requirements[index].id)
            if let first = firsts[key] {
                groups[first, default: [first]].append(index)
            } else {
                firsts[key, default: index] = index
            }
        }
        return Array(groups.values)
    }

    private static func key(_ slug: Slug) -> UInt64 {
        slug.text.utf8.withContiguousStorageIfAvailable { Word($0).hash } ?? Word(slug.text.utf8).hash
    }

    /// Adds to each slug the phrase that holds its rarest word within the group.
    private func lengthen(_ group: [Int], in requirements: inout [Requirement], from source: (Requirement) -> String) {
        // Equal texts have no word to offer, and a document can repeat one very often.
        let first = source(requirements[group[0]])
        guard group.dropFirst().contains(where: { source(requirements[$0]) != first }) else { return }
        var members: [(text: [UInt8], phrases: Phrases)] = []
        var counts = HashedTable<(members: Int, last: Int)>(capacity: 64)
        for index in group {
            let text = Array(source(requirements[index]).utf8)
            var phrases = Phrases()
            tagger.tag(text, text.indices.prefix(2000), into: &phrases.tokens)
            for token in phrases.tokens where token.isContent {
                let count = counts[token.word.hash] ?? (0, -1)
                if count.last != index { counts[token.word.hash, default: count] = (count.members + 1, index) }
            }
            members.append((text, phrases))
        }
        for (index, (text, phrases)) in zip(group, members) {
            var slug = Array(requirements[index].id.text.utf8)
            var best: (rank: Int, token: Int)?
            for position in 0..<phrases.count where phrases[position].isContent {
                let token = phrases[position]
                guard let sharers = counts[token.word.hash]?.members, sharers < group.count,
                    !SlugBuilder.isCitation(text, phrases, position)
                else { continue }
                // A name from the protocol says most, and a verb least.
                let isName =
                    token.roles.isEmpty && text[token.range.dropFirst()].contains { $0 == "_" || $0.isUppercaseLetter }
                let rank =
                    sharers * 4
                    + (isName ? 0 : token.has([.finiteVerb, .participle, .gerund]) || !token.roles.isEmpty ? 2 : 1)
                if rank < best?.rank ?? .max, !contains(slug, text, token) { best = (rank, position) }
            }
            guard let position = best?.token else { continue }
            let isUsable = { (other: Int) in
                phrases[other].isContent && !phrases[other].has(.finiteVerb)
                    && phrases[other].range.count + phrases[position].range.count < 22
                    && !contains(slug, text, phrases[other])
            }
            let phrase =
                isUsable(position + 1)
                ? position...position + 1 : isUsable(position - 1) ? position - 1...position : position...position
            for word in phrase { SlugBuilder.append(text, SlugBuilder.shortened(text, phrases[word].range), to: &slug) }
            requirements[index].id = Slug(slug.string(slug.indices))
        }
    }

    /// Whether the slug has the word already, or its singular.
    private func contains(_ slug: [UInt8], _ text: [UInt8], _ token: Token) -> Bool {
        var word: [UInt8] = []
        SlugBuilder.append(text, SlugBuilder.shortened(text, token.range), to: &word)
        if word.count > 3 && word.last == UInt8(ascii: "s") { word.removeLast() }
        return slug.indices.contains {
            ($0 == 0 || slug[$0 - 1] == "-") && slug[$0...].starts(with: word)
                && (slug[orZero: $0 + word.count].isOne(of: "-s") || $0 + word.count == slug.count)
        } || word.isEmpty
    }
}
