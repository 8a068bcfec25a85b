import Foundation
import OAuthCore

/// A place for secrets: the keychain on Apple's systems, the keystore on Android, ``FileTokenStore`` on Linux.
package protocol TokenStore {
    func read(_ key: String) throws -> Data?
    /// Nil removes the entry.
    func write(_ data: Data?, for key: String) throws
}

extension TokenStore {
    func load<Value: Decodable>(_ key: String) throws -> Value? {
        try read(key).map { try JSON.decode(Value.self, from: $0) }
    }

    func save(_ value: some Encodable, for key: String) throws {
        try write(JSON.encode(value), for: key)
    }
}
