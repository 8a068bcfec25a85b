import CStandard
import MusterModel

/// The votes of the signs and the cues on one requirement.
struct Votes {
    /// The likeliest answer.
    struct Outcome {
        var bearers: Bearers
        var kind: AnswerKind
        /// The weightiest that speaks for it; nil where only cues do.
        var sign: Sign?
        /// The chance that the duty belongs on a checklist that this answer would keep it off.
        var risk: Float
    }

    private(set) var tally = Tally()
    /// A request or a response has been weighed.
    var hasMessage: Bool = false
    /// A duty nearby in the section names its party.
    var hasNeighbour: Bool = false
    /// Every vote, where they are kept for fitting the weights.
    private(set) var record: (signs: [(answer: Bearers, sign: Sign, strength: Float)], cues: [Cue])?
    /// The weightiest sign for each entry of the tally.
    private var strongest: [(sign: Sign, weight: Float)] = []
    private var leanings = Leanings()
    private let slate: Slate

    init(_ slate: Slate, keepsRecord: Bool = false) {
        self.slate = slate
        strongest.reserveCapacity(4)
        if keepsRecord { record = ([], []) }
    }

    /// A party with few duties of its own gets about a third of a sign's weight, unless the sign names it outright: it is
    /// spoken of more often than it is bound.
    mutating func add(_ bearers: Bearers, _ sign: Sign, times strength: Float = 1) {
        guard !bearers.isEmpty, strength > 0 else { return }
        let answer = slate.answer(for: bearers)
        let isMinor = !answer.parties.isEmpty && answer.parties.isDisjoint(with: slate.all.parties)
        let share = strength * (isMinor && sign != .leadIn && sign != .ownSection ? 0.3 : 1)
        record?.signs.append((answer, sign, share))
        let weights = FittedWeights.weights(of: sign)
        let weight = (answer == slate.all ? weights.all : weights.one) * share
        guard let place = tally.add(answer, weight) else { return }
        if place == strongest.count { strongest.append((sign, 0)) }
        let telling = weight * sign.worthAsReason
        if telling > strongest[place].weight { strongest[place] = (sign, telling) }
    }

    /// Shares the sign's weight out as `shares` are shared.
    mutating func add(_ shares: Tally, _ sign: Sign, times strength: Float = 1) {
        for entry in shares.entries { add(entry.bearers, sign, times: strength * entry.weight / shares.total) }
    }

    mutating func add(_ cues: some Sequence<Cue>) {
        record?.cues += cues
        leanings.add(cues)
    }

    mutating func add(_ cue: Cue) { add(CollectionOfOne(cue)) }

    /// Those of the slate, and any other that has a vote.
    var answers: [Bearers] { slate.answers + tally.entries.lazy.map(\.bearers).filter { !slate.answers.contains($0) } }

    /// The difference between two answers' sums is the logarithm of the odds between them.
    /// - Parameter preference: How many times likelier than one party an answer for all, or for none, has to be.
    func outcome(preferringOneParty preference: Float) -> Outcome? {
        var odds = Tally()
        var best: (answer: Bearers, kind: AnswerKind, odds: Float)?
        for answer in answers {
            let kind = slate.kind(of: answer)
            let own = expf(min(tally.weight(of: answer) + leanings[kind], 60))
            odds.add(answer, own)
            let ranked = kind == .all || kind == .other ? own / preference : own
            if ranked > best?.odds ?? 0 { best = (answer, kind, ranked) }
        }
        guard let best else { return nil }
        let harmless = odds.weight(within: best.answer.union(Bearers(roles: .other)))
        let reason = tally.entries.firstIndex { $0.bearers == best.answer }.map { strongest[$0] }
        // The cues are many and slight, so they are the reason only where no sign is to speak of.
        let isByCues =
            best.kind != .all && reason?.weight ?? 0 < (leanings[best.kind] - rivalsLeaning(than: best.kind)) / 20
        return Outcome(
            bearers: best.answer, kind: best.kind, sign: isByCues ? nil : reason?.sign,
            risk: max(0, 1 - harmless / odds.total))
    }

    private func rivalsLeaning(than kind: AnswerKind) -> Float {
        slate.answers.lazy.map(slate.kind).filter { $0 != kind }.map { leanings[$0] }.max() ?? .infinity
    }
}
