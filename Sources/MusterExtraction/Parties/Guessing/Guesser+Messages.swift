import MusterModel

/// The votes that come from a message: who sends it, and who is at its other end.
extension Guesser {
    /// The nearest message decides: the one that the clause puts something in, its subject, that of its list, and that
    /// of its section.
    func addMessages(
        of item: Evidence, _ introduction: Topics.Introduction, _ title: Topics.Title, to votes: inout Votes
    ) {
        let side = item.side ?? .sender
        let strength: Float = item.side == nil ? 0.5 : 1
        if add(item.carrier, side, as: .carrier, times: strength, to: &votes) { return }
        let own = item.nouns.filter(\.namesMessage)
        let hasOwn =
            (!item.isOnParameter || item.subjectHead == "response")
            && add(own, side, as: .ownMessage, times: strength, to: &votes)
        for noun in item.nouns where !noun.namesMessage || !hasOwn {
            _ = add([noun], side, as: .sameNoun, times: strength, to: &votes)
            if let users = messages[noun]?.users { votes.add(users, .sameUser, times: users.confidence) }
        }
        var surrounding = [title.nouns]
        let isTitled = title.nouns.contains(where: \.isRequestOrResponse)
        if let listed = introduction.nouns.first, !isTitled || introduction.isExplicit {
            // Where the list's message is not the section's, each gets half.
            let differs =
                isTitled && !title.nouns.contains { $0.isRequestOrResponse && $0.isRequest == listed.isRequest }
            surrounding = differs ? [title.nouns, [listed]] : [[listed]]
        }
        let isOnContent = title.isMessage && item.side == .sender && !hasOwn
        let sign: Sign = item.isOnParameter ? .parameterOfMessage : isOnContent ? .contentOfMessage : .sectionsMessage
        let share = strength / Float(surrounding.count) / (hasOwn ? 2 : 1)
        for nouns in surrounding {
            _ = add(nouns, title.side == .receiver ? .receiver : side, as: sign, times: share, to: &votes)
        }
        // Parameters that belong to no response, and that no party is said to send, are mostly a request's.
        if introduction.listsParameters, !isTitled, title.sign != .ownSection {
            _ = add([.request], side, as: .parameterList, times: share, to: &votes)
        }
    }

    /// Votes for whoever is at that end of the message that the nouns name.
    /// - Returns: Whether anything is known of it.
    func add(
        _ nouns: [MessageNoun], _ side: WordUse.Side, as sign: Sign, times strength: Float, to votes: inout Votes
    ) -> Bool {
        let (isRequest, isResponse) = (nouns.contains(where: \.isRequest), nouns.contains(where: \.isResponse))
        let hasSides = !clients.isEmpty && !servers.isEmpty || !cast.leading.isDisjoint(with: clients.union(servers))
        if hasSides, isRequest || isResponse {
            // In "the response to a request", the first is the message.
            let first = nouns.first(where: \.isRequestOrResponse)
            let isClients = (first?.isRequest == true) == (side == .sender)
            let isAmbiguous = isRequest && isResponse || cast.serversSendRequests
            votes.hasMessage = true
            votes.add(
                favourite(isClients ? .client : .server, votes), sign, times: isAmbiguous ? strength * 0.4 : strength)
            return true
        }
        guard let sign = sign.forLearntMessage else { return false }
        var ends = Tally()
        for noun in nouns {
            guard let handlers = messages[noun] else { continue }
            let (same, opposite) =
                side == .sender ? (handlers.senders, handlers.receivers) : (handlers.receivers, handlers.senders)
            for entry in same.entries { ends.add(entry.bearers, entry.weight) }
            for entry in opposite.entries { ends.add(counterpart(of: entry.bearers, votes), entry.weight) }
        }
        guard let end = ends.leader() else { return false }
        // A noun that both ends send as often tells nothing.
        let margin = max(0, 2 * ends.weight(within: end) / ends.total - 1)
        votes.add(end, sign, times: strength * ends.confidence * margin)
        return true
    }

    /// Of the parties in a role, the one that the signs so far favour. A document can have a role and no party for it.
    func favourite(_ role: Roles, _ votes: Votes) -> Bearers {
        let members = role == .client ? clients : servers
        let leading = members.intersection(cast.leading)
        let isMember = { (bearers: Bearers) in bearers.parties.count == 1 && members.isSuperset(of: bearers.parties) }
        if leading.count > 1 || role == .server && !cast.having(.server).isEmpty,
            let favourite = votes.tally.leader(where: isMember)
        {
            return favourite
        }
        if let first = leading.first { return cast.bearers(at: first) }
        // Beside a leading client, a leading party with no role is at the other end.
        let unplaced = cast.leading.subtracting(cast.having([.client, .server, .intermediary])).subtracting(
            clients.union(servers))
        return (unplaced.first ?? members.first).map(cast.bearers(at:)) ?? Bearers(roles: role)
    }

    /// Who is at the other end of a party's messages.
    func counterpart(of bearers: Bearers, _ votes: Votes) -> Bearers {
        if bearers.roles == .client { return favourite(.server, votes) }
        if bearers.roles == .server { return favourite(.client, votes) }
        let others = cast.leading.subtracting(bearers.parties)
        guard bearers.parties.count == 1, let first = others.first else { return bearers }
        return votes.tally.leader { $0.parties.count == 1 && others.isSuperset(of: $0.parties) }
            ?? cast.bearers(at: first)
    }
}
