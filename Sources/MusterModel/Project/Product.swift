/// What a project's answers are about.
package struct Product: Hashable, Sendable {
    package var name: String?
    package var version: String?

    package init(name: String? = nil, version: String? = nil) {
        self.name = name
        self.version = version
    }

    /// "Acme ID 4.2"; nil where neither is known.
    package var label: String? {
        let parts = [name, version].compactMap { $0 }
        return parts.isEmpty ? nil : parts.joined(separator: " ")
    }
}
