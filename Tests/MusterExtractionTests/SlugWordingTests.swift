import MusterModel
import MusterTestSupport
import Testing

/// Each word list that slugs use decides at least one of these.
struct SlugWordingTests {
    @Test(arguments: [
        ("Proxies MUST close the lid.", "proxy-close-lid"),
        ("A Kettle Server (KS) is hot. The KS MUST close the lid.", "server-close-lid"),
        ("The server MUST accept any lid.", "server-accept-any-lid"),
        ("The server MUST only pour hot water.", "server-only-pour-hot-water"),
        ("The server MUST close the lid with a latch.", "server-close-lid-with-latch"),
        ("The server MUST warm the tea pot in the morning.", "server-warm-tea-pot"),
        ("The server MUST reject cold water from the tap.", "server-reject-cold-water-from-tap"),
        ("The server MUST NOT pour cold water into the pot.", "server-not-pour-cold-water-into-pot"),
        ("The server MUST NOT boil water more than once.", "server-not-boil-water-more-than-once"),
        ("The server MUST close the lid as described in Section 4.2.", "server-close-lid"),
        ("The server MUST check that the pot contains water.", "server-check-pot-contains-water"),
        ("The server MUST keep the brew token issued earlier.", "server-keep-brew-token"),
        ("The server MUST keep every tea cup sent by post.", "server-keep-tea-cup"),
        ("The server MUST close the lid and the spout.", "server-close-lid-and-spout"),
        ("The server MUST be quiet.", "server-be-quiet"),
        ("The value of the brew timer MUST be even.", "brew-timer-be-even"),
        ("- size: OPTIONAL. The value MUST be even.", "size-be-even"),
        ("size: REQUIRED. The number of cups.", "size-presence"),
        ("Use of paper cups is NOT RECOMMENDED.", "no-paper-cups"),
        ("It is RECOMMENDED that servers warm the pot.", "server-warm-pot"),
        ("The server MUST:\n\n- warm the pot\n- pour", "server-warm-pot"),
        ("The server MUST send urn:example:kettle:params:brew:strong.", "server-send-strong"),
        ("A café MUST close.", "cafe-close"),
        ("418 replies MUST be short.", "the-418-replies-be-short"),
    ])
    func aSlugSaysWhoDoesWhat(body: String, slug: String) throws {
        let found = try lastRequirement(inMarkdown: body).id.text
        #expect(found == slug)
    }
}
