import NativeSSO
import Testing

/// A revision that adds a duty, or changes one, fails this until the duty is assessed.
@Test func `the recorded answers comply`() {
    #expect(NativeSSORecordedServerChecklist().verdict == .compliant)
    #expect(NativeSSORecordedClientChecklist().verdict == .conditionallyCompliant)
}
