/// The closed classes of English, and the few open-class words that the rules single out.
enum EnglishWords {
    static let lists: [(Traits, StaticString)] = [
        (
            .determiner,
            "a an the each every any all both either neither no some such this these those its their other another"
        ),
        (.demonstrative, "this these those such"),
        (
            .preposition,
            """
            of in on at to for from by with without within into onto over under upon via per through throughout during \
            between among across against about above below beyond after before until as than except including \
            regarding according due despite beside besides like unlike outside inside towards toward prior along based \
            beneath amongst atop
            """
        ),
        (.coordinator, "and or but nor yet and/or"),
        (
            .subordinator,
            """
            if when whenever while unless until once because since although though whereas where wherever after before \
            whether so as provided assuming
            """
        ),
        (.relative, "that which who whom whose"),
        (.pronoun, "it they you we he she them itself themselves"),
        (
            .adverb,
            """
            also then therefore thus hence still instead however otherwise only always never first now further again \
            not just even rather nevertheless nonetheless furthermore moreover likewise alone too either both ever \
            already often strongly alternatively similarly conversely e.g i.e etc vs there here else
            """
        ),
        (.connective, "otherwise instead then alternatively likewise similarly conversely"),
        (.copula, "is are be was were been being remains remain becomes become isn't aren't"),
        (.auxiliary, "has have had does do did can cannot could might will would doesn't don't can't won't"),
        (.keyword, "must shall should may required recommended optional"),
        (
            .participle,
            """
            sent set kept built known given taken chosen made done written shown held put left lost found seen bound \
            hidden drawn understood run read split reset thrown torn shut rewritten overwritten resent withdrawn \
            provided overridden
            """
        ),
        (.hostile, "malicious attacking compromised rogue hostile misbehaving"),
        (.trailingAdjective, "capable able unable willing"),
        (.readiness, "prepared configured designed allowed permitted expected"),
        (.citation, "section sections appendix appendices figure table rfc see"),
        (
            .finiteVerb,
            """
            receives sends requires allows means includes contains supports uses wishes wants needs provides determines \
            detects specifies indicates ensures implies expires fails chooses decides accepts creates generates defines \
            implements
            """
        ),
    ]
}
