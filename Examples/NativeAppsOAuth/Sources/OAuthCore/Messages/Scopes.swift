/// The access that a client asks for, or has been granted.
package typealias Scopes = Set<String>

extension Scopes {
    package init(parameter: String) {
        self.init(parameter.split(separator: " ").map(String.init))
    }

    /// The value of a `scope` parameter.
    package var parameter: String {
        sorted().joined(separator: " ")
    }
}
