import MusterText
import Testing

struct GlobTests {
    @Test(arguments: [
        ("*.md", "a.md", true), ("*.md", "b/a.md", false), ("**/*.md", "a.md", true), ("**/*.md", "b/c/a.md", true),
        ("[0-9]?-*", "02-a.md", true), ("[!0-9]*", "02-a.md", false), ("*.{md,txt}", "a.txt", true),
        ("a/**", "a/b/c", true), ("a/**/c", "a/b/d", false), ("a[", "a[", true),
    ])
    func aPatternMatchesWholePaths(pattern: String, path: String, matches: Bool) {
        #expect(Glob(pattern).matches(path) == matches)
    }
}
