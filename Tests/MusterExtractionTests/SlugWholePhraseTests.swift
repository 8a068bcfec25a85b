import MusterModel
import MusterTestSupport
import Testing

/// A phrase that a rule turns on is not cut short of its point.
struct SlugWholePhraseTests {
    @Test(arguments: [
        (
            "If the guest orders a second cup with a broken handle, the server MUST ring the bell.",
            "server-ring-bell-if-guest-orders-second-cup-with-broken-handle"
        ),
        ("If the heat is 1, 2, or 3, the server MUST NOT pour.", "server-not-pour-if-heat-1-2-or-3"),
        ("If the server detects that the lid is open, it MUST stop.", "server-stop-if-lid-open"),
        (
            "Upon receipt of an order with an unknown kind of milk, the server MUST reject the bill.",
            "server-reject-bill-upon-order-with-unknown-kind-of-milk"
        ),
        ("Cups that were filled before the first bell MUST NOT be served.", "cups-filled-before-first-bell-not-served"),
        (
            "A server using a kettle of more than two litres MUST wear gloves.",
            "server-wear-gloves-if-using-kettle-of-more-than-two-litres"
        ),
        ("Should the pot leak, the server MUST ring the bell.", "server-ring-bell-if-pot-leak"),
        ("When it pours tea, the server MUST set the steam flag to 1.", "server-set-steam-flag-to-1-when-pours-tea"),
        (
            "If the lid is open, the server MUST NOT pour unless the cup is warm.",
            "server-not-pour-unless-cup-warm-in-some-cases"
        ),
        ("The pot may be cold, and in this case the server MUST warm the cup.", "server-warm-cup-in-that-case"),
    ])
    func aCondition(body: String, slug: String) throws {
        #expect(try lastRequirement(inMarkdown: body).id.text == slug)
    }

    @Test(arguments: [
        ("The server MUST NOT pour green tea into a cup on a tray.", "server-not-pour-green-tea-into-cup-on-tray"),
        (
            "The server MUST verify that the size of the cup matches the order.",
            "server-verify-size-of-cup-matches-order"
        ),
        ("The server MUST verify whether or not the cup is full.", "server-verify-whether-cup-full"),
        (
            "The server MUST allow a guest at the door to order green tea.",
            "server-allow-guest-at-door-to-order-green-tea"
        ),
        ("The server MUST have the green tea steam flag cleared.", "server-have-green-tea-steam-flag-cleared"),
        ("The server MUST offer a strong green tea blend or coffee.", "server-offer-strong-green-tea-blend-or-coffee"),
        ("The server MUST accept sizes from 1 to 8.", "server-accept-sizes-from-1-to-8"),
        ("The server MUST stir in order to cool the tea.", "server-stir-to-cool-tea"),
        ("The server MUST either stir the tea or shake it.", "server-either-stir-tea-or-shake"),
        ("The server MUST use the same AS.", "server-use-same-as"),
        ("The lid MUST be washed independently of the pot.", "lid-washed-independently-of-pot"),
    ])
    func anObject(body: String, slug: String) throws {
        #expect(try lastRequirement(inMarkdown: body).id.text == slug)
    }

    @Test(arguments: [
        ("Some of the cups MAY be empty.", "some-cups-be-empty"),
        ("A home agent MUST close the lid.", "home-agent-close-lid"),
        ("A Diameter node MUST close the lid.", "node-close-lid"),
        ("The guest's green tea cup MUST be washed.", "guest-green-tea-cup-washed"),
        ("Tea pouring is OPTIONAL.", "tea-pouring"),
        ("The server MUST offer tea and milk and the bill MAY be late.", "bill-be-late"),
        ("The sizes of the lid, the spout, and the handle MUST be equal.", "sizes-of-lid-spout-and-handle-be-equal"),
        ("Note 2:\n: The value MUST be zero.", "value-be-zero-for-kettles"),
        (
            "A Kettle Access Server (KAS) is hot. The KAS MUST close the lid. The KAS MUST pour. The KAS MUST stir the tea.",
            "kas-stir-tea"
        ),
        ("An Authorization Server (AS) is hot. The AS MUST close the lid.", "server-close-lid"),
    ])
    func aSubject(body: String, slug: String) throws {
        #expect(try lastRequirement(inMarkdown: body).id.text == slug)
    }
}
