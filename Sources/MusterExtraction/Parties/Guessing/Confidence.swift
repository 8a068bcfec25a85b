import MusterModel

/// Decides whether an answer that no rule has put in doubt is safe enough to keep its duty off other checklists.
struct Confidence {
    /// What counts of a clause that names its party.
    struct ClauseTraits {
        var hasGeneralNoun, hasRestrictedSubject, hasVerb: Bool
    }

    private let ofDocument: Doubts
    private let ofParties: [Doubts]
    private let weightsOfDocument: SIMD2<Float>
    private let weightsOfParties: [SIMD2<Float>]
    private let partyCount: Int
    private let hasServer: Bool
    /// The weights say nothing of a text with a handful of duties, nor of a party that the user has named.
    private let trusted: PartySet
    private let isShort: Bool

    init(_ census: Census, named: [Cast.Meaning?], evidence: [Evidence]) {
        var doubts = Doubts()
        let count = Float(max(1, named.count))
        doubts.add(.always, 1)
        doubts.add(.alone, if: census.parties.count < 2)
        doubts.add(.unnamed, Float(named.count { $0 == nil }) / count)
        doubts.add(.shared, Float(named.count { $0?.isShared == true }) / count)
        let strangers = named.indices.count {
            evidence[$0].party?.standing == .sure && named[$0]?.bearers.parties.isEmpty != false
        }
        doubts.add(.strangers, 3 * Float(strangers) / count)
        (ofDocument, weightsOfDocument) = (doubts, doubts.weights)
        partyCount = census.parties.count { $0.roles != .other }
        hasServer = census.parties.contains { $0.roles.contains(.server) }
        ofParties = census.parties.indices.map(census.doubts)
        weightsOfParties = ofParties.map(\.weights)
        isShort = census.isShort
        trusted = census.parties.indices.reduce(into: []) { trusted, place in
            if census.isShort || census.parties[place].isUsers { trusted.insert(PartySet(at: place)) }
        }
    }

    func isSafe(_ answer: Attribution, on clause: ClauseTraits) -> Bool {
        if trusted.isSuperset(of: answer.bearers.parties) {
            guard let risk = answer.risk else { return true }
            guard answer.basis.isStatedByText, risk < Self.greatestUnweighedRisk, !answer.meetsDissent else {
                return false
            }
            // In a long text, a guess at a role that has no party has to meet the bound as well.
            if isShort || !answer.bearers.parties.isEmpty { return true }
        }
        var weights = weightsOfDocument + (soleParty(of: answer).map { weightsOfParties[$0] } ?? .zero)
        forEachDoubt(about: answer, on: clause) { weights += FittedWeights.weights(of: $0) * $1 }
        return weights[answer.risk == nil ? 0 : 1] < Doubts.logOdds(tolerance(for: answer))
    }

    /// The chance of a miss that is borne. A row in doubt lengthens every other checklist, so more is borne among many.
    private func tolerance(for answer: Attribution) -> Float {
        let (roles, others) = (answer.bearers.roles, partyCount - answer.bearers.parties.count)
        guard answer.risk != nil else { return others > 2 ? 0.15 : 0.06 }
        // A guess at the only party shortens no other party's checklist, and there may be one that was not found.
        if others == 0, partyCount == 1 { return 0.02 }
        // The server's checklist is the one that users most often hand on.
        let leavesOutServer = hasServer && !roles.isEmpty && !roles.contains(.server)
        return others > 2 && !leavesOutServer ? 0.1 : 0.035
    }

    private static let greatestUnweighedRisk: Float = 0.5

    /// All that `isSafe` weighs.
    func doubts(about answer: Attribution, on clause: ClauseTraits) -> Doubts {
        var doubts = ofDocument
        for entry in soleParty(of: answer).map({ ofParties[$0].entries }) ?? [] {
            doubts.add(entry.doubt, entry.strength)
        }
        forEachDoubt(about: answer, on: clause) { doubts.add($0, $1) }
        return doubts
    }

    private func soleParty(of answer: Attribution) -> Int? {
        answer.bearers.parties.count == 1 ? answer.bearers.parties.first : nil
    }

    private func forEachDoubt(
        about answer: Attribution, on clause: ClauseTraits, _ body: (Doubt, Float) -> Void
    ) {
        func add(_ doubt: Doubt, if holds: Bool) { if holds { body(doubt, 1) } }
        add(.several, if: answer.bearers.parties.count > 1)
        add(.nobody, if: answer.bearers.roles == .other)
        if let risk = answer.risk {
            body(.oddsOfError, Doubts.logOdds(risk))
            add(.dissent, if: answer.meetsDissent)
            add(.byMessage, if: answer.basis == .message)
            add(.bySection, if: answer.basis == .section)
        } else {
            add(.byPronoun, if: answer.basis == .pronoun)
            add(.byAgent, if: answer.basis == .agent)
            add(.byGeneralNoun, if: clause.hasGeneralNoun)
            add(.restricted, if: clause.hasRestrictedSubject)
            add(.described, if: !clause.hasVerb)
        }
    }
}

extension PartyBasis {
    /// The text ties the duty to its party, where the others only put the two near each other.
    fileprivate var isStatedByText: Bool { self != .neighbours && self != .wording && self != .commonest }
}
