import MusterModel

/// Gives a role to requirements whose sentence names no party, from what surrounds them. Each sign casts a weighted
/// vote, and without a clear winner the role stays unassigned.
struct RoleInference {
    private let document: Document
    private let structure: BlockStructure
    private let tagger: Tagger
    private let sections: SectionKinds
    private var evidence: [RoleEvidence]
    /// Who does each verb, and who handles each noun, where the document says so.
    private var habits = HashedTable<Votes>()
    private var overall = Votes()

    init(
        document: Document, structure: BlockStructure, tagger: Tagger, sections: SectionKinds,
        evidence: [RoleEvidence]
    ) {
        self.document = document
        self.structure = structure
        self.tagger = tagger
        self.sections = sections
        self.evidence = evidence
    }

    consuming func assign(to requirements: inout [Requirement]) {
        recognizeUnknownParties(&requirements)
        for item in evidence where item.source != .none { overall.add(item.roles, 1, countsUnknown: true) }
        if overall.client > 0 && overall.server > 0 { learnHabits() }
        var topics = Topics(document, structure: structure, tagger: tagger)
        for index in evidence.indices where evidence[index].source == .none {
            requirements[index].roles = roles(
                for: index, previous: index > 0 ? requirements[index - 1].roles : [], topics: &topics)
        }
    }

    /// "The wallet MUST include" reads like "The request MUST include", until the wallet also sends or rejects.
    private mutating func recognizeUnknownParties(_ requirements: inout [Requirement]) {
        let parties = Set(evidence.lazy.filter { $0.source == .unknownParty }.map(\.subjectHead))
        guard !parties.isEmpty else { return }
        for index in evidence.indices
        where evidence[index].roles == .eitherPeer && evidence[index].qualifier.map(parties.contains) == true {
            (evidence[index].source, evidence[index].roles, requirements[index].roles) = (.unknownParty, [], [])
        }
        for index in evidence.indices where evidence[index].source == .none {
            guard let name = evidence[index].subjectName, parties.contains(evidence[index].subjectHead),
                tagger.vocabulary.traits(of: evidence[index].subjectHead).isDisjoint(with: .functionWord)
            else { continue }
            evidence[index].source = .unknownParty
            requirements[index].actor = document.text.collapsedString(name)
        }
    }

    private mutating func learnHabits() {
        for item in evidence where item.source == .named && item.roles != .other {
            if item.verb != 0 { habits[UInt64(item.verb), default: Votes()].add(item.roles, 1) }
            for lane in 0..<4 where item.nouns[lane] != 0 {
                habits[UInt64(~item.nouns[lane]), default: Votes()].add(item.roles, item.isCreating ? 2 : 0.4)
            }
        }
    }

    private func roles(for index: Int, previous: Roles, topics: inout Topics) -> Roles {
        let item = evidence[index]
        let section = sections[document.blocks[item.block].section]
        if section.addressesRegistrars { return .other }
        if item.sharers.isSuperset(of: .eitherPeer) { return .eitherPeer }
        if item.isDefining { return .other }
        if !item.maker.isEmpty { return item.isReceiving ? opposite(item.maker) : item.maker }

        // In a document of wallets and verifiers, the few clients and servers say little about the rest.
        guard overall.unknown * 2 <= overall.total else { return [] }
        let isSymmetric = overall.either > overall.client + overall.server
        var votes = neighbours(of: index)
        votes.add(item.bystander, Weight.bystander)
        // What a sentence says of its subject, the next that names the same subject says of the same party.
        if index > 0, evidence[index - 1].block == item.block, evidence[index - 1].subjectHead == item.subjectHead,
            evidence[index - 1].isReceiving == item.isReceiving
        {
            votes.add(previous, Weight.sameSubject)
        }
        votes.add(section.roles, Weight.sectionTitle)
        let topic = topics.topic(of: item.block)
        votes.add(topic.leadInParty, item.isOnParameter ? Weight.leadInOfParameter : Weight.leadIn)
        if overall.client + overall.server > 0 && !item.isOnParameter {
            votes.add(topics.subjects(in: item.block), Weight.paragraph)
        }
        if isSymmetric {
            // Where both peers run one protocol, a duty is both peers' unless everything nearby is about one.
            if votes.either > 0 || votes.client > 0 && votes.server > 0 { votes.either += Weight.symmetry }
            votes.either += Weight.symmetry / 4
        } else if overall.client > 0 || overall.server > 0 {
            addMessageDirection(of: item, in: section.message ?? topic.message, to: &votes)
        }

        if let habit = habits[UInt64(item.verb)] { votes.add(habit, Weight.verbHabit * habit.confidence) }
        for lane in 0..<4 where item.nouns[lane] != 0 {
            if let habit = habits[UInt64(~item.nouns[lane])] { votes.add(habit, Weight.nounHabit * habit.confidence) }
        }
        return votes.winner
    }

    /// The client makes requests and the server responses; each receives what the other makes.
    private func addMessageDirection(of item: RoleEvidence, in surrounding: SectionKind.Message?, to votes: inout Votes)
    {
        guard let message = item.isOnParameter ? surrounding : item.message ?? surrounding else { return }
        let sender: Roles = message == .request ? .client : .server
        let weight =
            item.isOnParameter
            ? Weight.parameterMessage : item.message != nil ? Weight.ownMessage : Weight.sectionMessage
        votes.add(item.isReceiving ? opposite(sender) : sender, weight)
    }

    /// The parties of the requirements nearby in the section, the nearer the weightier.
    private func neighbours(of index: Int) -> Votes {
        let item = evidence[index]
        var votes = Votes()
        for other in max(0, index - 6)..<min(evidence.count, index + 7) where evidence[other].source != .none {
            let neighbour = evidence[other]
            guard document.blocks[neighbour.block].section == document.blocks[item.block].section else { continue }
            let weight =
                neighbour.sentence == item.sentence
                ? Weight.sameSentence : neighbour.block == item.block ? Weight.sameParagraph : Weight.sameSection
            votes.add(neighbour.roles, weight / Float(abs(other - index)).squareRoot(), countsUnknown: true)
        }
        return votes
    }

    private func opposite(_ roles: Roles) -> Roles { roles == .client ? .server : roles == .server ? .client : roles }

    private enum Weight {
        static let parameterMessage: Float = 8
        static let leadInOfParameter: Float = 3
        static let leadIn: Float = 3
        static let sameSubject: Float = 2
        static let sameSentence: Float = 2
        static let sameParagraph: Float = 1.5
        static let sameSection: Float = 0.7
        static let bystander: Float = 1
        static let paragraph: Float = 1
        static let sectionTitle: Float = 0.5
        static let ownMessage: Float = 2
        static let sectionMessage: Float = 1.5
        static let verbHabit: Float = 2
        static let nounHabit: Float = 1
        static let symmetry: Float = 1
    }
}
