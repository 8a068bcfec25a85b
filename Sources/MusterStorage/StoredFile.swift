import MusterCodecs
import MusterModel

/// One of a project's files. docs/projects.md describes each.
package protocol StoredFile {
    associatedtype Value: Equatable
    static var name: String { get }
    /// The newest version. Every earlier one is read.
    static var formatVersion: Int { get }
    static func isEarlierVersion(_ bytes: [UInt8]) -> Bool
    static func decode(_ bytes: [UInt8]) throws(Diagnostic) -> Value
    static func encode(_ value: Value) -> [UInt8]
}

extension StoredFile {
    /// Whether `bytes`, which decode, are in an earlier version than the one that is written.
    package static func isEarlierVersion(_ bytes: [UInt8]) -> Bool {
        // Parsing a large file twice is slow, and muster writes the version first.
        let opening = bytes.prefix(64).filter { !$0.isOne(of: " \t\r\n") }
        if opening.starts(with: "{\"formatVersion\":\(formatVersion),".utf8) { return false }
        return (try? root(of: bytes).required("formatVersion").int()) != formatVersion
    }

    /// The version is checked before anything else, since a newer file may hold keys that are unknown here.
    static func root(of bytes: [UInt8]) throws(Diagnostic) -> JSONValue {
        let root = try JSONParser.parse(bytes[...])
        _ = try root.members()
        guard let member = root["formatVersion"] else {
            throw root.error("'formatVersion' is missing; this muster writes \"formatVersion\": \(formatVersion)")
        }
        let version = try member.int()
        guard version <= formatVersion else {
            throw member.error(
                "formatVersion \(version) is newer than this muster, which reads version \(formatVersion); upgrade muster"
            )
        }
        guard version >= 1 else { throw member.error("there is no formatVersion \(version)") }
        return root
    }

    static func document(version: Int? = nil, _ members: (inout JSONWriter) -> Void) -> [UInt8] {
        JSONWriter.document { writer in
            writer.member("formatVersion", version ?? formatVersion)
            members(&writer)
        }
    }
}

extension JSONWriter {
    /// An object with a member for each pair, sorted by key, so that the same value always gives the same lines.
    mutating func dictionary<Key: Comparable & CustomStringConvertible, Value>(
        _ key: StaticString, _ pairs: some Sequence<(key: Key, value: Value)>,
        _ write: (inout JSONWriter, Value) -> Void
    ) {
        self.key(key)
        object { $0.members(pairs, write) }
    }

    mutating func members<Key: Comparable & CustomStringConvertible, Value>(
        _ pairs: some Sequence<(key: Key, value: Value)>, _ write: (inout JSONWriter, Value) -> Void
    ) {
        for (key, value) in pairs.sorted(by: { $0.key < $1.key }) {
            self.key(text: key.description)
            write(&self, value)
        }
    }

    /// The member `roles`.
    mutating func roles(_ roles: Roles) {
        member("roles", roles.members.map(\.rawValue))
    }

    mutating func memberIfPresent(_ key: StaticString, _ value: String?) {
        if let value { member(key, value) }
    }
}
