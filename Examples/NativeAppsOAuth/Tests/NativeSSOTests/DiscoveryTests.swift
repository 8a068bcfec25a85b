// Stubs for NativeSSO: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import OAuthClient
import OAuthCore
import TestSupport
import Testing

/// `native_sso_supported`: OPTIONAL. The authorization server publishes true if it offers this exchange.
///
/// Section 5, Discovery
///
/// muster: native-sso-supported-presence test
@Test func `native-sso-supported-presence`() throws {
    #expect(try World().metadata().body.contains(#""native_sso_supported":true"#))
}

/// An authorization server without the exchange MAY publish false there (Native SSO, Section 5).
///
/// Section 5, Discovery
///
/// muster: server-publish-false test
@Test func `server-publish-false`() throws {
    let world = try World { $0.signInGroups = [] }
    #expect(try world.metadata().body.contains(#""native_sso_supported":false"#))
    #expect(try oauthError { try world.exchange(world.signIn()) } == "unsupported_grant_type")
}

/// A client SHOULD treat a missing native_sso_supported as false (Native SSO, Section 5).
///
/// Section 5, Discovery
///
/// muster: client-treat-missing-native-sso-supported test
@Test func `client-treat-missing-native-sso-supported`() throws {
    let world = try World()
    try world.signedIn(.mail)
    let calendar = try world.launch(.calendar) {
        $0.rewrite(ServerMetadata.path, as: ServerMetadata.self) { $0.nativeSsoSupported = nil }
    }
    #expect(throws: ClientError.nativeSSOUnsupported) { try calendar.joinSharedSignIn() }
}
