/// The data that a template is filled with.
package enum TemplateValue: Sendable {
    case null
    case flag(Bool)
    case text(String)
    case list([TemplateValue])
    /// Of two with one name, the last wins.
    case fields([(name: VariableName, value: TemplateValue)])
    /// Fields that are worked out each time that a template asks for one. Nil for a name that is none of them.
    case computed(@Sendable (VariableName) -> TemplateValue?)
    /// The fields of all these, of which the last wins. It spares copying them into one table.
    case layers([TemplateValue])

    /// Whether a section over it is left out.
    var isEmpty: Bool {
        switch self {
        case .null: true
        case .flag(let flag): !flag
        case .text(let text): text.isEmpty
        case .list(let elements): elements.isEmpty
        case .fields, .computed, .layers: false
        }
    }

    var interpolation: String {
        switch self {
        case .text(let text): text
        case .flag(let flag): String(flag)
        case .null, .list, .fields, .computed, .layers: ""
        }
    }

    package subscript(name: String) -> TemplateValue? { self[VariableName(name)] }

    subscript(name: VariableName) -> TemplateValue? {
        switch self {
        case .fields(let fields): return fields.lastIndex { $0.name == name }.map { fields[$0].value }
        case .computed(let field): return field(name)
        case .layers(let layers):
            for index in layers.indices.reversed() {
                if let value = layers[index][name] { return value }
            }
            return nil
        default: return nil
        }
    }

    /// These fields and those of `other`, which win.
    package func merging(_ other: TemplateValue) -> TemplateValue {
        hasFields && other.hasFields ? .layers([self, other]) : other
    }

    private var hasFields: Bool {
        switch self {
        case .fields, .computed, .layers: true
        case .null, .flag, .text, .list: false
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
        self = .fields(fields.map { (VariableName($0), $1.templateValue) })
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
    package var templateValue: TemplateValue { .list(map { $0.templateValue }) }
}

extension Optional: TemplateData where Wrapped: TemplateData {
    package var templateValue: TemplateValue { self?.templateValue ?? .null }
}
