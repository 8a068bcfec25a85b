import Foundation
import OAuthCore

/// What the client needs from the system that it runs on.
package struct Platform {
    package var browser: any ExternalUserAgent
    /// The app's own tokens.
    package var store: any TokenStore
    /// What all of the publisher's apps can read. Without one, there is no Native SSO.
    package var sharedStore: (any TokenStore)?
    package var transport: HTTPTransport = Curl.send
    /// Whether the system has verified the app's claim to its https addresses.
    package var deliversClaimedHTTPS: Bool = false
    /// Opens a port. It throws where the device lacks that version of IP.
    package var listen: (Loopback) throws -> HTTPServer = HTTPServer.init
    package var now: @Sendable () -> Date = { Date() }

    package init(browser: any ExternalUserAgent, store: any TokenStore, sharedStore: (any TokenStore)? = nil) {
        self.browser = browser
        self.store = store
        self.sharedStore = sharedStore
    }
}
