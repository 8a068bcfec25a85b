// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Foundation
import OAuthClient
import OAuthCore
import TestSupport
import Testing

/// On Linux, a native app SHOULD NOT enable address or port reuse (SO_REUSEADDR, SO_REUSEPORT) on its listening
/// socket (RFC 8252, Appendix B.5).
///
/// Appendix B.2, Linux
///
/// muster: app-not-enable-address-or-port-reuse-on-listening-socket test
@Test func `app-not-enable-address-or-port-reuse-on-listening-socket`() throws {
    var options: [Int32?] = []
    let world = try World()
    var listener: HTTPServer?
    let mail = try world.launch(.mail) { platform in
        platform.listen = { [listen = platform.listen] in
            let server = try listen($0)
            listener = server
            return server
        }
        platform.browser = FakeBrowser { url in
            options = [SO_REUSEADDR, SO_REUSEPORT].map { listener?.socketOption($0) }
            try world.browser.open(url)
        }
    }
    try mail.signIn(timeout: 5)
    #expect(options == [0, 0])
}
