import MusterCodecs
import MusterModel

extension JSONWriter {
    /// The member `citations`.
    mutating func citations(_ citations: [CodeCitation]) {
        array("citations", citations) { writer, citation in writer.object(.inline) { $0.members(of: citation) } }
    }

    mutating func members(of citation: CodeCitation) {
        member("path", citation.path)
        member("line", citation.line)
        member("kind", citation.kind.rawValue)
        member("state", citation.state.rawValue)
        member("ids", citation.ids.map(\.text))
        member("section", citation.section)
        member("reason", citation.reason)
        member("problem", citation.problem)
        member("link", citation.link)
    }
}
