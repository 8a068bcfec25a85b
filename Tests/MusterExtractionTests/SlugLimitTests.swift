import MusterModel
import MusterTestSupport
import Testing

/// A slug has the words that its rule turns on, wherever in the sentence they stand.
struct SlugLimitTests {
    @Test(
        arguments: [
            ("Cups that have lost a handle:\n\n- MUST be mended.", "cups-lost-handle-mended"),
            ("Pouring goes on when cracked cups are found, and they MUST be ignored.", "cracked-cups-ignored"),
            (
                "Including guest names in orders would raise concerns and is NOT RECOMMENDED.",
                "no-including-guest-names-in-orders-raise-concerns"
            ),
            ("Servers MAY ring the kitchen bell; clients SHOULD NOT.", "client-not-ring-kitchen-bell"),
            ("The field names the tea that the server MUST pour into cups.", "server-pour-tea-into-cups"),
            ("The server MUST support sending the list of green teas.", "server-support-sending-list-of-green-teas"),
            ("Servers SHOULD NOT fill cracked cups but MUST keep them.", "server-keep-cracked-cups"),
            ("Servers MUST support, at a minimum, the green tea blend.", "server-support-green-tea-blend"),
            ("We define a set of teas that servers MUST support.", "server-support-teas"),
            ("Cups 2..7 are OPTIONAL.", "cups-2"),
        ] as [(String, String)])
    func whatTheClauseLeavesOutComesFromAroundIt(body: String, slug: String) throws {
        #expect(try lastRequirement(inMarkdown: body).id.text == slug)
    }

    @Test(
        arguments: [
            ("Clients SHOULD use tea bags only once.", "client-use-tea-bags-only-once"),
            ("A client MUST only use a tea bag once.", "client-only-use-tea-bag-once"),
            ("The server MUST keep one spare saucer for every guest.", "server-keep-one-spare-saucer-per-guest"),
            (
                "The optional kitchen element MUST restrict the results to porcelain teacups or "
                    + "earthenware mugs using a filter.",
                "kitchen-element-restrict-results-to-porcelain-teacups-or-earthenware-mugs"
            ),
            (
                "A reply SHOULD be sent with a spoon at least as long as the cup.",
                "reply-sent-with-spoon-at-least-as-long"
            ),
            (
                "To stop the whistle, the client MUST set the steam flag to false.",
                "client-set-steam-flag-to-false-to-stop-whistle"
            ),
            (
                "Receiving an order containing a larger size than before MUST be treated as an error.",
                "receiving-order-containing-larger-size-treated-as-error"
            ),
            (
                "The server MUST NOT pour any further tea into that cup.",
                "server-not-pour-any-further-tea-into-cup"
            ),
            ("A server SHOULD use cups sequentially.", "server-use-cups-sequentially"),
            ("The first cup of the tray MUST be full.", "first-cup-of-tray-be-full"),
            ("All other teas are OPTIONAL.", "other-teas"),
            (
                "At least one of the flags steam, foam, sugar, lemon, or milk MUST be present.",
                "at-least-one-of-flags-steam-foam-sugar-lemon-or-milk-be-present"
            ),
            (
                "The client MUST include either an empty saucer extension, or the spoon value in the order.",
                "client-include-either-empty-saucer-extension-or-spoon-value-in-order"
            ),
            ("A server MUST NOT ring in response to every order.", "server-not-ring-in-response-to-every-order"),
            (
                "The server MUST close the lid after responding to such an order to avoid the many "
                    + "well-known potential attacks on kitchens.", "server-close-lid-after-responding-to-such-order"
            ),
            ("The server MAY taste the tea and discard it if it is cold.", "server-taste-tea"),
            ("Pouring not detailed in this section MUST comply to [TEA].", "pouring-not-detailed-comply-to-tea"),
            ("Some trays are wet, and cups SHOULD NOT be put on these trays.", "cups-not-put-on-such-trays"),
            ("Non tea servers MUST NOT send cups.", "non-tea-server-not-send-cups"),
            ("A 3 octet Lid field MUST NOT be used.", "the-3-octet-lid-field-not-used"),
            (
                "A server MUST NOT remove cups, and instead MUST, for a period of time no less than that "
                    + "of the value of the brew_time attribute, keep the cups.", "server-keep-cups"
            ),
            (
                "The lid MUST be present if the pot is hot and MUST NOT be present otherwise.",
                "lid-not-present-otherwise"
            ),
            ("Milk and lemon MUST NOT both be added.", "milk-and-lemon-not-both-added"),
            ("One of the following cups MUST be full.", "one-of-following-cups-be-full-for-kettles"),
            ("The tea MUST appear first in the order.", "tea-appear-first-in-order"),
            (
                "Heat values outside the range of 0 to 100 MUST be considered invalid.",
                "heat-values-outside-range-of-0-to-100-considered-invalid"
            ),
            ("The client, the proxy and the server MUST wash the cup.", "client-proxy-and-server-wash-cup"),
            (
                "The server MUST send an error and close the connection if the signature is invalid.",
                "server-send-error-and-close-connection-if-signature-invalid"
            ),
            (
                "In the event of a stale order, the server MUST ring the bell.",
                "server-ring-bell-in-event-of-stale-order"
            ),
            (
                "The server MUST wash the dirty green tea cups in the kitchen sink, except the mug.",
                "server-wash-dirty-green-tea-cups-except-mug"
            ),
            (
                "The server MUST NOT respond to the REFILL-R message by sending the preamble information only.",
                "server-not-respond-to-refill-r-message-by-sending-preamble-information-only"
            ),
            (
                "When a flag is unknown, the order containing that Extension MUST be silently discarded.",
                "order-containing-extension-discarded-when-flag-unknown"
            ),
        ] as [(String, String)])
    func aLateOrSmallLimitIsKept(body: String, slug: String) throws {
        #expect(try lastRequirement(inMarkdown: body).id.text == slug)
    }

    @Test(
        arguments: [
            (
                "Unless the pot is full, the server with the larger kettle MUST pour.",
                "server-pour-unless-pot-full-in-some-cases"
            ),
            (
                "Clients MUST NOT include REQUESTED-KETTLE-TEMPERATURE and ADDITIONAL-KETTLE-TEMPERATURE "
                    + "attributes in the same order.", "client-not-include-requested-kettle-temperature-in-some-cases"
            ),
            (
                "If the server gets an order with the value of the Temperature parameter set to 0, and "
                    + "cannot determine the proper heat, it MUST stop.",
                "server-stop-if-gets-order-with-value-of-temperature-parameter-set-to-0-in-some-cases"
            ),
            (
                "If a client uses the porcelain teapot on any tray other than the silver tray or a client "
                    + "lifts a porcelain teapot within a crowded kitchen, the server MUST stop.",
                "server-stop-if-client-uses-porcelain-teapot-in-some-cases"
            ),
            (
                "Servers MUST NOT use the large Steam option to correlate green tea orders for other "
                    + "purposes than warmth and freshness.",
                "server-not-use-large-steam-option-to-correlate-green-tea-orders-in-some-cases"
            ),
            (
                "Servers MUST NOT send an order for the green tea of a distant mountain garden to any of the "
                    + "kitchen staff for the guest's home town.",
                "server-not-send-order-for-green-tea-of-distant-mountain-garden-in-some-cases"
            ),
            (
                "The server SHOULD include only teas that are a part of the long autumn menu that it wishes "
                    + "the hungry evening guest at the window table to read.",
                "server-include-only-teas-part-of-long-autumn-menu-in-some-cases"
            ),
            (
                "If a server receives an order with a cup size that is larger than its own largest "
                    + "porcelain cup in the kitchen, it MUST stop.",
                "server-stop-if-receives-order-with-cup-size-in-some-cases"
            ),
            (
                "If the guest orders through a waiter at the window table of the crowded garden "
                    + "terrace during a storm, the server MUST stop.", "server-stop-if-guest-orders-in-some-cases"
            ),
            (
                "The flag MUST be defined on any tea order that came from a distant mountain garden "
                    + "of the north which the harbour wall protects.",
                "flag-defined-on-any-tea-order-came-from-distant-mountain-garden-in-some-cases"
            ),
            (
                "A receiver MUST treat the receipt of a REFILL_UPDATE frame with a water-level window "
                    + "increment of 0 as a stream error.",
                "receiver-treat-receipt-of-refill-update-frame-with-water-level-as-stream-error-in-some-cases"
            ),
        ] as [(String, String)])
    func aLimitWithNoRoomLeavesASign(body: String, slug: String) throws {
        #expect(try lastRequirement(inMarkdown: body).id.text == slug)
    }
}
