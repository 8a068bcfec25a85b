import Foundation
import OAuthCore

/// Hands out random secrets, and remembers what each stands for until it expires.
///
/// Entries are filed by digest. The table therefore holds no secret, and the time that a lookup takes tells of none.
struct SecretTable<Value> {
    private var entries: [String: (value: Value, expiry: Date)] = [:]

    mutating func issue(_ value: Value, until expiry: Date) -> String {
        let secret = Secret.random()
        store(value, for: secret, until: expiry)
        return secret
    }

    mutating func store(_ value: Value, for secret: String, until expiry: Date) {
        entries[Secret.digest(secret)] = (value, expiry)
    }

    subscript(secret: String) -> Value? {
        entries[Secret.digest(secret)]?.value
    }

    mutating func remove(_ secret: String) {
        entries[Secret.digest(secret)] = nil
    }

    mutating func removeExpired(at now: Date) {
        entries = entries.filter { $0.value.expiry > now }
    }
}
