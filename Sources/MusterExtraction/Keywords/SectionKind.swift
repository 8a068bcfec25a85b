import MusterModel

/// What a section's title, or an enclosing section's, says about its content.
struct SectionKind {
    enum Message {
        case request, response
    }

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
