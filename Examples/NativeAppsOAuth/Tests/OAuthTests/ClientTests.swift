import Foundation
import OAuthClient
import TestSupport
import Testing

@testable import OAuthCore

@Suite struct ClientTests {
    let world: World

    init() throws {
        world = try World()
    }

    @Test func `an expired access token is refreshed`() throws {
        let mail = try world.signedIn(.mail)
        let first = try mail.accessToken()
        #expect(try mail.accessToken() == first)
        world.advance(seconds: 600)
        #expect(try world.user(of: mail.accessToken()) == "alice")
    }

    @Test func `a refusal reaches the app`() throws {
        world.browser.decision = "deny"
        #expect(try oauthError { try world.signedIn(.mail) } == "access_denied")
    }

    @Test func `tokens that the server has dropped are forgotten`() throws {
        let mail = try world.signedIn(.mail)
        world.advance(days: 30)
        #expect(try oauthError { try mail.refresh() } == "invalid_grant")
        #expect(throws: ClientError.signedOut) { try mail.accessToken() }
    }

    @Test(arguments: ["iss", "aud", "no aud", "untrusted aud", "azp", "nonce", "exp", "signature", "absent"])
    func `a bad ID token is refused`(fault: String) throws {
        let mail = try world.launch(.mail) { platform in
            platform.rewrite("/token", as: TokenResponse.self) { response in
                var claims = try response.claims()
                if fault == "iss" { claims.iss = "https://other.example.com" }
                if fault == "aud" { claims.aud = ["calendar"] }
                if fault == "no aud" { claims.aud = [] }
                if fault == "untrusted aud" { claims.aud = ["mail", "calendar"] }
                if fault == "azp" { claims.azp = "calendar" }
                if fault == "nonce" { claims.nonce = nil }
                if fault == "exp" { claims.exp = claims.iat }
                let key = try fault == "signature" ? SigningKey() : World.signingKey.get()
                response.idToken = fault == "absent" ? nil : try claims.signed(with: key)
            }
        }
        #expect(throws: ClientError.invalidIDToken) { try mail.finishSignIn(world.response(to: mail)) }
        #expect(try mail.credentials == nil)
    }

    @Test(arguments: ["issuer", "endpoint"])
    func `metadata for another issuer, or without TLS, is refused`(fault: String) {
        #expect(throws: ClientError.untrustedMetadata) {
            try world.launch(.mail) { platform in
                platform.rewrite(ServerMetadata.path, as: ServerMetadata.self) {
                    if fault == "issuer" { $0.issuer = "https://other.example.com" }
                    if fault == "endpoint" { $0.tokenEndpoint = "http://id.example.com/token" }
                }
            }
        }
    }

    @Test(arguments: [#""mail""#, #"["mail"]"#, #"["api", "mail"]"#, #"["api", "mail"], "azp": "mail""#])
    func `the audience can be an array of trusted parties`(audience: String) throws {
        var app = NativeApp.mail
        app.trustedAudiences = ["api"]
        let mail = try world.signedIn(app) { platform in
            platform.rewrite("/token", as: TokenResponse.self) { response in
                let claims = try response.claims()
                let payload = """
                    {"iss": "\(claims.iss)", "sub": "alice", "nonce": "\(claims.nonce ?? "")", "aud": \(audience),
                    "iat": 0, "exp": \(claims.exp.timeIntervalSince1970)}
                    """
                let message = [#"{"alg": "RS256"}"#, payload].map { Data($0.utf8).base64URL }.joined(separator: ".")
                response.idToken = try message + "." + World.signingKey.get().signature(of: message).base64URL
            }
        }
        #expect(try mail.credentials?.user == "alice")
    }
}
