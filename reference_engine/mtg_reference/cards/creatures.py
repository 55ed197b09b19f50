"""Creatures, artifact creatures among them."""

from ._vocabulary import *

_ENTERS = when.enters(a.THIS)
_YOUR_CREATURE = a.CREATURE & a.YOURS
_PROTECTED_FROM_THE_CHOICE = static(the.THIS, becomes.having(CHOSEN))

card(
    "Azorius Arrester",
    triggered(
        _ENTERS,
        target(a.CREATURE & a.OPPONENTS),
        do.exempt(
            the.TARGET,
            Exemption.CANNOT_ATTACK,
            Exemption.CANNOT_BLOCK,
            Exemption.CANNOT_ACTIVATE,
            until=Until.YOUR_NEXT_TURN,
        ),
    ),
)
card("Azusa, Lost but Seeking", exempts(a.YOU, Exemption.EXTRA_LAND), exempts(a.YOU, Exemption.EXTRA_LAND))
card("Ball Lightning", triggered(when.END_STEP, do.sacrifice_this))
card("Blind Seer", activated("{1}{U}", target(a.SPELL | a.PERMANENT), do.recolor_as_you_choose(the.TARGET)))
card(
    "Bramblewood Paragon",
    instead.enters_with(1, "+1/+1", _YOUR_CREATURE & a.OTHER & a.of_subtype("Warrior")),
    static(the.each(_YOUR_CREATURE & a.with_counter("+1/+1")), becomes.having("trample")),
)
card(
    "Brine Elemental",
    triggered(when.is_turned_face_up(a.THIS), do.skip_next(BeginStep, the.each(a.OPPONENT), step="untap")),
)
card("Calculating Lich", triggered(when.is_attacked(a.OPPONENT), do.lose_life(1, the.IT)))
card("Clone", instead.may_enter_as_a_copy_of(a.CREATURE))
card(
    "Cuombajj Witches",
    activated(
        cost.TAP,
        target(a.ANY_TARGET),
        target(a.ANY_TARGET, of_an_opponents_choice=True),
        do.damage(1, the.TARGETS),
    ),
)
card("Daunting Defender", instead.prevent(to=_YOUR_CREATURE & a.of_subtype("Cleric"), each=1))
card("Dromad Purebred", triggered(when.is_dealt_damage(a.THIS), do.gain_life(1)))
card(
    "Drooling Ogre",
    triggered(when.is_cast(a.of_type("Artifact")), do.gain_control(the.THIS, who=the.THAT_PLAYER)),
)
card("Drudge Skeletons", activated("{B}", do.regenerate(the.THIS)))
card("Elvish Visionary", triggered(_ENTERS, do.draw(1)))
card(
    "Emperor Crocodile",
    triggered(when.ever(count.at_most(0, count.of(the.each(_YOUR_CREATURE & a.OTHER)))), do.sacrifice_this),
)
card(
    "Emrakul, the Promised End",
    CostReduction(amount=count.card_types(the.cards(a.IN_YOUR_GRAVEYARD, "graveyard"))),
    triggered(
        when.is_cast(a.THIS),
        target(a.OPPONENT),
        do.control_next_turn(the.TARGET, then_extra_turn=True),
        zone="stack",
    ),
)
card(
    "Erhnam Djinn",
    triggered(
        when.YOUR_UPKEEP,
        target(a.CREATURE & a.OPPONENTS & ~a.of_subtype("Wall")),
        do.change(the.TARGET, becomes.having("forestwalk"), until=Until.YOUR_NEXT_UPKEEP),
    ),
)
card("Essence of the Wild", instead.enters_as_a_copy_of_this(_YOUR_CREATURE))
card("Exalted Angel", triggered(when.deals_damage(a.THIS), do.gain_life(count.that_much)))
card(
    "Extractor Demon",
    triggered(when.leaves(a.CREATURE & a.OTHER), target(a.PLAYER), do.may(do.mill(2, the.TARGET))),
)
card(
    "Felidar Sovereign",
    triggered(when.YOUR_UPKEEP, do.win_the_game, provided=count.at_least(40, count.your_life)),
)
card(
    "Goblin King",
    static(
        the.each(a.CREATURE & a.OTHER & a.of_subtype("Goblin")),
        becomes.having("mountainwalk"),
        becomes.bigger(1, 1),
    ),
)
card("Goblin Matron", triggered(_ENTERS, do.may(do.search(a.of_subtype("Goblin"), do.put(the.IT, "hand")))))
card(
    "Hex Parasite",
    activated(
        "{X}{B/P}",
        target(a.PERMANENT),
        do.remove_counters_up_to(count.x, the.TARGET),
        do.pump(count.that_much, 0, the.THIS),
    ),
)
card(
    "Hooded Hydra",
    instead.enters_with(count.x, "+1/+1"),
    triggered(when.dies(a.THIS), do.create(token("Snake", (1, 1), "green"), count.counters("+1/+1"))),
    instead.as_turned_face_up(do.put_counters(5, "+1/+1", the.THIS)),
)
card("Hypnotic Specter", triggered(when.deals_damage_to(a.THIS, a.OPPONENT), do.discard_at_random(the.IT)))
card(
    "Laboratory Maniac",
    instead.of_drawing(
        a.YOU, do.win_the_game, when=count.at_most(0, count.of(the.cards(a.OWNED_BY_YOU, "library")))
    ),
)
card("Llanowar Elves", taps_for("G"))
card("Mogg Fanatic", activated(cost.SACRIFICE_THIS, target(a.ANY_TARGET), do.damage(1, the.TARGET)))
card(
    "Neurok Transmuter",
    activated("{U}", target(a.CREATURE), do.change(the.TARGET, becomes.also("Artifact"))),
    activated(
        "{U}",
        target(a.ARTIFACT & a.CREATURE),
        do.change(the.TARGET, becomes.no_longer("Artifact"), becomes.colored("blue")),
    ),
)
card("Nomads en-Kor", activated("{0}", target(_YOUR_CREATURE), do.redirect_next(1, the.THIS, the.TARGET)))
card(
    "Nyxathid",
    instead.enters_choosing(a.OPPONENT),
    static(
        the.THIS,
        becomes.bigger(count.minus(count.chosen_players_hand), count.minus(count.chosen_players_hand)),
    ),
)
card("Obstinate Familiar", instead.skip(Draw, a.YOU, optional=True))
card("Oona's Prowler", activated(cost.DISCARD_A_CARD, do.pump(-2, 0, the.THIS), any_player=True))
card(
    "Opposition Agent",
    exempts(a.OPPONENT, Exemption.CONTROLLED_WHILE_SEARCHING),
    instead.of_finding(
        a.OPPONENT,
        do.exile(the.IT),
        do.exempt(the.IT, Exemption.MAY_PLAY, Exemption.ANY_COLOR_PAYS, until=Until.FOREVER),
    ),
)
card("Panglacial Wurm", Privilege(to="cast while searching"))
card(
    "Phantom Centaur",
    instead.enters_with(3, "+1/+1"),
    instead.prevent(to=a.THIS, then=do.remove_counter("+1/+1")),
)
card("Pir, Imaginative Rascal", instead.counters_become(lambda many: many + 1, a.PERMANENT & a.YOUR_TEAMS))
card("Platinum Angel", exempts(a.YOU, Exemption.CANNOT_LOSE), exempts(a.OPPONENT, Exemption.CANNOT_WIN))
card(
    ["Prodigal Pyromancer", "Prodigal Sorcerer"],
    activated(cost.TAP, target(a.ANY_TARGET), do.damage(1, the.TARGET)),
)
card("Progenitus", instead.sent_to("library", None))
card(["Rusted Sentinel", "Scarwood Treefolk"], instead.enters_tapped())
card(
    "Sindbad", activated(cost.TAP, do.draw(1), do.put(the.provided(~a.of_type("Land"), the.IT), "graveyard"))
)
card("Soul Warden", triggered(when.enters(a.CREATURE & a.OTHER), do.gain_life(1)))
card("Spellskite", activated("{U/P}", target(a.SPELL_OR_ABILITY), do.change_a_target_to_this(the.TARGET)))
card("Student of Elements", triggered(when.ever(count.this_is(a.with_keyword("flying"))), do.flip_this))
card("Tobita, Master of Winds", static(the.each(_YOUR_CREATURE), becomes.having("flying")))
card(
    "Teferi, Mage of Zhalfir",
    static(
        the.cards(a.of_type("Creature") & a.OWNED_BY_YOU, "hand", "library", "graveyard", "exile", "stack"),
        becomes.having("flash"),
    ),
    exempts(a.OPPONENT, Exemption.ONLY_AS_A_SORCERY),
)
card("True-Name Nemesis", instead.enters_choosing(a.PLAYER), _PROTECTED_FROM_THE_CHOICE)
card(
    "Vampire Lacerator",
    triggered(when.YOUR_UPKEEP, do.unless(count.at_most(10, count.lowest_opposing_life), do.lose_life(1))),
)
card("Voice of All", instead.enters_choosing_a_color(), _PROTECTED_FROM_THE_CHOICE)
card(
    "Void Maw",
    instead.sent_to("exile", a.CREATURE & a.OTHER, linked=True),
    activated(cost.BURY_AN_EXILED_CARD, do.pump(2, 2, the.THIS)),
)
card(
    "Wojek Apothecary",
    activated(cost.TAP, target(a.CREATURE), do.shield(1, the.sharing_a_color_with(the.TARGET, a.CREATURE))),
)
card("Yixlid Jailer", static(the.cards(a.CARD, "graveyard"), becomes.WITHOUT_ABILITIES))
