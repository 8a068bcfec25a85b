import MusterModel

/// The answers that stand for every guess in a document, whether or not a sign speaks for them.
struct Slate {
    /// Whom a rule for the protocol as a whole binds.
    let all: Bearers
    private(set) var answers: [Bearers] = []
    private let main: Bearers
    /// For each party, those that are kinds of it.
    private let kinds: [Bearers]
    private let clients, servers, senders, receivers: PartySet

    /// - Parameter isSymmetric: Both peers run one protocol.
    init(_ cast: Cast, clients: PartySet, servers: PartySet, isSymmetric: Bool) {
        (main, kinds, senders, receivers) = (cast.main, cast.kinds, cast.senders, cast.receivers)
        (self.clients, self.servers) = (clients, servers)
        var all = isSymmetric ? cast.main.union(cast.peers) : cast.main
        // A document's only client has a server, even one that it never names.
        if all.isOneSide { all.roles = .eitherPeer }
        self.all = all
        guard !cast.parties.isEmpty else { return }
        var answers = cast.parties.indices.filter { cast.main.parties.contains(PartySet(at: $0)) }.map {
            answer(for: cast.bearers(at: $0))
        }
        if cast.main.isOneSide { answers.append(Bearers(roles: Roles.eitherPeer.subtracting(cast.main.roles))) }
        for answer in answers + [all, Bearers(roles: .other)] where !self.answers.contains(answer) && !answer.isEmpty {
            self.answers.append(answer)
        }
    }

    /// The answer that a vote counts for, so that two ways to say one thing do not split it.
    func answer(for bearers: Bearers) -> Bearers {
        guard bearers.roles != .other else { return Bearers(roles: .other) }
        guard let first = bearers.parties.first else {
            return bearers.roles == .eitherPeer ? all : answers.first { $0.roles == bearers.roles } ?? bearers
        }
        let whole = bearers.parties.count == 1 ? bearers.union(kinds[first]) : bearers
        let isOfMain = !main.parties.isEmpty && whole.parties.isSuperset(of: main.parties)
        return isOfMain && (!main.isOneSide || !whole.isOneSide) ? all : whole
    }

    func kind(of answer: Bearers) -> AnswerKind {
        if answer.roles == .other { return .other }
        if answer == all { return all.parties.count == 1 && !main.isOneSide ? .party : .all }
        let sides = answer.roles.intersection(.eitherPeer)
        func isAmong(_ set: PartySet) -> Bool { !answer.parties.isEmpty && set.isSuperset(of: answer.parties) }
        if sides == .client || isAmong(clients) { return .client }
        if sides == .server || isAmong(servers) { return .server }
        if isAmong(senders) { return .sender }
        if isAmong(receivers) { return .receiver }
        return answer.roles == .intermediary ? .intermediary : .party
    }
}
