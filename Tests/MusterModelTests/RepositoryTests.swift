import MusterModel
import Testing

struct RepositoryTests {
    @Test(arguments: [
        ("https://example.com/r/blob/main", "https://example.com/r/blob/main/src/a%20%28b%29.rs#L7"),
        ("https://example.com/r/", "https://example.com/r/src/a%20%28b%29.rs#L7"),
        ("http://example.com/?file={path}&at={line}", "http://example.com/?file=src/a%20%28b%29.rs&at=7"),
    ])
    func linksToALine(address: String, link: String) {
        #expect(Repository(address)?.link(to: "src/a (b).rs", line: 7) == link)
    }

    @Test(arguments: ["javascript:alert(1)", "example.com/r", "https://example.com/a b", "https://example.com/\"a"])
    func refusesWhatIsNoWebAddress(address: String) {
        #expect(Repository(address) == nil)
    }
}
