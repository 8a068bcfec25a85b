import MusterCodecs
import MusterModel

/// A requirement as the lock holds it. One from version 1 has no `sectionParents`, and a single `context` of unknown
/// kind. It keeps that form until its document is read again, so that nobody takes what it lacks for a change.
enum StoredRequirement {
    static func read(_ value: JSONValue) throws(Diagnostic) -> Requirement {
        func string(_ key: String) throws(Diagnostic) -> String { try value.required(key).string() }
        let heading = Heading(
            number: try string("section"), title: try string("sectionTitle"),
            parents: try value.strings("sectionParents"),
            index: try value["sectionIndex"]?.int())
        var requirement = Requirement(
            id: Slug(try value.requirementID(string("slug")).text), heading: heading,
            line: try value.required("line").int(), keyword: try value.required("keyword").choice(),
            text: try text(value, "sentence"), keywordOffset: try value.required("keywordOffset").int(),
            clause: try string("clause"), actor: try value["actor"]?.string(),
            roles: try value.required("roles").roles(),
            term: try value["term"]?.string(), list: try list(value), contextParts: try context(value))
        (requirement.file, requirement.marks) = (try value["file"]?.string(), try value.strings("marks"))
        requirement.parties = try value.strings("parties")
        requirement.isCertain = try value["certain"]?.bool() ?? true
        requirement.isInformal = try value["informal"]?.bool() ?? false
        return requirement
    }

    private static func context(_ value: JSONValue) throws(Diagnostic) -> [ContextPart] {
        guard value["sectionParents"] != nil else {
            return [ContextPart(.unknown, SpannedText(try value["context"]?.string() ?? ""))]
        }
        return try value.list("context") { part throws(Diagnostic) in
            ContextPart(try part.required("kind").choice(), try text(part, "text"))
        }
    }

    private static func list(_ value: JSONValue) throws(Diagnostic) -> [ListItem] {
        var deepestAllowed = 0
        return try value.list("items") { item throws(Diagnostic) in
            if case .string(let plain) = item.content { return ListItem(SpannedText(plain)) }
            let depth = try item.required("depth").int()
            guard (0...deepestAllowed).contains(depth) else {
                throw item.error("an item of depth \(depth) has no parent")
            }
            deepestAllowed = depth + 1
            return ListItem(try text(item, "text"), depth: depth)
        }
    }

    /// The string under `key`, with the `spans` beside it.
    static func text(_ value: JSONValue, _ key: String) throws(Diagnostic) -> SpannedText {
        let plain = try value.required(key).string()
        let spans = try value.list("spans") { span throws(Diagnostic) in
            let (start, end) = (try span.required("start").int(), try span.required("end").int())
            guard start >= 0, start <= end, end <= plain.utf8.count else {
                throw span.error("a span lies outside its text")
            }
            return Span(try kind(of: span), start..<end)
        }
        return SpannedText(plain, spans: spans)
    }

    private static func kind(of span: JSONValue) throws(Diagnostic) -> Span.Kind {
        switch try span.required("kind").string() {
        case "code": .code
        case "superscript": .superscript
        case "reference": .reference(target: try span.required("target").string())
        case "struck-out": .struckOut(try span.required("text").string())
        case let other: throw span.error("there is no span of the kind '\(other)'")
        }
    }

    // MARK: Writing

    static func write(_ requirement: Requirement, to writer: inout JSONWriter) {
        writer.member("slug", requirement.id.text)
        writer.member("section", requirement.section)
        writer.member("sectionTitle", requirement.sectionTitle)
        if requirement.contextParts.first?.kind == .unknown {
            writer.memberIfPresent("context", requirement.context)
        } else {
            writeStructure(of: requirement, to: &writer)
        }
        if !requirement.marks.isEmpty { writer.member("marks", requirement.marks) }
        writer.memberIfPresent("file", requirement.file)
        writer.member("line", requirement.line)
        writer.member("keyword", requirement.keyword.rawValue)
        writer.memberIfPresent("term", requirement.term)
        write(requirement.text, as: "sentence", to: &writer)
        if !requirement.list.isEmpty {
            writer.array("items", requirement.list) { writer, item in
                writer.object(.inline) {
                    $0.member("depth", item.depth)
                    write(item.text, as: "text", to: &$0)
                }
            }
        }
        writer.member("keywordOffset", requirement.keywordOffset)
        writer.member("clause", requirement.clause)
        writer.memberIfPresent("actor", requirement.actor)
        writer.roles(requirement.roles)
        if !requirement.parties.isEmpty { writer.member("parties", requirement.parties) }
        if requirement.isInformal { writer.member("informal", true) }
        if !requirement.isCertain { writer.member("certain", false) }
    }

    private static func writeStructure(of requirement: Requirement, to writer: inout JSONWriter) {
        writer.member("sectionParents", requirement.heading.parents)
        if let index = requirement.heading.index { writer.member("sectionIndex", index) }
        guard !requirement.contextParts.isEmpty else { return }
        writer.array("context", requirement.contextParts) { writer, part in
            writer.object(.inline) {
                $0.member("kind", part.kind.rawValue)
                write(part.text, as: "text", to: &$0)
            }
        }
    }

    static func write(_ text: SpannedText, as key: StaticString, to writer: inout JSONWriter) {
        writer.member(key, text.plain)
        guard !text.spans.isEmpty else { return }
        writer.array("spans", text.spans, layout: .inline) { writer, span in
            writer.object { writer in
                switch span.kind {
                case .code: writer.member("kind", "code")
                case .superscript: writer.member("kind", "superscript")
                case .reference(let target):
                    writer.member("kind", "reference")
                    writer.member("target", target)
                case .struckOut(let words):
                    writer.member("kind", "struck-out")
                    writer.member("text", words)
                }
                writer.member("start", span.range.lowerBound)
                writer.member("end", span.range.upperBound)
            }
        }
    }
}
