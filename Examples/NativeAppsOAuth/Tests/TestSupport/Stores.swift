import Foundation
import OAuthClient

package final class MemoryStore: TokenStore {
    package private(set) var entries: [String: Data] = [:]

    package init() {}

    package func read(_ key: String) -> Data? {
        entries[key]
    }

    package func write(_ data: Data?, for key: String) {
        entries[key] = data
    }
}

package func withTemporaryFolder(_ body: (String) throws -> Void) throws {
    let folder = FileManager.default.temporaryDirectory.appending(path: "oauth-test-\(UUID())").path
    try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: false)
    defer { try? FileManager.default.removeItem(atPath: folder) }
    try body(folder)
}
