import NativeApps
import Testing

/// A revision that adds a duty, or changes one, fails this until the duty is assessed.
@Test func `the recorded answers comply`() {
    #expect(NativeAppsRecordedServerChecklist().verdict == .compliant)
    #expect(NativeAppsRecordedClientChecklist().verdict == .compliant)
}
