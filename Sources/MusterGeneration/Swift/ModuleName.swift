import MusterModel

/// The name of a generated Swift module, which also starts the name of each of its types.
package enum ModuleName {
    /// What is wrong with `name`, or nil.
    package static func problem(with name: String) -> String? {
        guard Configuration.isValid(name: name) else {
            let example = derived(from: name) ?? "NativeApps"
            return "'\(name)' cannot name a Swift module; use letters and digits, as in '\(example)'"
        }
        return reserved.contains(name.lowercased()) ? "'\(name)' is taken by Swift; try '\(name)Spec'" : nil
    }

    /// A name from a document's name or title: `draft-ietf-oauth-native-apps-05` gives `OauthNativeApps`.
    package static func derived(from text: String) -> String? {
        var words = text.asciiWords[...].drop { ["draft", "ietf", "a", "an", "the"].contains($0.lowercased()) }
        // The name must not change with the draft's number.
        if words.count > 1, let last = words.last, last == "latest" || (last.count == 2 && Int(last) != nil) {
            words.removeLast()
        }
        let name = words.prefix(5).map { $0.hasPrefix("rfc") ? $0.uppercased() : $0.capitalizingFirstLetter }.joined()
        guard name.first?.isLetter == true, name.utf8.count <= 60 else { return nil }
        return reserved.contains(name.lowercased()) ? name + "Spec" : name
    }

    static func isReserved(_ word: String) -> Bool { reserved.contains(word) }

    /// Modules that a test build loads, and words that cannot follow `import`.
    private static var reserved: [String] {
        """
        swift testing xctest foundation foundationessentials dispatch glibc darwin builtin packagedescription \
        observation synchronization any self type protocol as associatedtype break case catch class continue default \
        defer deinit do else enum extension fallthrough false fileprivate for func guard if import in init inout \
        internal is let nil operator private public repeat rethrows return static struct subscript super switch throw \
        throws true try typealias var where while
        """.asciiWords
    }
}
