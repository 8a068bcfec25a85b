import CStandard
import MusterModel

/// What makes it more or less likely that an answer keeps a duty off a checklist where it belongs. Most such misses are
/// not the sentence's fault: one party was taken for two, or two for one.
enum Doubt: CaseIterable {
    case always

    /// The party is guessed: the logarithm of the odds against the guess, and what it rests on.
    case oddsOfError, dissent, byMessage, bySection
    /// It is named by a pronoun or as an agent; by a general noun; with a clause that picks out some; as what "is".
    case byPronoun, byAgent, byGeneralNoun, restricted, described
    /// The answer has several parties, or no implementation.
    case several, nobody

    /// The party's name is "client" or "server", is defined, has a qualifier, or is as general as "node".
    case calledByRole, defined, qualified, general
    /// It is a writer beside a reader, or the reverse.
    case atOneEnd
    case noRole, inferredRole, roleByConduct, eitherRole, intermediary
    /// Another party has the same role; and more duties too; or has this one's noun; or is the server of this client.
    case twin, greaterTwin, namesake, opposite
    /// Of it and another party in its role, one has that by its conduct alone: an "agent" beside "the client".
    case inferredTwin
    /// How many other parties it could be, as far as roles tell.
    case rivals
    /// The logarithm of the number of its duties, and their share of all parties' duties.
    case duties, share

    /// The document has no second party.
    case alone
    /// The shares of its duties that name nobody, several parties, and somebody who is not listed as a party.
    case unnamed, shared, strangers
}

/// The doubts about one answer, each with its strength.
struct Doubts {
    private(set) var entries: [(doubt: Doubt, strength: Float)] = []

    mutating func add(_ doubt: Doubt, _ strength: Float) { if strength != 0 { entries.append((doubt, strength)) } }
    mutating func add(_ doubt: Doubt, if holds: Bool) { if holds { entries.append((doubt, 1)) } }

    /// The logarithm of the odds of a miss, as far as these go: where the party is named, and where it is guessed.
    var weights: SIMD2<Float> { entries.reduce(.zero) { $0 + FittedWeights.weights(of: $1.doubt) * $1.strength } }

    static func logOdds(_ chance: Float) -> Float { logf((chance + 0.005) / (1.005 - chance)) }
}

extension Census {
    func doubts(aboutPartyAt place: Int) -> Doubts {
        let party = parties[place]
        let others = parties.indices.filter { $0 != place && parties[$0].roles != .other }
        let alike = others.filter { parties[$0].roles == party.roles }
        let twins = alike.filter { parties[$0].hasRoleByConduct == party.hasRoleByConduct }
        let opposites = others.count { party.hasPlainRole && parties[$0].hasPlainRole && !alike.contains($0) }
        var doubts = Doubts()
        doubts.add(.calledByRole, if: party.isCalledByRole)
        doubts.add(.defined, if: party.isDefined)
        doubts.add(.qualified, if: party.keys[0].qualifier != nil)
        doubts.add(.general, if: party.isGeneral)
        doubts.add(.noRole, if: party.roles.isEmpty)
        doubts.add(party.hasRoleByConduct ? .roleByConduct : .inferredRole, if: party.hasInferredRole)
        doubts.add(.eitherRole, if: party.roles == .eitherPeer)
        doubts.add(.intermediary, if: party.roles == .intermediary)
        doubts.add(.twin, if: !twins.isEmpty)
        doubts.add(.greaterTwin, if: twins.contains { $0 < place })
        doubts.add(.inferredTwin, if: twins.count < alike.count)
        doubts.add(.namesake, if: others.contains { parties[$0].keys[0].noun == party.keys[0].noun })
        doubts.add(.opposite, if: opposites > 0)
        doubts.add(.rivals, Float(min(3, others.count - opposites)))
        doubts.add(.duties, logf(1 + max(0, party.ownDuties)))
        doubts.add(.share, party.duties / max(1, parties.reduce(0) { $0 + $1.duties }))
        doubts.add(.atOneEnd, if: party.end != nil && others.contains { parties[$0].end == party.end?.opposite })
        return doubts
    }
}
