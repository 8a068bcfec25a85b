// This file is yours: muster only ever adds stubs at its end. Keep each test's name, which is its requirement's id.

import Testing

/// A native app MUST form its private-use scheme by reversing a domain name that its publisher controls (RFC
/// 8252, Section 7.1).
///
/// Section 3.1, Private-Use Schemes (in Receiving the Response)
@Test(
    .disabled(
        """
        A native app MUST form its private-use scheme by reversing a domain name that its publisher controls (RFC \
        8252, Section 7.1).
        """
    )
)
func `app-form-private-use-scheme`() async throws {
    Issue.record("Write this test, then remove its .disabled trait.")
}
