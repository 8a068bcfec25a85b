/// A variable's name, as a hash that is taken once. A large output looks up millions of them.
package struct VariableName: Hashable, Sendable {
    private let hash: UInt64

    /// FNV-1a.
    package init(_ text: String) {
        hash = text.utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
    }
}

/// How to work out each variable of a subject. A template uses few of the many that a requirement offers, so none is
/// worked out before it is asked for.
package final class TemplateFields<Subject>: ExpressibleByDictionaryLiteral, Sendable {
    package typealias Reader = @Sendable (Subject) -> any TemplateData

    private let names: [VariableName]
    private let readers: [Reader]

    package init(dictionaryLiteral fields: (String, Reader)...) {
        names = fields.map { VariableName($0.0) }
        readers = fields.map { $0.1 }
    }

    package func value(_ name: VariableName, of subject: Subject) -> TemplateValue? {
        guard let index = names.firstIndex(of: name) else { return nil }
        return readers[index](subject).templateValue
    }
}
