import MusterModel

/// How much a verb would overstate without the words around it.
enum Force {
    case plain
    /// "Set" and "treat" need their value.
    case assigns
    /// "Allow" and "require" need what someone is to do.
    case causes
    /// Giving up is the answer to some case, so the condition is the point: "MUST abort if the lid is open".
    case reacts
    /// A ban, a refusal or an "only" needs its condition, and also the words that narrow its object.
    case restricts

    var isRefusal: Bool { self == .restricts || self == .reacts }

    var reach: WordPicker.Reach {
        switch self {
        case .plain: .plain
        case .reacts: .selected
        case .assigns: .value
        case .causes: .action
        case .restricts: .narrowed
        }
    }
}

extension Clause {
    /// The tokens between the keyword, or a subject that follows it, and the verb.
    var beforeVerb: Range<Int> {
        let follows = form == .extraposed && !subject.isEmpty
        return (follows ? max(subject.upperBound, subjectModifier.upperBound) : keyword.upperBound) ..<? (verb ?? 0)
    }
}

extension Wording {
    /// The tokens of `beforeVerb` that are not said of the verb. The "not" of "MAY, but need not, pour" is a remark's own,
    /// while the "no" of "MUST, in no case, pour" is the verb's.
    func remark(in clause: Clause) -> Range<Int> {
        let words = clause.beforeVerb
        // "MAY or may not pour"
        if self[words.lowerBound].word == "or", self[words.lowerBound + 1].word == "may" { return words.prefix(3) }
        guard let open = words.first(where: { self[$0].mark == "," }),
            let close = phrases.lastIndex(ofMark: ",", in: words)
        else { return 0..<0 }
        let deniesVerb = self[open + 1].has(.preposition) && self[open + 2].word == "no" && close == open + 4
        return deniesVerb || close <= open + 2 ? 0..<0 : open..<close
    }
}

extension Force {
    /// Of a clause whose keyword is not negated.
    init(of clause: Clause, in wording: Wording) {
        let isLimited = clause.beforeVerb.contains {
            (wording.isNegation($0) || wording.isOnly($0)) && !wording.remark(in: clause).contains($0)
        }
        let verb = clause.verb ?? -2
        // "Choose to reject", "be able to reject"
        let inner = wording.infinitive(openedAt: wording[verb].has(.copula) ? verb + 2 : verb + 1)
        let refuses = inner.map { Self.refusals.contains(wording[$0].word) } ?? false
        self = isLimited || refuses ? .restricts : Force(ofVerb: wording[verb].word)
    }

    init(ofVerb verb: Word) {
        if Self.refusals.contains(verb) {
            self = .restricts
        } else if Self.reactions.contains(verb) {
            self = .reacts
        } else if Self.causatives.contains(verb) {
            self = .causes
        } else {
            self = Self.assignments.contains(verb) ? .assigns : .plain
        }
    }

    /// Whether a verb of refusing or giving up stands here, after any adverb.
    static func opensRefusal(_ index: Int, in wording: Wording) -> Bool {
        let verb = wording[wording.phrases.skip(.adverb, from: index, to: wording.count)].word
        return refusals.contains(verb) || reactions.contains(verb)
    }

    private static let refusals: WordSet = """
        reject rejected refuse refused discard discarded drop dropped ignore ignored block blocked deny denied avoid \
        avoided omit omitted skip skipped delete deleted remove removed
        """
    private static let reactions: WordSet = """
        fail abort aborted terminate terminated close closed stop stopped cease disable disabled
        """
    private static let causatives: WordSet = "allow permit enable require cause force instruct configure"
    private static let assignments: WordSet =
        "set treat treated consider considered interpret interpreted regard declare"
}
