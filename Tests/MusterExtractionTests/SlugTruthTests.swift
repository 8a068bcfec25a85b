import MusterModel
import MusterTestSupport
import Testing

/// What a slug must not lose.
struct SlugTruthTests {
    @Test(arguments: [
        ("Middleboxes MUST close the lid.", "middlebox-close-lid"),
        ("Clients and servers MUST close the lid.", "client-and-server-close-lid"),
        ("A Relay Kettle MUST warm the pot.", "relay-kettle-warm-pot"),
        ("A receiving node MUST warm the pot.", "receiving-node-warm-pot"),
        ("Pouring and stirring cooks MUST warm the pot.", "cook-warm-pot"),
        (
            "A client pours. If the tea urn is unable to boil, it SHOULD ring a loud bell.",
            "tea-urn-ring-loud-bell-if-unable-to-boil"
        ),
        ("Only the server MAY warm the pot.", "only-server-warm-pot"),
        ("All other cups MUST be washed.", "other-cups-washed"),
        ("The length of the spout MUST be short.", "length-of-spout-be-short"),
        ("Data to be sent MUST be signed.", "data-signed"),
        ("Tea cups are fragile, so they MUST be wrapped.", "tea-cups-wrapped"),
        ("The tea cup is fragile. It MUST be wrapped.", "tea-cup-wrapped"),
        ("Tea cups are fragile. It MUST be wrapped.", "wrapped-for-tea-cups"),
        ("Support for tea, milk, and sugar is REQUIRED.", "support-for-tea-milk"),
    ])
    func theParty(body: String, slug: String) throws {
        let found = try lastRequirement(inMarkdown: body).id.text
        #expect(found == slug)
    }

    @Test(arguments: [
        ("Cups MUST never be stacked.", "cups-never-stacked"),
        ("Cups MUST only be washed by hand.", "cups-only-washed-by-hand"),
        (
            "It is RECOMMENDED that the urn not boil milk until the pot is emptied.",
            "urn-not-boil-milk-until-pot-emptied"
        ),
        (
            "A server MUST reject brew requests from guests that don't bring cups.",
            "server-reject-brew-requests-from-guests-that-not-bring-cups"
        ),
        ("A server MUST verify that the water level is not low.", "server-verify-water-level-not-low"),
        ("A tea cup that has no handle MUST be replaced.", "tea-cup-no-handle-replaced"),
        ("If no size is given, the server MUST fill one cup.", "server-fill-one-cup-if-no-size-given"),
        ("A server MUST warm the tea pot whether or not it is full.", "server-warm-tea-pot"),
    ])
    func everyNegation(body: String, slug: String) throws {
        let found = try lastRequirement(inMarkdown: body).id.text
        #expect(found == slug)
    }

    @Test(arguments: [
        ("A server MUST NOT refill tea pots automatically.", "server-not-refill-tea-pots-automatically"),
        ("A server MUST NOT silently refill pots.", "server-not-silently-refill-pots"),
        ("A server MUST NOT use tap 2 to fill pots.", "server-not-use-tap-2-to-fill-pots"),
        ("A server MUST ignore brew requests sent by post.", "server-ignore-brew-requests-sent-by-post"),
        ("Tea cups with cracks MUST be discarded.", "tea-cups-with-cracks-discarded"),
        ("A server MUST rinse the previously used pot.", "server-rinse-previously-used-pot"),
        ("A server MUST pick an even cup count.", "server-pick-even-cup-count"),
        ("A server MUST set the steam flag to 0.", "server-set-steam-flag-to-0"),
        ("A server MUST send the tea client a receipt.", "server-send-tea-client-receipt"),
        ("The size MUST be much less than the limit.", "size-be-much-less-than-limit"),
        ("A server MUST allow a thirsty guest to pour tea.", "server-allow-thirsty-guest-to-pour-tea"),
        ("A server MUST allow stacks of zero or one cup.", "server-allow-stacks-of-zero-or-one-cup"),
        ("A server MUST pour the first of two cups.", "server-pour-first-of-two-cups"),
        ("A server MUST set the level to -1.", "server-set-level-to-minus-1"),
        ("The flag MUST be absent or false.", "flag-be-absent-or-false"),
        ("A server MUST serve hot tea outside the house.", "server-serve-hot-tea-outside-house"),
        ("A server MUST keep the water at least lukewarm.", "server-keep-water-at-least-lukewarm"),
        ("At least one of the cups MUST be clean.", "at-least-one-of-cups-be-clean"),
        ("The name MUST be percent encoded.", "name-be-percent-encoded"),
        ("A server MUST use either the big pot or the small urn.", "server-use-big-pot-or-small-urn"),
        ("A server MUST NOT fill, stir, or empty tea pots.", "server-not-fill-stir-or-empty-tea-pots"),
        ("A server MUST NOT wash them.", "server-not-wash-them-for-kettles"),
        ("The tea cup being filled MUST be warmed.", "tea-cup-being-filled-warmed"),
        ("A tea spoon is REQUIRED in a refill request.", "tea-spoon-in-refill-request"),
        ("A tea spoon is REQUIRED if the cup is full.", "tea-spoon-if-cup-full"),
        ("In all other cases, a server MUST warm the pot.", "server-warm-pot-otherwise"),
        ("A client MAY try again.", "client-try-again"),
        ("Paper cups are NOT RECOMMENDED for hot tea.", "no-paper-cups-for-hot-tea"),
    ])
    func theWordsThatNarrowIt(body: String, slug: String) throws {
        let found = try lastRequirement(inMarkdown: body).id.text
        #expect(found == slug)
    }

    @Test(arguments: [
        ("A server MUST abort the brew cycle if the lid is open.", "server-abort-brew-cycle-if-lid-open"),
        ("If the lid is open, a server MUST NOT boil water.", "server-not-boil-water-if-lid-open"),
        ("If the lid is open, a server MUST return an error.", "server-return-error-if-lid-open"),
        ("If the lid is open, a server MUST ring a bell.", "server-ring-bell-if-lid-open"),
        ("When it pours, a server MUST ring a bell.", "server-ring-bell"),
        ("When it receives an order, a server MUST ring a bell.", "server-ring-bell"),
        ("When it pours, if the cup is full, a server MUST ring a bell.", "server-ring-bell-if-cup-full"),
        ("A server MUST NOT stir when pouring tea.", "server-not-stir-when-pouring-tea"),
        (
            "A server MUST NOT pour hot green tea unless the cup is clean.",
            "server-not-pour-hot-green-tea-unless-cup-clean"
        ),
        ("A server MUST NOT pour tea as long as the lid is open.", "server-not-pour-tea-if-lid-open"),
        ("A server that supports milk MUST ring a bell.", "server-ring-bell-if-supports-milk"),
        ("A server that implements this specification MUST NOT ring a bell.", "server-not-ring-bell"),
        ("In that case, the server MUST warm the pot.", "server-warm-pot-in-that-case"),
        ("In a refill request, the size MUST be zero.", "size-be-zero-in-refill-request"),
        ("If the lid is open, a server MUST wait; it MUST NOT pour tea.", "server-not-pour-tea-if-lid-open"),
        ("If the lid is open, a server MUST wait; otherwise it MUST pour tea.", "server-pour-tea-otherwise"),
        ("When the pot holds milk, a server MUST ring a bell.", "server-ring-bell-when-pot-holds-milk"),
        ("A server MUST tap the tea pot to determine if it is full.", "server-tap-tea-pot"),
        ("A server not supporting milk MUST ring a bell.", "server-ring-bell-if-not-supporting-milk"),
        ("Unless told otherwise, a server MUST ring a bell.", "server-ring-bell-unless-told"),
        ("If it pours tea, but never adds milk, a server MUST ring.", "server-ring-if-pours-tea-but-never-adds-milk"),
        ("A pot can be cold, in which case the server MUST warm it.", "server-warm-in-that-case"),
        ("A server MUST close tea rooms that lack cups.", "server-close-tea-rooms-lack-cups"),
        ("If a cup with a crack is found, a server MUST stop.", "server-stop-if-cup-with-crack-found"),
        ("For a refill, it is free; otherwise, the size MUST be zero.", "size-be-zero-otherwise"),
        ("In addition, the size MUST be zero.", "size-be-zero"),
        ("A server MAY pour hot water only if the lid is shut.", "server-pour-hot-water-only-if-lid-shut"),
        (
            "A server:\n\n- if it does not know the blend:\n  - MUST fail the brew.",
            "server-fail-brew-if-not-know-blend"
        ),
    ])
    func theConditionWhereThatIsThePoint(body: String, slug: String) throws {
        let found = try lastRequirement(inMarkdown: body).id.text
        #expect(found == slug)
    }

    @Test(arguments: [
        ("A proxy SHOULD forward OPTIONAL fields.", ["proxy-forward-optional-fields", "optional-fields"]),
        (
            "A server MUST warm the tea pot if it is full.\n\nA server MUST warm the tea pot if it is not full.",
            ["server-warm-tea-pot-if-full", "server-warm-tea-pot-if-not-full"]
        ),
        (
            "A server:\n\n- if the lid fits:\n  - MUST pour tea.\n- if the spout is not clean:\n  - MUST pour tea.",
            ["server-pour-tea-if-lid-fits", "server-pour-tea-if-spout-not-clean"]
        ),
    ])
    func whatTellsNeighboursApart(body: String, slugs: [String]) throws {
        #expect(try requirements(inMarkdown: body).map(\.id.text) == slugs)
    }

    @Test(arguments: [
        ("A server MUST NOT fill cups where the handle is absent.", "server-not-fill-cups-where-handle-absent"),
        ("A server MUST NOT pour tea in cases where the cup is dirty.", "server-not-pour-tea-where-cup-dirty"),
        ("A server MUST NOT close the tea room because of a leak.", "server-not-close-tea-room-because-of-leak"),
        ("A server MUST wash dirty cups, other than the mug.", "server-wash-dirty-cups-other-than-mug"),
        ("A server MUST wash dirty cups except the mug.", "server-wash-dirty-cups-except-mug"),
        ("A server MUST use the mug instead of the cup.", "server-use-mug-instead-of-cup"),
        ("Otherwise, the server MUST warm the pot.", "server-warm-pot-otherwise"),
        ("A client brewing a green tea MUST discard the foam.", "client-discard-foam-if-brewing-green-tea"),
        ("An Oblivious Relay Resource MUST warm the pot.", "relay-resource-warm-pot"),
    ])
    func whatNarrowsARule(body: String, slug: String) throws {
        #expect(try lastRequirement(inMarkdown: body).id.text == slug)
    }

    @Test(arguments: [
        ("A server MUST pour even if the cup is dirty.", "server-pour-even-if-cup-dirty"),
        ("Except when the pot is full, a server MUST pour tea.", "server-pour-tea-except-when-pot-full"),
        ("Except for the mug, a server MUST wash all cups.", "server-wash-cups-in-some-cases"),
        ("Unless the lid fits:\n\n- A server MUST reject the pot.", "server-reject-pot-unless-lid-fits"),
        ("On overflow, a server MUST close the tap.", "server-close-tap-upon-overflow"),
        ("If the lid, once cold, is not tight, a server MUST wait.", "server-wait-if-lid-not-tight"),
        ("Clients MUST NOT be required to pour tea.", "client-not-required-to-pour-tea"),
        ("Under no circumstances SHOULD a server pour tea.", "server-not-pour-tea"),
        ("Nor SHOULD a client pour tea.", "client-not-pour-tea"),
        ("Not stirring the tea is RECOMMENDED.", "not-stirring-tea"),
        ("Not only clients but also servers MUST pour tea.", "client-pour-tea"),
        ("If `heat != 80`, a server MUST discard the tea.", "server-discard-tea-if-heat-not-80"),
        ("If `cups > 0`, a server MUST discard the tea.", "server-discard-tea-if-cups-above-0"),
        ("If `!ready`, a server MUST discard the `List<Cup>`.", "server-discard-list-cup-if-not-ready"),
        ("A server MUST NOT pour into a cup that does not stand.", "server-not-pour-into-cup-that-not-stand"),
        ("If the pot has a crack, a server MUST stop.", "server-stop-if-pot-has-crack"),
        ("If the lid cannot be closed, a server MUST stop.", "server-stop-if-lid-cannot-be-closed"),
        ("If a bag is used more than once, a server MUST stop.", "server-stop-if-bag-used-more-than-once"),
        ("A server MUST NOT fill another cup.", "server-not-fill-another-cup"),
        ("A server MUST NOT fill both cups.", "server-not-fill-both-cups"),
        ("If it receives an order, a server MUST ring.", "server-ring-if-receives-order"),
        ("A lid MUST NOT be required.", "lid-not-required"),
        ("The flag shows whether the server MUST pour tea.", "server-pour-tea-in-some-cases"),
        (
            "If the pot is hot, the lid MUST be present, and it MUST NOT be present otherwise.",
            "lid-not-present-otherwise"
        ),
        (
            "A server MUST wash the green tea cups, with the exception of the mug.",
            "server-wash-green-tea-cups-in-some-cases"
        ),
        ("Servers with no lid MUST each send a cup.", "server-each-send-cup-if-with-no-lid"),
        ("A server MUST ignore `!hot` cups.", "server-ignore-hot-cups"),
        ("If `heat < 8 && lid != 0`, a server MUST stop.", "server-stop-if-heat-below-8-lid-not-0"),
        ("Upon transmission error, a server MUST stop.", "server-stop-upon-transmission-error"),
        ("`lid`: REQUIRED unless the client is known.", "lid-presence"),
    ])
    func whatWouldTurnARuleAround(body: String, slug: String) throws {
        #expect(try lastRequirement(inMarkdown: body).id.text == slug)
    }
}
