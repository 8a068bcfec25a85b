import MusterModel
import MusterTestSupport
import Testing

/// A slug claims no more than its rule does.
struct SlugScopeTests {
    @Test(arguments: [
        ("If it rains then in this case all cups on a tray MUST be dried.", "cups-on-tray-dried-if-rains"),
        ("In this case the oldest spoon in that cup MUST be dried.", "oldest-spoon-in-cup-dried-in-that-case"),
        ("Tea servers where warm milk is not welcome MUST serve black tea.", "tea-servers-not-welcome-serve-black-tea"),
        (
            "In this case the gap between the cup and the tray MUST be dried.",
            "gap-between-cup-and-tray-dried-in-that-case"
        ),
        ("Size of the cup, which MUST be even.", "size-of-cup-be-even"),
        ("Tea shops selling green teas MUST offer clean cups.", "tea-shop-offer-clean-cups-if-selling-green-teas"),
        ("Tea cups suitable for milk MUST reject cold water.", "tea-cups-suitable-for-milk-reject-cold-water"),
        ("The menu is long, and in particular MAY be extended by hand.", "menu-extended-by-hand"),
        (
            "When a server pours, it checks the pot. If such a header exists, it MUST send a bill.",
            "server-send-bill-if-such-header-exists"
        ),
        ("A User Agent (UA) is hot. The UA MUST close the lid.", "ua-close-lid"),
        ("If the tea order is late, it MUST reject the bill.", "reject-bill-if-tea-order-late"),
        ("If the flag is set, then the tea cup is full, and it MUST be emptied.", "tea-cup-emptied-if-flag-set"),
        ("The tea pot need not shine; it MAY be left dirty.", "left-dirty-for-kettles"),
        ("Description:\n: It MUST NOT be sent in reply.", "not-sent-in-reply"),
        ("The tea cup is fragile. It MUST be possible to drain the pot.", "be-possible-to-drain-pot"),
    ])
    func theNounThatTheSubjectHangsOn(body: String, slug: String) throws {
        #expect(try lastRequirement(inMarkdown: body).id.text == slug)
    }

    @Test(arguments: [
        ("Tea cups with cracks MUST be repaired.", "tea-cups-with-cracks-repaired"),
        ("Tea cups containing milk MUST be washed.", "tea-cups-containing-milk-washed"),
        ("Tea cups other than the mug MUST be washed.", "tea-cups-other-than-mug-washed"),
        ("Orders to a kitchen MUST be signed.", "orders-to-kitchen-signed"),
        ("Such orders MUST be signed.", "such-orders-signed-for-kettles"),
        ("These orders MUST NOT be forwarded.", "such-orders-not-forwarded-for-kettles"),
        ("A server MUST discard these orders.", "server-discard-such-orders-for-kettles"),
        ("As such a server MUST ring a bell.", "server-ring-bell"),
        ("Servers on moving trains MUST close the lid.", "server-close-lid-if-on-moving-trains"),
        ("A server with a lid MUST ring a bell.", "server-ring-bell-if-with-lid"),
        ("A server configured for milk MUST ring a bell.", "server-ring-bell-if-configured-for-milk"),
        ("Implementations of the protocol using milk MUST ring a bell.", "implementation-ring-bell-if-using-milk"),
        ("A server receiving an order with milk MUST ring a bell.", "server-ring-bell-if-receiving-order-with-milk"),
        (
            "A server pouring green tea that is not hot MUST ring a bell.",
            "server-ring-bell-if-pouring-green-tea-not-hot"
        ),
    ])
    func whichOnesARuleIsAbout(body: String, slug: String) throws {
        #expect(try lastRequirement(inMarkdown: body).id.text == slug)
    }

    @Test(arguments: [
        (
            "A server MUST reject tea orders or bills from strangers.",
            "server-reject-tea-orders-or-bills-from-strangers"
        ),
        (
            "A server MUST NOT allow a cold green tea order to be served.",
            "server-not-allow-cold-green-tea-order-to-be-served"
        ),
        ("A server MUST NOT ring the loud bell in reply to orders.", "server-not-ring-loud-bell-in-reply-to-orders"),
        (
            "A server MUST ignore tea orders from a guest with whom the owner of the old shop quarrelled on the last day of the wet season.",
            "server-ignore-tea-orders-from-guest-in-some-cases"
        ),
        (
            "A server MUST ignore tea orders from a guest who is barred.",
            "server-ignore-tea-orders-from-guest-barred"
        ),
        (
            "Attempts to order tea that the owner of the old shop brewed on the last rainy day of the previous wet season MUST be rejected.",
            "attempts-rejected-in-some-cases"
        ),
        ("A server MUST NOT reject a tea order because it is late.", "server-not-reject-tea-order-because-late"),
        ("A server MUST NOT pour tea into any other cup.", "server-not-pour-tea-into-any-other-cup"),
        (
            "A server MUST drop tea orders and close the lid upon a leak.",
            "server-drop-tea-orders-and-close-lid-upon-leak"
        ),
        ("A server MUST keep the tea pot from boiling milk.", "server-keep-tea-pot-from-boiling-milk"),
        ("A server MUST pick a size between 1 and 8.", "server-pick-size-between-1-and-8"),
    ])
    func howFarABanGoes(body: String, slug: String) throws {
        #expect(try lastRequirement(inMarkdown: body).id.text == slug)
    }

    @Test(arguments: [
        ("If the received order is late, a server MUST ring a bell.", "server-ring-bell-if-received-order-late"),
        (
            "If it receives a stale Refill order, a server MUST ring a bell.",
            "server-ring-bell-if-receives-stale-refill-order"
        ),
        ("If it receives such an order, a server MUST ring a bell.", "server-ring-bell-if-receives-such-order"),
        (
            "When it receives a Refill order that names milk, a server MUST ring a bell.",
            "server-ring-bell-when-receives-refill-order-names-milk"
        ),
        ("If the date and the time differ, a server MUST ring a bell.", "server-ring-bell-if-date-and-time-differ"),
        (
            "If a tea cup other than the mug is found, a server MUST stop.",
            "server-stop-if-tea-cup-other-than-mug-found"
        ),
        ("If not all cups are full, a server MUST ring a bell.", "server-ring-bell-if-not-all-cups-full"),
        ("If the lid is shut, but is loose, a server MUST ring a bell.", "server-ring-bell-if-lid-shut-but-loose"),
        (
            "If the lid is shut, and if the pot is not full, a server MUST ring a bell.",
            "server-ring-bell-if-pot-not-full"
        ),
        ("If it is, a server MUST ring a bell.", "server-ring-bell-if-so"),
        ("If the lid is open, however, a server MUST ring a bell.", "server-ring-bell-if-lid-open"),
        ("If, for any reason, the lid is open, a server MUST ring a bell.", "server-ring-bell-if-lid-open"),
        ("If the lid is open, a server MUST ring a loud bell if possible.", "server-ring-loud-bell-if-lid-open"),
        ("If the pot holds the milk, if present, a server MUST ring a bell.", "server-ring-bell-if-pot-holds-milk"),
        ("Note that if the lid is open, a server MUST ring a bell.", "server-ring-bell-if-lid-open"),
        ("A server MUST, if the lid is open, ring a bell.", "server-ring-bell-if-lid-open"),
        ("Where tea is scarce, a server MUST ring a bell.", "server-ring-bell-where-tea-scarce"),
        ("Once the pot is empty, a server MUST NOT pour tea.", "server-not-pour-tea-once-pot-empty"),
        ("Upon receipt of a stale order, a server MUST ring a bell.", "server-ring-bell-upon-stale-order"),
        ("In the event of a leak, a server MUST ring a bell.", "server-ring-bell-in-event-of-leak"),
        ("In case the pot is empty, a server MUST ring a bell.", "server-ring-bell-if-pot-empty"),
        ("In quiet mode, a server MUST dim the lamp.", "server-dim-lamp-in-quiet-mode"),
        ("On a moving train, the size MUST be zero.", "size-be-zero-on-moving-train"),
        ("The first time a guest orders tea, a server MUST ring a bell.", "server-ring-bell-if-guest-orders-tea"),
        ("When using milk, a server MUST ring a bell.", "server-ring-bell-when-using-milk"),
        ("When it detects a leak, a server MUST ring a bell.", "server-ring-bell-when-detects-leak"),
        ("Whenever it pours tea, a server MUST ring a bell.", "server-ring-bell-whenever-pours-tea"),
        ("When the pot is full:\n\n- A server MUST ring a bell.", "server-ring-bell-when-pot-full"),
        ("If the lid is open, it is RECOMMENDED that the urn boil fresh water.", "urn-boil-fresh-water-if-lid-open"),
        ("For green tea, the RECOMMENDED water heat is 80.", "water-heat-80-for-green-tea"),
        ("The bill MUST be sent reliably if the lid is open.", "bill-sent-reliably-if-lid-open"),
    ])
    func whereAConditionHides(body: String, slug: String) throws {
        #expect(try lastRequirement(inMarkdown: body).id.text == slug)
    }

    @Test(arguments: [
        ("For tea, a server MUST boil water, and for milk, it MUST simmer water.", "server-simmer-water-for-milk"),
        ("Note that in a refill request the size MUST be zero.", "size-be-zero-in-refill-request"),
        ("If the lid is open, a server MUST wait, else it MUST pour tea.", "server-pour-tea-otherwise"),
        ("If the lid is open, a server MUST wait, while a client MAY pour tea.", "client-pour-tea"),
        ("The lid may be open; otherwise, a server MUST wait and MUST pour tea.", "server-pour-tea-otherwise"),
        ("A server MUST warm the tea pot since it cannot tell if the pot is cold.", "server-warm-tea-pot"),
        ("A server MUST ring a loud bell, not just when the lid is open.", "server-ring-loud-bell"),
        ("A server MUST serve hot tea not only to guests.", "server-serve-hot-tea"),
        ("A server MUST use the big pot as it holds at least one litre.", "server-use-big-pot"),
        ("A client MAY proceed to log in as if the lid were not open.", "client-proceed-to-log-as-if-lid-not-open"),
        ("A server MUST send orders with the Don't Stir flag.", "server-send-orders-with-dont-stir-flag"),
    ])
    func noConditionOfAnotherClause(body: String, slug: String) throws {
        #expect(try lastRequirement(inMarkdown: body).id.text == slug)
    }
}
