import MusterModel

/// Weighted votes on who must comply.
struct Votes {
    var client: Float = 0
    var server: Float = 0
    var either: Float = 0
    var intermediary: Float = 0
    var other: Float = 0
    /// For a party whose role nobody has stated.
    var unknown: Float = 0

    var total: Float { client + server + either + intermediary + other + unknown }

    /// From 0 towards 1 as the votes add up: one sighting is no habit.
    var confidence: Float { total / (total + 2) }

    mutating func add(_ roles: Roles, _ weight: Float, countsUnknown: Bool = false) {
        switch roles.intersection(.eitherPeer) {
        case .client: client += weight
        case .server: server += weight
        case .eitherPeer: either += weight
        default:
            if roles.contains(.intermediary) {
                intermediary += weight
            } else if !roles.isEmpty {
                other += weight
            } else if countsUnknown {
                unknown += weight
            }
        }
    }

    /// Shares `weight` out as `votes` are shared.
    mutating func add(_ votes: Votes, _ weight: Float) {
        guard votes.total > 0 else { return }
        let scale = weight / votes.total
        client += votes.client * scale
        server += votes.server * scale
        either += votes.either * scale
        intermediary += votes.intermediary * scale
        other += votes.other * scale
    }

    /// A wrong "client" takes a duty off the server's checklist, where an unassigned one would stand, so it needs a
    /// wider lead than a "server" does.
    var winner: Roles {
        let best = max(client, server, either, intermediary, other)
        guard best >= 0.25, best > unknown else { return [] }
        if best == either { return .eitherPeer }
        if best == server { return .server }
        guard best >= server * 1.5, best >= 1 || server == 0 else { return [] }
        return best == client ? .client : best == intermediary ? .intermediary : .other
    }
}
