import MusterModel
import MusterSystem

/// An RFC, or one revision of an Internet-Draft.
package struct PublishedDocument: Hashable, Sendable {
    /// `rfc8252` or `draft-ietf-oauth-native-apps-05`. Safe in a URL and as a file's name.
    package let name: String

    package init(_ text: String) throws(Failure) {
        var name = text.lowercased()
        if name.hasSuffix(".xml") || name.hasSuffix(".txt") { name.removeLast(4) }
        let digits = name.dropFirst(3).drop { $0 == " " || $0 == "-" }
        if name.hasPrefix("rfc"), digits.allSatisfy(\.isNumber), let number = Int(digits), number > 0 {
            self.name = "rfc\(number)"
            return
        }
        // A few old drafts have a dot or a plus in their names.
        guard name.hasPrefix("draft-"), name.utf8.allSatisfy({ $0.isLetterOrDigit || $0.isOne(of: "-.+_") }) else {
            throw .usage("'\(text)' names no RFC or draft; write it like rfc8252 or draft-ietf-oauth-native-apps-05")
        }
        guard let revision = name.split(separator: "-").last, revision.count == 2, revision.allSatisfy(\.isNumber)
        else {
            throw .usage("'\(text)' needs its two-digit revision, as in \(name)-00")
        }
        self.name = name
    }

    /// The URLs to try, in order. A `mirror` can be one folder of documents, or have the services' own paths.
    package func urls(mirror: String?) -> [String] {
        let (host, path) =
            name.hasPrefix("rfc") ? ("https://www.rfc-editor.org", "rfc") : ("https://www.ietf.org", "archive/id")
        let folders = mirror.map { [$0, Path.join($0, path)] } ?? [Path.join(host, path)]
        return folders.flatMap { folder in ["xml", "txt"].map { Path.join(folder, "\(name).\($0)") } }
    }
}
