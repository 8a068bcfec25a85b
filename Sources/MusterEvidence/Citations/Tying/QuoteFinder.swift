import MusterModel

/// Finds sections and quotes in one specification, as it is and as it was.
struct QuoteFinder {
    struct Finding {
        var state: CodeCitation.State
        var ids: [RequirementID] = []
        /// The section that has the text.
        var section: String?
        var problem: String?
        /// Of text without a keyword: its lead-ins, and the rest of a requirement that it is a part of.
        var surroundings: [String] = []
    }

    /// The part of the document that a target names.
    struct Scope {
        /// The section's number or title today. Nil where none is named, or there is no such section.
        var name: String?
        /// As it may stand in the earlier text.
        var earlierNames: [String] = []
        /// Where to look, narrowest first: the section's own text, then its subsections too.
        var stretches: [[Range<Int>]] = []
        /// The text of the file that it names, where the specification is a folder. Another file is another document.
        var file: [Range<Int>]?
    }

    private let lock: LockedSpecification
    private let current: QuotableText
    private let earlier: QuotableText
    /// The sections by each anchor that can reach them, in lower case and without punctuation but a number's.
    private var sectionsByAnchor: [String: [Int]] = [:]

    /// Fewer letters than this could stand anywhere by chance, so they count only in the section that is named.
    private static let shortestWithoutSection: Int = 20

    init(_ lock: LockedSpecification) {
        self.lock = lock
        let (paragraphs, leadIns) = lock.paragraphsAndLeadIns
        current = QuotableText(paragraphs, leadIns: leadIns)
        // A project that had no code at the time of an update still has its requirements' earlier wordings.
        let revised = (lock.requirements + lock.retired).flatMap { locked in
            locked.revisions.compactMap(\.before).map { LockedRequirement(id: locked.id, requirement: $0) }
        }
        earlier = QuotableText(
            lock.earlierVersions.flatMap(\.paragraphs) + QuotableParagraph.sentences(of: revised + lock.retired))
        for (index, section) in lock.sections.enumerated() {
            let titles = [section.title, section.number.map { $0 + section.title }, section.anchor]
            let anchors = titles.compactMap { $0.map(Self.squashed) } + [section.number?.uppercased()].compactMap { $0 }
            for anchor in Set(anchors) { sectionsByAnchor[anchor, default: []].append(index) }
        }
    }

    private static func squashed(_ text: String) -> String {
        String(decoding: text.utf8.filter { $0.isLetterOrDigit || $0 >= 0x80 }.map(\.lowercasedLetter), as: UTF8.self)
    }

    // MARK: Sections

    func scope(of target: Target) -> Scope {
        let document = target.document.map(DocumentName.init)
        let inFile = lock.sections.map { section in
            document.flatMap { name in section.file.map { name.isSameDocument(as: DocumentName($0)) } } == true
        }
        let namesFile = inFile.contains(true)
        var scope = Scope()
        if let written = target.section {
            // The address of an earlier version has that version's numbers.
            let isCurrent = [lock.document.name, lock.document.file].contains {
                DocumentName($0).text == document?.text
            }
            let version = lock.earlierVersions.last { version in
                !isCurrent && [version.name, version.file].contains { DocumentName($0).text == document?.text }
            }
            let named = sections(at: version?.renumbered[written] ?? written).filter { !namesFile || inFile[$0] }
            scope.name = named.first.map { lock.sections[$0].name }
            let renumberings = lock.earlierVersions.flatMap(\.renumbered)
            scope.earlierNames =
                [written, scope.name].compactMap { $0 } + renumberings.filter { $0.value == scope.name }.map(\.key)
            // A file's name says nothing of its version, so the number may be one from before an update.
            let moved = version == nil ? renumberings.filter { $0.key == written }.map(\.value) : []
            scope.stretches = stretches(of: named) + moved.reversed().flatMap { stretches(of: sections(at: $0)) }
        }
        if namesFile {
            scope.file = current.stretches { $0.sectionIndex.map { inFile[$0] } == true }
            if scope.name == nil { scope.stretches = [scope.file ?? []] }
        }
        return scope
    }

    /// The sections' own text, and then that with their subsections.
    private func stretches(of sections: [Int]) -> [[Range<Int>]] {
        guard let name = sections.first.map({ lock.sections[$0].name }) else { return [] }
        let within = lock.sections.indices.map { lock.sections.lineage(of: $0).contains(where: sections.contains) }
        // A requirement that a lock from release 0.1.0 holds has no place in the tree.
        return [
            current.stretches { $0.sectionIndex.map(sections.contains) ?? ($0.section == name) },
            current.stretches { $0.sectionIndex.map { within[$0] } ?? $0.section.hasPrefix(name + ".") },
        ]
    }

    private func sections(at anchor: String) -> [Int] {
        if let numbered = sectionsByAnchor[anchor.uppercased()] { return numbered }
        guard anchor.utf8.contains(where: \.isLetter) else { return [] }
        // xml2rfc puts "name-" before a title, Duvet allows "section-", and GitHub counts the headings that recur.
        let title =
            ["name-", "section-"].first(where: anchor.hasPrefix).map { String(anchor.dropFirst($0.count)) } ?? anchor
        if let titled = sectionsByAnchor[Self.squashed(anchor)] ?? sectionsByAnchor[Self.squashed(title)] {
            return titled
        }
        guard let hyphen = title.lastIndex(of: "-"), Int(title[hyphen...].dropFirst()) != nil else { return [] }
        return sectionsByAnchor[Self.squashed(String(title[..<hyphen]))] ?? []
    }

    // MARK: Quotes

    /// Nil where no version has it. An earlier wording comes before a tolerant reading, which could hide the change.
    ///
    /// - Parameter staysInScope: Text from another section does not count.
    func find(_ quote: Quotation, in scope: Scope, staysInScope: Bool = false) -> Finding? {
        let exact = quote.exactReadings
        if let finding = find(quote, as: exact, in: scope.stretches) { return finding }
        let anywhere = staysInScope ? nil : findEarlier(exact.filter(Self.isLong), in: earlier.whole)
        let old = findEarlier(exact, in: earlier.stretches { scope.earlierNames.contains($0.section) }) ?? anywhere
        let elsewhere = staysInScope ? nil : findElsewhere(quote, as: exact, than: scope)
        // Unless the ids agree, the cited sentence went, and what is left is its twin in another section.
        let namesSection = !scope.earlierNames.isEmpty
        if let elsewhere, !namesSection || old.map({ Set($0.ids) == Set(elsewhere.ids) }) != false { return elsewhere }
        if let old { return old }
        let tolerant = quote.tolerantReadings
        if let finding = find(quote, as: tolerant, in: scope.stretches) { return finding }
        guard !staysInScope else { return nil }
        return findElsewhere(quote, as: tolerant, than: scope) ?? findInBoth(quote.pieces, tolerant, in: scope)
    }

    /// Whether `quote` is an earlier wording of one of `ids`, and not today's.
    func isEarlierWording(_ quote: Quotation, of ids: [RequirementID]) -> Bool {
        func has(_ text: QuotableText) -> Bool {
            let stretches = text.stretches { $0.keywords.contains { ids.contains($0.id) } }
            return !text.matches(of: quote.exactReadings, in: stretches).isEmpty
        }
        return has(earlier) && !has(current)
    }

    /// The requirements at each place that has the quote, or failing that one of its sentences.
    func idsAtEachPlace(of quote: Quotation) -> [[RequirementID]] {
        func places(_ quote: Quotation) -> [[RequirementID]] {
            current.matches(of: quote.exactReadings + quote.tolerantReadings, in: current.whole).map(current.ids)
        }
        let whole = places(quote)
        return whole.isEmpty ? quote.pieces.flatMap(places) : whole
    }

    static func isLong(_ reading: Quotation.Reading) -> Bool { reading.count >= shortestWithoutSection }

    private func find(_ quote: Quotation, as readings: [Quotation.Reading], in tiers: [[Range<Int>]]) -> Finding? {
        for stretches in tiers {
            var matches = current.matches(of: readings, in: stretches)
            if Set(matches.map(current.ids)).count > 1 {
                // "The server MUST stop" is not the end of "If it boils, the server MUST stop".
                let alike = matches.filter { current.opensWithCapital($0) == quote.opensWithCapital }
                if !alike.isEmpty { matches = alike }
            }
            guard let first = matches.first else { continue }
            let (ids, section) = (current.ids(in: first), current.paragraph(of: first).section)
            guard matches.allSatisfy({ current.ids(in: $0) == ids }) else {
                let problem = "the quote stands in more than one place, so it counts for no requirement; quote more"
                return Finding(state: .text, problem: problem)
            }
            return Finding(
                state: ids.isEmpty ? .text : .requirement, ids: ids, section: section,
                surroundings: ids.isEmpty ? current.surroundings(of: first) : [])
        }
        return nil
    }

    private func findElsewhere(_ quote: Quotation, as readings: [Quotation.Reading], than scope: Scope) -> Finding? {
        let whole = scope.file ?? current.whole
        guard var finding = find(quote, as: readings.filter(Self.isLong), in: [whole]) else { return nil }
        if let named = scope.name, let section = finding.section {
            finding.problem = "it names section \(named), but the quote is in section \(section)"
        }
        return finding
    }

    private func findEarlier(_ readings: [Quotation.Reading], in stretches: [Range<Int>]) -> Finding? {
        let matches = earlier.matches(of: readings, in: stretches)
        guard !matches.isEmpty else { return nil }
        // The same sentence can be kept from several versions, and once for each of its keywords.
        let byText = Dictionary(grouping: matches) { earlier.paragraph(of: $0).section }
        let sets = Set(byText.values.map { Set($0.flatMap(earlier.ids)) })
        let ids = sets.count == 1 ? sets.joined().sorted() : []
        return Finding(state: .outdated, ids: ids, problem: "it quotes an earlier version")
    }

    /// The lock keeps only the paragraphs that changed, so a longer quote is part old and part today's.
    private func findInBoth(_ pieces: [Quotation], _ whole: [Quotation.Reading], in scope: Scope) -> Finding? {
        if let old = findEarlier(whole.filter(Self.isLong), in: earlier.whole) { return old }
        guard pieces.count > 1 else { return nil }
        let findings = pieces.filter { $0.exactReadings.allSatisfy(Self.isLong) }.map { find($0, in: scope) }
        guard !findings.contains(where: { $0 == nil }),
            var old = findings.first(where: { $0?.state == .outdated }) ?? nil
        else { return nil }
        old.ids = findings.flatMap { $0?.ids ?? [] }
        return old
    }
}
