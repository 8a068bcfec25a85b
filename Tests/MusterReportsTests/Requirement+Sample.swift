import Foundation
import MusterModel

extension Requirement {
    /// A requirement from a sentence that marks its keyword: "A server «MUST» reply."
    static func sample(
        _ marked: String, id: String = "server-reply", section: String = "1", title: String = "Replies",
        roles: Roles = .server, term: String? = nil, items: [String] = [], context: String? = nil
    ) -> Requirement {
        let parts = marked.components(separatedBy: CharacterSet(charactersIn: "«»"))
        return Requirement(
            id: Slug(id), section: section, sectionTitle: title, keyword: Keyword(rawValue: parts[1]) ?? .must,
            sentence: parts.joined(), keywordOffset: parts[0].unicodeScalars.count, clause: parts.joined(),
            roles: roles, term: term, items: items, context: context)
    }
}

extension [UInt8] {
    var text: String { String(decoding: self, as: UTF8.self) }
}
