/// A template that is ill-formed, or that goes past a limit.
package struct TemplateError: Error, Hashable, Sendable {
    package var template: String
    package var line: Int
    package var message: String

    package init(template: String, line: Int, message: String) {
        self.template = template
        self.line = line
        self.message = message
    }
}

/// Fills Mustache templates: the specification's required modules, without lambdas or inheritance.
package struct Mustache {
    private struct Key: Hashable {
        var name: String
        var indentation: [UInt8]
    }

    /// How deep sections and partials may nest.
    package static var nestingLimit: Int { 100 }

    private let source: (String) -> String?
    private let sizeLimit: Int
    private var parsed: [Key: [Node]] = [:]
    private var escape: (String) -> String = { $0 }
    private var stack: [TemplateValue] = []
    private var output: [UInt8] = []
    private var expansions = 0

    /// - Parameters:
    ///   - sizeLimit: The most bytes in one result. It also bounds the work of templates that expand to nothing.
    ///   - source: The text of the template or partial with a name. One that does not exist renders as nothing.
    package init(sizeLimit: Int = 1 << 29, source: @escaping (String) -> String?) {
        self.sizeLimit = sizeLimit
        self.source = source
    }

    /// `escape` is applied to `{{name}}`, and not to `{{{name}}}` or `{{&name}}`.
    package mutating func render(
        _ name: String, with data: TemplateValue, escape: @escaping (String) -> String
    ) throws(TemplateError) -> [UInt8] {
        self.escape = escape
        (stack, output, expansions) = ([data], [], 0)
        output.reserveCapacity(1000)
        try render(nodes(of: Key(name: name, indentation: [])), in: name, depth: 0)
        return output
    }

    private mutating func render(_ nodes: [Node], in template: String, depth: Int) throws(TemplateError) {
        for node in nodes {
            switch node {
            case .text(let text):
                output += text
            case .variable(let path, let isEscaped):
                let text = value(at: path).interpolation
                var shown = isEscaped ? escape(text) : text
                shown.withUTF8 { output += $0 }
            case .section(let path, true, let body, let line):
                guard value(at: path).isEmpty else { continue }
                try countExpansion(in: template, line: line, depth: depth)
                try render(body, in: template, depth: depth + 1)
            case .section(let path, false, let body, let line):
                let value = value(at: path)
                if case .list(let elements) = value {
                    for element in elements { try render(body, for: element, in: template, line: line, depth: depth) }
                } else if !value.isEmpty {
                    try render(body, for: value, in: template, line: line, depth: depth)
                }
            case .partial(let name, let indentation, let line):
                try countExpansion(in: template, line: line, depth: depth)
                try render(self.nodes(of: Key(name: name, indentation: indentation)), in: name, depth: depth + 1)
            }
        }
    }

    private mutating func render(
        _ body: [Node], for element: TemplateValue, in template: String, line: Int, depth: Int
    ) throws(TemplateError) {
        try countExpansion(in: template, line: line, depth: depth)
        stack.append(element)
        try render(body, in: template, depth: depth + 1)
        stack.removeLast()
    }

    private mutating func countExpansion(in template: String, line: Int, depth: Int) throws(TemplateError) {
        expansions += 1
        if depth >= Self.nestingLimit {
            let message =
                "sections and partials nest more than \(Self.nestingLimit) deep; does a partial include itself?"
            throw TemplateError(template: template, line: line, message: message)
        }
        if output.count > sizeLimit || expansions > sizeLimit / 16 {
            throw TemplateError(template: template, line: line, message: "the template expands past its size limit")
        }
    }

    private func value(at path: [VariableName]) -> TemplateValue {
        guard let first = path.first else { return stack.last ?? .null }
        for index in stack.indices.reversed() {
            guard let start = stack[index][first] else { continue }
            return path.count == 1 ? start : path.dropFirst().reduce(start) { $0?[$1] } ?? .null
        }
        return .null
    }

    /// A partial is indented before it is parsed, so that line breaks in the data are not.
    private mutating func nodes(of key: Key) throws(TemplateError) -> [Node] {
        if let nodes = parsed[key] { return nodes }
        var text: [UInt8] = []
        for byte in (source(key.name) ?? "").utf8 {
            if text.isEmpty || text.last == UInt8(ascii: "\n") { text += key.indentation }
            text.append(byte)
        }
        let nodes = try TemplateParser.parse(text, named: key.name)
        parsed[key] = nodes
        return nodes
    }
}
