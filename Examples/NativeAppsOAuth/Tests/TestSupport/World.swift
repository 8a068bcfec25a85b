import Foundation
import OAuthClient
import OAuthCore
import OAuthServer
import ScriptedBrowser
import Synchronization

/// A server, a device and a user for one test. Requests reach the server by a function call, not by a network.
package final class World {
    package let issuer: String
    package let server: AuthorizationServer
    package let browser: ScriptedBrowser
    package let sharedStore: MemoryStore = MemoryStore()
    package let transport: HTTPTransport
    private let record = Record()

    private final class Record: Sendable {
        let now = Mutex(Date(timeIntervalSince1970: 1_800_000_000))
        let appRequests = Mutex<[HTTPRequest]>([])
    }

    /// Generating a key is slow, so the tests share one.
    package static let signingKey: Result<SigningKey, any Error> = Result { try SigningKey() }

    package init(issuer: String = "https://id.example.com", configure: (inout Configuration) -> Void = { _ in }) throws
    {
        var configuration = Configuration(issuer: issuer, signingKey: try Self.signingKey.get()) { $1 == "sesame" }
        configuration.signInGroups = [["mail", "calendar", "wallet"]]
        configuration.scopesNeedingConsent = ["payments"]
        configuration.now = { [record] in record.now.withLock { $0 } }
        configure(&configuration)

        self.issuer = issuer
        server = AuthorizationServer(configuration)
        transport = server.respond
        browser = ScriptedBrowser(user: "alice", password: "sesame", transport: transport)
        for app in [NativeApp.mail, .calendar, .wallet, .outsider] { try server.register(app.registration(at: issuer)) }
    }

    package func advance(days: Double = 0, seconds: Double = 0) {
        record.now.withLock { $0 += days * 86_400 + seconds }
    }

    /// The real client, running on this world's device.
    package func launch(_ app: NativeApp, configure: (inout Platform) -> Void = { _ in }) throws -> Client {
        var platform = Platform(browser: browser, store: MemoryStore(), sharedStore: sharedStore)
        platform.now = { [record] in record.now.withLock { $0 } }
        platform.transport = { [record, transport] request in
            record.appRequests.withLock { $0.append(request) }
            return try transport(request)
        }
        configure(&platform)
        return try Client(app: app, issuer: issuer, platform: platform)
    }

    /// All that launched apps have sent by themselves, as opposed to through the browser.
    package var appRequests: [HTTPRequest] {
        record.appRequests.withLock { $0 }
    }
}

extension NativeApp {
    package static let mail: NativeApp = sample("mail")
    package static let calendar: NativeApp = sample("calendar")
    /// Shares sign-ins with the two above, but wants a scope that needs consent.
    package static let wallet: NativeApp = sample("wallet", scope: "payments")
    /// Shares sign-ins with nobody.
    package static let outsider: NativeApp = sample("outsider")

    private static func sample(_ id: String, scope: String? = nil) -> NativeApp {
        NativeApp(
            clientID: id, name: id.capitalized, domain: "\(id).example.com",
            scopes: ["openid", "device_sso", scope ?? id])
    }
}
