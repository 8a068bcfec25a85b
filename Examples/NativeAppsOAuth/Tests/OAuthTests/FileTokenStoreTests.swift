import Foundation
import OAuthClient
import OAuthCore
import TestSupport
import Testing

@Suite struct FileTokenStoreTests {
    @Test func `a sign-in outlives the app, in a file that only its owner can read`() throws {
        try withTemporaryFolder { parent in
            let world = try World()
            let folder = parent + "/tokens"
            let store = try FileTokenStore(folder: folder)
            try world.signedIn(.mail) { $0.store = store }

            let paths = try [folder] + FileManager.default.contentsOfDirectory(atPath: folder).map { "\(folder)/\($0)" }
            let modes = try paths.map { try FileManager.default.attributesOfItem(atPath: $0)[.posixPermissions] }
            #expect(modes.map { ($0 as? NSNumber)?.intValue } == [0o700, 0o600])

            let relaunched = try world.launch(.mail) { $0.store = store }
            #expect(try world.user(of: relaunched.accessToken()) == "alice")
            try relaunched.signOut()
            #expect(try FileManager.default.contentsOfDirectory(atPath: folder).isEmpty)
        }
    }

    @Test func `a folder that others can enter is refused`() throws {
        try withTemporaryFolder { folder in
            chmod(folder, 0o755)
            #expect(throws: Failure.self) { try FileTokenStore(folder: folder) }
        }
    }
}
