import MusterModel

/// One specification as citations see it: what it is called, its ids and its text.
package struct CitedSpecification {
    package let name: String
    /// Every id that a citation can name and count for.
    let currentIDs: Set<RequirementID>
    /// For each place that quotes text without a keyword, the words around that text which say what it means.
    private(set) var surroundings: [String: [String]] = [:]
    private let lock: LockedSpecification
    private let renamedIDs: [RequirementID: RequirementID]
    private let names: [DocumentName]
    private let finder: QuoteFinder
    // Hundreds of citations have the same few targets.
    private var scopes: [Target: QuoteFinder.Scope] = [:]

    /// - Parameter otherNames: Addresses and names by which the code cites it, beside those that the lock has.
    package init(
        name: String, lock: LockedSpecification, currentIDs: [RequirementID],
        renamedIDs: [RequirementID: RequirementID] = [:], otherNames: [String] = []
    ) {
        self.name = name
        self.lock = lock
        self.currentIDs = Set(currentIDs)
        self.renamedIDs = renamedIDs
        let own = [lock.document.name, lock.source ?? lock.document.file]
        let earlier = lock.earlierVersions.flatMap { [$0.name, $0.file] }
        names = Set(own + earlier + otherNames + lock.sections.compactMap(\.file)).map(DocumentName.init)
        finder = QuoteFinder(lock)
    }

    func isMeant(by document: DocumentName) -> Bool { names.contains(where: document.isSameDocument) }

    // MARK: Ids

    /// What an id, a former id or one of the document's own marks stands for, retired or not.
    func ids(named reference: String) -> [RequirementID] {
        let text = reference.hasPrefix(name + "/") ? String(reference.dropFirst(name.count + 1)) : reference
        let id = present(RequirementID(Slug(text)))
        if currentIDs.contains(id) || lock.retired.contains(where: { $0.id == id }) { return [id] }
        return lock.requirements.filter { $0.requirement.marks.contains { $0.lowercased() == text.lowercased() } }
            .map(\.id)
    }

    /// `extract` shows the slug of the present wording, which an old id no longer equals.
    func id(ofSlug slug: String) -> RequirementID? { lock.requirements.first { $0.requirement.id.text == slug }?.id }

    /// - Parameter isAlone: It names no other specification, which the quote could be from.
    func citation(_ written: WrittenCitation, at path: String, naming ids: [RequirementID], isAlone: Bool)
        -> CodeCitation
    {
        var citation = CodeCitation(written, at: path, state: .requirement)
        citation.ids = ids
        citation.section = lock.requirements.first { ids.contains($0.id) }?.requirement.section
        let known = ids + renamedIDs.filter { ids.contains($0.value) }.keys
        // The document does not have the words of a requirement that people added.
        let canCheckQuote = isAlone && ids.allSatisfy { id in lock.requirements.contains { $0.id == id } }
        if let problem = written.problemWithKind {
            (citation.state, citation.problem, citation.ids) = (.broken, problem, [])
        } else if let retired = lock.retired.first(where: { ids.contains($0.id) }) {
            let successors = retired.successors.map(\.text).joined(separator: ", ")
            citation.state = .outdated
            citation.problem =
                "'\(retired.id)' is retired" + (successors.isEmpty ? "" : ", and now part of \(successors)")
        } else if written.quotes.contains(where: { finder.isEarlierWording(Quotation($0), of: known) }) {
            (citation.state, citation.problem) = (.outdated, "it quotes an earlier version")
        } else if canCheckQuote, let quote = written.quotes.first,
            let problem = problem(with: Quotation(quote), of: known)
        {
            (citation.state, citation.problem, citation.ids) = (.broken, problem, [])
        }
        return citation
    }

    /// Nil where the quote is of one of `ids`, or of text that is no requirement.
    private func problem(with quote: Quotation, of ids: [RequirementID]) -> String? {
        guard !quote.isEmpty else { return nil }
        let places = finder.idsAtEachPlace(of: quote)
        guard !places.contains(where: { $0.contains(where: ids.contains) }) else { return nil }
        if let other = places.first?.first, !places.contains([]) {
            return "it names '\(ids[0])', but the quote is of '\(present(other))'"
        }
        return places.isEmpty && lock.text != nil ? "\(lock.document.version) does not have the quoted text" : nil
    }

    private func present(_ id: RequirementID) -> RequirementID { renamedIDs[id] ?? id }

    // MARK: Quotes

    /// Nil for an ordinary comment that neither quotes the document nor names one of its sections.
    mutating func citation(_ written: WrittenCitation, at path: String, of target: Target) -> CodeCitation? {
        let scope = scopes[target] ?? finder.scope(of: target)
        scopes[target] = scope
        let quotes = written.quotes.map(Quotation.init).filter { !$0.isEmpty }
        let isOrdinary = written.form == .ordinary(target)
        let findings = quotes.flatMap { quote -> [QuoteFinder.Finding] in
            let staysInScope = target.document == nil
            if let finding = finder.find(quote, in: scope, staysInScope: staysInScope) { return [finding] }
            // People shorten and reword what they quote, so any sentence that they left alone counts.
            guard isOrdinary || lock.text == nil else { return [] }
            let pieces = quote.pieces.filter { $0.exactReadings.allSatisfy(QuoteFinder.isLong) }
            return pieces.compactMap { finder.find($0, in: scope, staysInScope: staysInScope) }
        }
        var citation = CodeCitation(written, at: path, state: .section)
        citation.section = scope.name ?? findings.first?.section
        let order: [CodeCitation.State] = [.outdated, .requirement, .text]
        surroundings[citation.place, default: []] += findings.flatMap(\.surroundings)
        if let problem = written.problemWithKind {
            (citation.state, citation.problem) = (.broken, problem)
        } else if let state = order.first(where: findings.map(\.state).contains) {
            var seen: Set<RequirementID> = []
            citation.state = state
            citation.ids = findings.flatMap(\.ids).map(present).filter { seen.insert($0).inserted }
            citation.problem = findings.first { $0.state == state && $0.problem != nil }?.problem
        } else if isOrdinary {
            guard scope.name != nil, target.document != nil else { return nil }
        } else if let section = target.section, scope.name == nil, quotes.isEmpty {
            (citation.state, citation.problem) = (.broken, "\(lock.document.version) has no section '\(section)'")
        } else if !quotes.isEmpty, lock.text != nil {
            (citation.state, citation.problem) = (.broken, "\(lock.document.version) does not have the quoted text")
        } else if !quotes.isEmpty {
            citation.problem = "the quote is not checked, since the lock has no text; 'muster update' adds it"
        }
        return citation
    }
}

extension WrittenCitation {
    fileprivate var problemWithKind: String? {
        let kinds = CodeCitation.Kind.allCases.map(\.rawValue)
        return unknownKind.map { "its type is '\($0)', and has to be one of \(kinds.joined(separator: ", "))" }
    }
}

extension CodeCitation {
    init(_ written: WrittenCitation, at path: String, state: State) {
        self.init(path: path, line: written.line, kind: written.kind, state: state)
        (lastLine, reason) = (written.lastLine, written.reason)
        if case .ids = written.form { namesID = true }
    }
}
