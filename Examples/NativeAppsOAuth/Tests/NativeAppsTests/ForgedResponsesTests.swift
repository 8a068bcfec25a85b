// Stubs for NativeApps: muster rewrites or removes those that nobody has touched.
// One that you edit or move is yours. Keep its name, which is its requirement's id.

import Foundation
import OAuthClient
import OAuthCore
import TestSupport
import Testing

/// A native app SHOULD send an unguessable random state with each request, and discard a response whose state
/// belongs to no pending request (RFC 8252, Section 8.9).
///
/// Section 5.5, Forged Responses
///
/// muster: app-send-unguessable-random-state-with-request test
@Test func `app-send-unguessable-random-state-with-request`() throws {
    let world = try World()
    let mail = try world.launch(.mail)
    let responses = try [world.response(to: mail), world.response(to: mail)]
    let states = try responses.map { try Form(queryOf: $0).require("state") }
    #expect(states[0] != states[1])
    #expect(states.allSatisfy { Data(base64URL: $0)?.count == 32 })

    for forged in ["", Secret.random()] {
        #expect(throws: ClientError.unknownState) {
            try mail.finishSignIn(responses[0].replacing(states[0], with: forged))
        }
    }
    try mail.finishSignIn(responses[0])
    #expect(throws: ClientError.unknownState) { try mail.finishSignIn(responses[0]) }
}
