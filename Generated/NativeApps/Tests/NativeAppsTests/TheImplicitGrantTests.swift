// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// A native app SHOULD NOT use the implicit grant (RFC 8252, Section 8.2).
///
/// Section 5.2, The Implicit Grant (in Security Considerations)
@Test(.disabled("A native app SHOULD NOT use the implicit grant (RFC 8252, Section 8.2)."))
func `app-not-use-implicit-grant`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
