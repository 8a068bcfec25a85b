import MusterModel
import MusterTestSupport
import Testing

/// A slug does not stop in the middle of a thought, nor take on a condition that belongs to another.
struct SlugCompletionTests {
    @Test(
        arguments: [
            (
                "It MUST be possible for a waiting guest to order green tea.",
                ["be-possible-for-waiting-guest-to-order-green-tea"]
            ),
            (
                "The server MUST be able to force the kitchen to stop the boiler.",
                ["server-be-able-to-force-kitchen-to-stop-boiler"]
            ),
            (
                "All servers MUST be capable of pouring in a fully silent manner.",
                ["server-be-capable-of-pouring-in-fully-silent-manner"]
            ),
            (
                "The server MUST support the ability of the guest or the host to cancel orders.",
                ["server-support-ability-of-guest-or-host-to-cancel-orders"]
            ),
            ("A client MAY choose to reject cups that have a crack.", ["client-choose-to-reject-cups-crack"]),
            (
                "The server MUST be configurable to allow the use of an electric kettle.",
                ["server-be-configurable-to-allow-use-of-electric-kettle"]
            ),
            (
                "The server MUST prevent guests from being able to delete orders.",
                ["server-prevent-guests-from-able-to-delete-orders"]
            ),
        ] as [(String, [String])])
    func theVerbThatAnotherLeadsUpTo(body: String, slugs: [String]) throws {
        #expect(try requirements(inMarkdown: body).map(\.id.text) == slugs)
    }

    @Test(
        arguments: [
            ("An order MAY carry one or more of the spare lids.", ["order-carry-one-or-more-of-spare-lids"]),
            ("The server SHOULD support a large number of tea cups.", ["server-support-large-number-of-tea-cups"]),
            (
                "The server SHOULD accept values that it deems to supply greater heat.",
                ["server-accept-values-deems-to-supply-greater-heat"]
            ),
            ("The server MUST wash any cups listed in the order.", ["server-wash-any-cups-listed-in-order"]),
            ("The server MUST use a blend name of \"none\".", ["server-use-blend-name-of-none"]),
            ("The server MAY choose to consider the guest as absent.", ["server-choose-to-consider-guest-as-absent"]),
            (
                "The pouring behavior for tea MAY be independent of the pouring behavior for milk.",
                ["pouring-behavior-be-independent-of-pouring-behavior-for-milk"]
            ),
            (
                "The server MUST ensure that any order from a guest at a table in the far corner of the "
                    + "garden contains a table number.",
                ["server-ensure-any-order-from-guest-at-table-in-far-corner-of-garden-contains-table-number"]
            ),
            (
                "Servers MAY use random stirring, but MUST NOT rely on it.",
                ["server-use-random-stirring", "server-not-rely-on-random-stirring"]
            ),
            ("The server MUST pour the ordered cups in the order of arrival.", ["server-pour-ordered-cups-in-order"]),
            ("The heat MUST fall slowly rather than at once.", ["heat-fall-slowly"]),
            (
                "It is RECOMMENDED that the brewing time estimation function be based on the same clock.",
                ["brewing-time-estimation-function-based-on-same-clock"]
            ),
        ] as [(String, [String])])
    func anObjectThatLeavesItsThoughtOpen(body: String, slugs: [String]) throws {
        #expect(try requirements(inMarkdown: body).map(\.id.text) == slugs)
    }

    @Test(
        arguments: [
            (
                "All large green tea orders MUST have the Steam flag set to zero.",
                ["green-tea-orders-have-steam-flag-set-to-zero"]
            ),
            ("The server MUST leave the price field of the order empty.", ["server-leave-price-field-empty"]),
            (
                "Orders that are late MUST be negatively acknowledged by the server.",
                ["orders-late-negatively-acknowledged-by-server"]
            ),
            ("All cups MUST be uniquely named.", ["cups-uniquely-named"]),
            ("The server MAY send this partially full tray.", ["server-send-partially-full-tray"]),
            (
                "A server MUST NOT send both a large Green Tea order and a large Warm Milk order in reply "
                    + "to a single request of a guest at the window.",
                ["server-not-send-both-large-green-tea-order-and-large-warm-milk-order"]
            ),
            ("The tray MUST NOT be used for anything else.", ["tray-not-used-for-anything-else"]),
            ("An order SHALL be treated as unrecognized.", ["order-treated-as-unrecognized"]),
            ("Each cup MUST appear only once.", ["cup-appear-only-once"]),
            ("Exactly one of the cups MUST hold the spoon.", ["one-of-cups-hold-spoon"]),
            ("All or none of the flags MAY be set.", ["all-or-none-of-flags-set"]),
        ] as [(String, [String])])
    func aWordThatTurnsTheSense(body: String, slugs: [String]) throws {
        #expect(try requirements(inMarkdown: body).map(\.id.text) == slugs)
    }

    @Test(
        arguments: [
            ("Each tray MUST contain one tea cup, one mug, or both.", ["tray-contain-one-tea-cup-one-mug-or-both"]),
            (
                "The lid MUST be a round porcelain lid, a square earthenware lid with a handle, or a plain saucer.",
                ["lid-be-round-porcelain-lid-or-alternative"]
            ),
            (
                "A name MUST consist only of small Latin letters, Arabic digits, and the dash or the dot.",
                ["name-consist-only-of-small-latin-letters-etc"]
            ),
            (
                "This flag MAY be sent both before and after any use of the bell.",
                ["flag-sent-before-and-after-any-use-of-bell"]
            ),
            (
                "The checksum MUST cover the entire order, excluding the price.",
                ["checksum-cover-entire-order-excluding-price"]
            ),
        ] as [(String, [String])])
    func aListIsNotCutToItsFirstEntry(body: String, slugs: [String]) throws {
        #expect(try requirements(inMarkdown: body).map(\.id.text) == slugs)
    }

    @Test(
        arguments: [
            ("Orders MUST NOT be sent if they exceed 1,470 bytes.", ["orders-not-sent-if-exceed-1-470-bytes"]),
            (
                "The same cup SHOULD NOT be used with more than 2^(n/2) orders.",
                ["same-cup-not-used-with-more-than-2-n-2-orders"]
            ),
            ("The cup sizes 1, 2, and 3 SHOULD be used for tea.", ["cup-sizes-1-2-and-3-used-for-tea"]),
            (
                "The Extended Steam Level option MUST NOT appear in orders.",
                ["extended-steam-level-option-not-appear-in-orders"]
            ),
            ("All freshly washed green tea cups MUST have a lid.", ["freshly-washed-green-tea-cups-have-lid"]),
            ("Unknown optional flags MUST be ignored.", ["unknown-flags-ignored"]),
            ("A means for a guest to order tea MUST be provided.", ["means-for-guest-to-order-tea-provided"]),
            ("The offset MUST be −1.", ["offset-be-minus-1"]),
            ("The size MUST be ≥ 5.", ["size-be-at-least-5"]),
            ("[TEA] SHOULD be supported.", ["tea-supported"]),
            ("Servers MUST conform to [TEA].", ["server-conform-to-tea"]),
        ] as [(String, [String])])
    func aNumberOrANameIsWhole(body: String, slugs: [String]) throws {
        #expect(try requirements(inMarkdown: body).map(\.id.text) == slugs)
    }

    @Test(
        arguments: [
            (
                "Servers MUST set the spare bits to zero, and MUST ignore them on receipt.",
                ["server-set-spare-bits-to-zero", "server-ignore-spare-bits-on-receipt"]
            ),
            (
                "Clients SHOULD stock and servers MUST stock the green blend.",
                ["client-stock-green-blend", "server-stock-green-blend"]
            ),
            (
                "Servers MUST, and clients SHOULD, ring the kitchen bell.",
                ["server-ring-kitchen-bell", "client-ring-kitchen-bell"]
            ),
            (
                "If the server receives an order that is stale, it SHOULD be ignored.",
                ["order-ignored-if-server-receives-order-stale"]
            ),
            (
                "The lid MAY be sent by the server; however, it MUST be present if the pot is hot.",
                ["lid-sent-by-server", "lid-be-present-if-pot-hot"]
            ),
            ("The names are one-time tokens, which the client MUST NOT reuse.", ["client-not-reuse-one-time-tokens"]),
            ("Servers MUST at a minimum include the Seat header.", ["server-at-minimum-include-seat-header"]),
            ("This flag SHOULD NOT be set otherwise.", ["flag-not-set-otherwise"]),
            (
                "The server MUST support and SHOULD use green tea.",
                ["server-support-green-tea", "server-use-green-tea"]
            ),
            ("The lid MUST fit, or the pot MUST be returned.", ["lid-fit", "pot-returned-otherwise"]),
        ] as [(String, [String])])
    func whatStandsInAnotherClause(body: String, slugs: [String]) throws {
        #expect(try requirements(inMarkdown: body).map(\.id.text) == slugs)
    }

    @Test(
        arguments: [
            ("For all other orders the steam bit SHALL be set to zero.", ["steam-bit-set-to-zero-for-other-orders"]),
            ("For those pots with a single spout, the index SHALL be 1.", ["index-be-1-for-pots-with-single-spout"]),
            (
                "A value of false indicates that the server MUST NOT stir the tea.",
                ["server-not-stir-tea-if-value-of-false"]
            ),
            (
                "When orders are received from strange guests, servers SHOULD check the price.",
                ["server-check-price-when-orders-received-from-strange-guests"]
            ),
            (
                "If a server receives an order where the first item is milk, it MUST ring the bell.",
                ["server-ring-bell-if-receives-order-where-first-item-milk"]
            ),
            (
                "As soon as the lid is lifted, the server MUST stop pouring tea.",
                ["server-stop-pouring-tea-if-lid-lifted"]
            ),
            (
                "A value of zero SHALL be returned if the boiler is disabled or not supported.",
                ["value-of-zero-returned-if-boiler-disabled-or-not-supported"]
            ),
            (
                "A proxy MUST NOT add milk while forwarding a large green tea order to the kitchen unless "
                    + "that order was received with a milk flag.",
                [
                    "proxy-not-add-milk-while-forwarding-large-green-tea-order-to-kitchen-unless-order-received-with-milk-flag"
                ]
            ),
            (
                "A server without a lid MUST NOT pour tea unless the guest agrees.",
                ["server-not-pour-tea-unless-guest-agrees-in-some-cases"]
            ),
            ("Sugar MUST be added if the number of cups is even.", ["sugar-added-if-number-of-cups-even"]),
            (
                "If it boils, then it MUST whistle, and if it leaks, then it MUST ring the bell.",
                ["whistle-if-boils", "ring-bell-if-leaks"]
            ),
            ("A server MUST NOT reuse a cup, unless:\n\n- it is washed", ["server-not-reuse-cup-in-some-cases"]),
            ("While the server is busy, it MUST NOT pour tea.", ["server-not-pour-tea-while-busy"]),
            ("While tea is popular, a server MUST NOT pour it into mugs.", ["server-not-pour-it-into-mugs"]),
            ("This is the time after which the order MUST NOT be accepted.", ["order-not-accepted-in-some-cases"]),
            (
                "If a guest orders tea and then selects milk, the server MUST NOT add lemon.",
                ["server-not-add-lemon-if-guest-orders-tea-and-selects-milk"]
            ),
            ("The client MAY send the tea, but only over a tray.", ["client-send-tea-only-over-tray"]),
            ("Servers other than tea servers MUST NOT pour milk.", ["server-other-than-tea-servers-not-pour-milk"]),
            ("The server MUST wash all the cups (except the mug).", ["server-wash-cups-in-some-cases"]),
            ("The server MUST reject all but the first order.", ["server-reject-all-but-first-order"]),
        ] as [(String, [String])])
    func aCaseIsKept(body: String, slugs: [String]) throws {
        #expect(try requirements(inMarkdown: body).map(\.id.text) == slugs)
    }

    @Test(
        arguments: [
            ("The server SHOULD, if the order is not signed, ring the bell.", ["server-ring-bell-if-order-not-signed"]),
            ("The server MUST, even when not asked, send its menu.", ["server-send-menu"]),
            ("The server MUST, no later than 5 seconds after an order, send a receipt.", ["server-send-receipt"]),
            ("The client MAY, but need not, include a tip.", ["client-include-tip"]),
            ("The server MUST, in no case, pour cold tea.", ["server-never-pour-cold-tea"]),
            (
                "The server MUST be prepared for the guest not to respond.",
                ["server-be-prepared-for-guest-not-to-respond"]
            ),
            ("The size MUST be ≠ 0.", ["size-be-not-0"]),
        ] as [(String, [String])])
    func aNegationStaysWithWhatItDenies(body: String, slugs: [String]) throws {
        #expect(try requirements(inMarkdown: body).map(\.id.text) == slugs)
    }

    @Test(
        arguments: [
            (
                "The server SHOULD send a probe message to verify if more tea is available.",
                ["server-send-probe-message"]
            ),
            ("The server SHOULD taste the green tea, and send a complaint if it is cold.", ["server-taste-green-tea"]),
            ("The lid MUST be present, as pouring makes no sense if there is no lid.", ["lid-be-present"]),
            ("The server MUST pour green tea or, if there is none, warm milk.", ["server-pour-green-tea"]),
            (
                "In quiet mode, the cups SHALL be warm, while in other modes they MAY be cold.",
                ["cups-be-warm-in-quiet-mode", "cups-be-cold-in-other-modes"]
            ),
            (
                "A server SHOULD send a seat number so that a waiter can be called if the pot leaks.",
                ["server-send-seat-number"]
            ),
        ] as [(String, [String])])
    func aConditionOfSomethingElseIsLeftOut(body: String, slugs: [String]) throws {
        #expect(try requirements(inMarkdown: body).map(\.id.text) == slugs)
    }

    @Test(
        arguments: [
            ("Steam bit: The bit is set on the last cup; on others, it MUST be zero.", ["be-zero-for-steam-bit"]),
            ("They MUST be treated accordingly.", ["treated-accordingly-for-kettles"]),
            ("The ability to send green tea is an OPTIONAL feature.", ["ability-to-send-green-tea-as-feature"]),
            (
                "When brewing green tea, the server MUST do the following:\n\n- Warm the pot.",
                ["server-do-following-warm-pot"]
            ),
        ] as [(String, [String])])
    func aRuleThatOnlyPointsTakesWordsFromAroundIt(body: String, slugs: [String]) throws {
        #expect(try requirements(inMarkdown: body).map(\.id.text) == slugs)
    }

    @Test(
        arguments: [
            (
                "The server MUST allow any cup to be specified at the time of the request for loose leaf "
                    + "green mountain teas.", ["server-allow-any-cup"]
            ),
            (
                "The server MUST allow the registration of cups to support guests.",
                ["server-allow-registration-of-cups-to-support-guests"]
            ),
            ("A client MUST name the tea that it wants from the kitchen.", ["client-name-tea-wants-from-kitchen"]),
            ("The use of sugar is NOT RECOMMENDED.", ["no-sugar"]),
            ("The client MAY drink the tea, or it MAY return the cup.", ["client-drink-tea", "client-return-cup"]),
            ("The server MUST whistle.", ["server-whistle"]),
            ("## Overview\n\nThe server MUST support this flag.", ["server-support-flag"]),
            ("The client MUST perform the steps in §4.2.", ["client-perform-steps"]),
            ("The client MUST NOT use the method of clause 4.2.", ["client-not-use-method"]),
            ("The client MUST wait and SHOULD send a note.", ["client-wait", "client-send-note"]),
        ] as [(String, [String])])
    func aSlugThatSaysEnoughStaysShort(body: String, slugs: [String]) throws {
        #expect(try requirements(inMarkdown: body).map(\.id.text) == slugs)
    }
}
