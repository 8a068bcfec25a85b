import MusterModel

/// The votes that come from parties that are named in the sentence, above it or around it.
extension Guesser {
    /// The parties of the duties nearby, the nearer the weightier; those that act in the prose before it; and that of the title.
    mutating func addSurroundings(of item: Evidence, at index: Int, to votes: inout Votes) {
        let section = blocks[item.block].section
        var neighbours = Tally()
        for other in max(0, index - 6)..<min(evidence.count, index + 7) where other != index {
            guard let meaning = named[other] else { continue }
            let nearness = 1 / Float(abs(other - index)).squareRoot()
            guard blocks[evidence[other].block].section == section else {
                votes.add(meaning.bearers, .otherSection, times: nearness / 3)
                continue
            }
            votes.hasNeighbour = true
            if evidence[other].block == item.block {
                let inParagraph: Sign = other < index ? .earlierInParagraph : .laterInParagraph
                let sign = evidence[other].sentence == item.sentence ? .sameSentence : inParagraph
                votes.add(meaning.bearers, sign, times: nearness * nearness)
            }
            let side = evidence[other].side
            // Whoever is told to check a message need not be the one who fills it in.
            let isOtherEnd = item.side != nil && side == item.side?.opposite
            neighbours.add(meaning.bearers, (isOtherEnd ? 0.4 : 1) * nearness)
            if item.side != nil, side == item.side {
                votes.add(meaning.bearers, .neighbourAtSameEnd, times: nearness)
            }
        }
        votes.add(neighbours, .neighbour, times: neighbours.confidence)
        // The prose is not worth the tagging where both peers run one protocol, or where the clause tells its message.
        if !isSymmetric, cast.parties.count > 1, !item.namesOwnMessage {
            let actors = prose.actors(before: item.sentence.lowerBound, in: item.block)
            if let latest = actors.latest { votes.add(latest, .latestActor) }
            if let first = actors.first {
                votes.add(item.side == .receiver ? counterpart(of: first, votes) : first, .firstActor)
            }
        }
        let title = topics.title(of: section)
        // A section on the server lists what it is sent as often as what it sends.
        if let party = title.party, !item.isOnParameter || title.sign == .ownSection { votes.add(party, title.sign) }
    }

    func addHints(of item: Evidence, to votes: inout Votes) {
        var sharers = Bearers()
        var hasBystander = false
        for hint in item.hints {
            let bearers = cast.meaning(of: hint.name).bearers
            switch hint.kind {
            case .sharer: sharers = sharers.union(bearers)
            case .host: votes.add(bearers, .host)
            case .describer: votes.add(bearers, .describer)
            case .passiveSubject: votes.add(bearers, .passiveSubject)
            case .sender: votes.add(item.side == .receiver ? counterpart(of: bearers, votes) : bearers, .statedEnd)
            case .receiver: if item.side == .receiver { votes.add(bearers, .statedEnd) }
            case .recipient: votes.add(bearers, .recipient)
            case .bystander:
                if !hasBystander { votes.add(bearers, .bystander) }
                hasBystander = true
            }
        }
        if item.isOfBothMessages { sharers = favourite(.client, votes).union(favourite(.server, votes)) }
        if sharers.parties.count > 1 { votes.add(sharers, .sharers) }
    }

    func addLeadIn(of item: Evidence, _ introduction: Topics.Introduction, to votes: inout Votes) {
        if let party = item.leadInParty.flatMap(cast.bearers(ofKnown:)), !item.isOnParameter {
            votes.add(party, .leadIn)
        } else if let party = introduction.party {
            // The parameters that one party sends are for the other to check.
            let isOthers = item.isOnParameter && item.side == .receiver
            votes.add(isOthers ? counterpart(of: party, votes) : party, .introduction)
        }
    }

}
