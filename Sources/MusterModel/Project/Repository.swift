/// Where a project's files can be read on the web.
package struct Repository: Hashable, Sendable {
    /// The address of the project's folder, or an address with `{path}` and `{line}` in it.
    package let address: String

    /// Nil unless it is an http or https address, since it becomes a link in pages that others open.
    package init?(_ address: String) {
        let hasScheme = address.hasPrefix("https://") || address.hasPrefix("http://")
        let isOneWord = address.utf8.allSatisfy { $0 > 0x20 && $0 != 0x7F && !#"<>"\"#.utf8.contains($0) }
        guard hasScheme, isOneWord else { return nil }
        self.address = address
    }

    package func link(to path: String, line: Int) -> String {
        let folder = address.hasSuffix("/") ? address : address + "/"
        let pattern =
            address.split(separator: "{path}", omittingEmptySubsequences: false).count > 1
            ? address : folder + "{path}#L{line}"
        return [("{path}", Self.escaped(path)), ("{line}", String(line))].reduce(pattern) { text, field in
            text.split(separator: field.0, omittingEmptySubsequences: false).joined(separator: field.1)
        }
    }

    private static func escaped(_ path: String) -> String {
        path.utf8.map { byte in
            if byte.isLetterOrDigit || "/-._~".utf8.contains(byte) { return String(Unicode.Scalar(byte)) }
            return (byte < 0x10 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
        }.joined()
    }
}
