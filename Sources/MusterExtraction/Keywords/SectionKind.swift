import MusterModel

/// What a section's title, or an enclosing section's, says about its content.
struct SectionKind {
    enum Message {
        case request, response
    }

    /// Why keywords in the section are not requirements.
    private(set) var exclusion: Exclusion.Reason?
    private(set) var listsReferences: Bool = false
    /// The section speaks to IANA, or to those who extend the protocol.
    private(set) var addressesRegistrars: Bool = false
    private(set) var message: Message?
    /// The one role that the title names.
    private(set) var roles: Roles = []

    init() {}

    init(_ section: Section, within parent: SectionKind, tagger: Tagger) {
        self = parent
        let title = Array(section.title.utf8.prefix(400))
        var tokens: [Token] = []
        tagger.tag(title, title.indices, into: &tokens)
        tokens.removeAll { $0.mark != 0 }
        let words = tokens.map(\.word)
        let isInBody = section.number?.utf8.first?.isDigit == true
        if Self.isChangeLog(words, title: title, isInBody: isInBody) { exclusion = .changeLog }
        if Self.isLicence(words, isInBody: isInBody) { exclusion = .licence }
        if section.number == nil && words == ["index"] { exclusion = .tableOfContents }
        listsReferences = words.last == "references" || words.last == "bibliography"
        if words.contains(where: { $0 == "iana" || $0 == "registry" || $0 == "registries" || $0 == "extensibility" })
            || words.first == "defining"
        {
            addressesRegistrars = true
        }
        let isRequest = words.contains("request") || words.contains("requests")
        // A server publishes its metadata as it sends a response.
        let isResponse =
            words.contains("response") || words.contains("responses")
            || (words.contains("metadata") || words.contains("discovery")) && !words.contains("client")
        if isRequest || isResponse { message = isRequest == isResponse ? nil : isRequest ? .request : .response }
        let named = tokens.reduce(into: Roles()) { $0.formUnion($1.roles) }
        if !named.isEmpty { roles = named == .client || named == .server || named == .intermediary ? named : [] }
    }

    private static func isChangeLog(_ words: [Word], title: [UInt8], isInBody: Bool) -> Bool {
        guard
            words.contains(where: {
                $0 == "changelog" || $0 == "log" || $0 == "changes" || $0 == "revisions" || $0 == "history"
            })
        else { return false }
        if words.last == "changelog" || words.suffix(2) == ["change", "log"] { return true }
        if words == ["changes"] || words == ["revisions"] { return !isInBody }
        for (first, second) in zip(words, words.dropFirst()) {
            if (first == "changes" || first == "log" || first == "changelog") && second == "since" { return true }
            let isOfDocument =
                first == "document" || first == "revision" || first == "change" || first == "draft" || first == "edit"
                || first == "version" && words.count == 2
            if isOfDocument && second == "history" && words.last == "history" { return true }
        }
        // In an appendix, "Changes from RFC 2616" is a log. In the body it can be what the document is there to say, as
        // "Changes to RFC 2616" and "Changes from HTTP/1.0" can anywhere.
        guard let changes = words.firstIndex(of: "changes"), !isInBody || !title.has("RFC", in: title.indices) else {
            return false
        }
        let rest = words[(changes + 1)...]
        if rest.isEmpty {
            return words.first == "summary" || words.first == "list" || words.first == "document"
                || words.first == "recent"
        }
        let namesVersion =
            title.has("RFC", in: title.indices) || title.has("raft", in: title.indices)
            || title.has("-0", in: title.indices) || rest.contains("previous") || rest.contains("earlier")
            || rest.contains("version")
        return namesVersion
            && (rest.first == "from" || rest.first == "between" || rest.first == "relative"
                || rest.first == "in" && !title.has("RFC", in: title.indices))
    }

    private static func isLicence(_ words: [Word], isInBody: Bool) -> Bool {
        guard let first = words.first, words.count <= 5 else { return false }
        if words.contains("copyright") && (words.count == 1 || words.contains("statement") || words.contains("notice"))
        {
            return true
        }
        if words.starts(with: ["intellectual", "property"]) { return true }
        return !isInBody && words.count == 1
            && (first == "notices" || first == "license" || first == "licence" || first == "disclaimer")
    }
}

/// The kinds of a document's sections, each worked out when it is first asked for.
struct SectionKinds {
    private let sections: [Section]
    private let tagger: Tagger
    private var known: [SectionKind?]

    init(_ sections: [Section], tagger: Tagger) {
        self.sections = sections
        self.tagger = tagger
        known = Array(repeating: nil, count: sections.count)
    }

    mutating func kind(of index: Int?) -> SectionKind {
        guard let index else { return SectionKind() }
        if let kind = known[index] { return kind }
        let kind = SectionKind(sections[index], within: kind(of: sections[index].parent), tagger: tagger)
        known[index] = kind
        return kind
    }

    /// Only for a section that was asked for.
    subscript(index: Int?) -> SectionKind { index.flatMap { known[$0] } ?? SectionKind() }
}
