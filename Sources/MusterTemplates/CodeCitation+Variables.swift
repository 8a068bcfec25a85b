import Mustache
import MusterModel

extension CodeCitation.Kind {
    /// What a citation of this kind says of its requirement.
    package var label: String {
        switch self {
        case .implementation: "implemented"
        case .test: "tested"
        case .exception: "excepted"
        case .todo: "to do"
        case .implication: "implied"
        }
    }
}

extension CodeCitation {
    /// Its kind, or what is wrong with it.
    package var label: String { isSound ? kind.label : state.rawValue }

    package var variables: TemplateValue {
        [
            "location": place, "link": link, "markdownLink": link.map(Markdown.destination),
            "label": label.capitalizingFirstLetter, "kind": kind.rawValue, "state": state.rawValue, "sound": isSound,
            "ids": ids.map(\.text), "section": section, "reason": reason, "problem": problem,
        ]
    }
}

extension Markdown {
    /// `address`, safe between the parentheses of a link, also in a table.
    fileprivate static func destination(_ address: String) -> String {
        address.map { ["(": "%28", ")": "%29", "|": "%7C", "`": "%60"][$0] ?? String($0) }.joined()
    }
}
