/// Something that went wrong on this side, as opposed to an ``OAuthError``, which travels between the two.
package struct Failure: Error, Equatable, CustomStringConvertible {
    package let description: String

    package init(_ description: String) {
        self.description = description
    }
}
