/// The data that a template is filled with.
package enum TemplateValue: Hashable, Sendable {
    case null
    case flag(Bool)
    case text(String)
    case list([TemplateValue])
    case fields([String: TemplateValue])
    /// The fields of all these, of which the last wins. It spares copying them into one table.
    case layers([TemplateValue])

    /// What a section does with the value: once for each of these.
    var repetitions: [TemplateValue] {
        switch self {
        case .null, .flag(false), .text(""): []
        case .list(let elements): elements
        default: [self]
        }
    }

    var interpolation: String {
        switch self {
        case .text(let text): text
        case .flag(let flag): String(flag)
        case .null, .list, .fields, .layers: ""
        }
    }

    package subscript(name: String) -> TemplateValue? {
        switch self {
        case .fields(let fields): return fields[name]
        case .layers(let layers):
            for layer in layers.reversed() {
                if let value = layer[name] { return value }
            }
            return nil
        default: return nil
        }
    }

    /// These fields and those of `other`, which win.
    package func merging(_ other: TemplateValue) -> TemplateValue {
        switch (self, other) {
        case (.fields, .fields), (.fields, .layers): .layers([self, other])
        case (.layers(let layers), .fields), (.layers(let layers), .layers): .layers(layers + [other])
        default: other
        }
    }
}

/// What can stand in a `TemplateValue`'s dictionary literal.
package protocol TemplateData {
    var templateValue: TemplateValue { get }
}

extension TemplateValue: TemplateData, ExpressibleByDictionaryLiteral {
    package var templateValue: TemplateValue { self }

    package init(dictionaryLiteral fields: (String, any TemplateData)...) {
        self = .fields(Dictionary(fields.map { ($0, $1.templateValue) }) { $1 })
    }
}

extension String: TemplateData {
    package var templateValue: TemplateValue { .text(self) }
}

extension Int: TemplateData {
    package var templateValue: TemplateValue { .text(String(self)) }
}

extension Bool: TemplateData {
    package var templateValue: TemplateValue { .flag(self) }
}

extension Array: TemplateData where Element: TemplateData {
    package var templateValue: TemplateValue { .list(map(\.templateValue)) }
}

extension Optional: TemplateData where Wrapped: TemplateData {
    package var templateValue: TemplateValue { self?.templateValue ?? .null }
}
