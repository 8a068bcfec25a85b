// Stubs for NativeSSO: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Foundation
import OAuthCore
import TestSupport
import Testing

/// The authorization server MUST return a device_secret whenever it redeems a code that was granted with
/// device_sso (Native SSO, Section 3.4).
///
/// Section 2.2, Issuing a Device Secret
///
/// muster: server-return-device-secret test
@Test func `server-return-device-secret`() throws {
    let world = try World()
    let first = try world.signIn()
    #expect(first.deviceSecret != nil)
    #expect(try world.signIn(["device_secret": first.deviceSecret]).deviceSecret == first.deviceSecret)
    #expect(try world.redeem(world.code(["scope": "openid"])).deviceSecret == nil)
}

/// The authorization server MUST generate a new secret if the request brought none (Native SSO, Section 3.4).
///
/// Section 2.2, Issuing a Device Secret
///
/// muster: server-generate-new-secret test
@Test func `server-generate-new-secret`() throws {
    let world = try World()
    let (one, other) = try (world.signIn(), world.signIn())
    #expect(one.deviceSecret != other.deviceSecret)
    #expect(try oauthError { try world.exchange(other) } == nil)
}

/// The authorization server MUST disregard an invalid device secret, and carry on as though the request had
/// brought none (Native SSO, Section 3.4).
///
/// Section 2.2, Issuing a Device Secret
///
/// muster: server-disregard-invalid-device-secret test
@Test func `server-disregard-invalid-device-secret`() throws {
    let world = try World()
    let invented = Secret.random()
    let tokens = try world.signIn(["device_secret": invented])
    #expect(tokens.deviceSecret != invented)
    #expect(try oauthError { try world.exchange(tokens) } == nil)
}

/// The authorization server MAY replace a valid secret with a new one (Native SSO, Section 3.4).
///
/// Section 2.2, Issuing a Device Secret
///
/// muster: server-replace-valid-secret-with-new test
@Test func `server-replace-valid-secret-with-new`() throws {
    let world = try World()
    let old = try world.signIn()
    world.advance(days: 2)
    let new = try world.signIn(["device_secret": old.deviceSecret])
    #expect(new.deviceSecret != old.deviceSecret)
    #expect(try oauthError { try world.exchange(new) } == nil)
    #expect(try oauthError { try world.exchange(old) } == "invalid_request")
}

/// The authorization server MUST keep the device secret opaque, either by encrypting its content or by holding
/// that content on the server (Native SSO, Section 3.2).
///
/// Section 2.2, Issuing a Device Secret
///
/// muster: server-keep-device-secret-opaque test
@Test func `server-keep-device-secret-opaque`() throws {
    let tokens = try World().signIn()
    let secret = try #require(tokens.deviceSecret.flatMap { Data(base64URL: $0) })
    #expect(secret.count == 32)
    #expect(secret.firstRange(of: Data("alice".utf8)) == nil)
    // A server with the same key, but none of the first one's memory, can make nothing of it.
    let error = #expect(throws: OAuthError.self) { try World().exchange(tokens) }
    #expect(error?.errorDescription == "the device secret is not in force")
}
