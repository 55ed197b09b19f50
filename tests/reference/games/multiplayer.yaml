# Leaving, range, teams and control, in situations that the suite does not have.
---
title: A stolen creature stays in its thief's range when the player that it was taken from leaves (801.2d)
game: {range: 1, turn: Bianca}
players:
  - {name: Alex, hand: [Confiscate], battlefield: [6 Island]}
  - {name: Bianca, hand: [Mind Control], battlefield: [5 Island]}
  - {name: Carissa, battlefield: [Grizzly Bears]}
  - {name: Dan}
  - {name: Eve}
steps:
  - {cast: Mind Control, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - advance: {turn: Alex, step: main-1}
  - {cast: Confiscate, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - concede: Bianca
  - expect: {cards: {Grizzly Bears: {controller: Alex}, Confiscate: {zone: battlefield}}}
---
title: A stolen creature stays in its thief's range when an earlier theft wears off (801.2d)
game: {range: 1, turn: Bianca}
players:
  - {name: Alex, battlefield: [Vedalken Orrery, 5 Island], hand: [Mind Control]}
  - {name: Bianca, hand: [Act of Treason], battlefield: [3 Mountain]}
  - {name: Carissa, battlefield: [Grizzly Bears]}
  - {name: Dan}
  - {name: Eve}
steps:
  - {cast: Act of Treason, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Mind Control, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - advance: {turn: Carissa, step: upkeep}
  - expect: {cards: {Grizzly Bears: {controller: Alex}, Mind Control: {zone: battlefield}}}
---
title: Opposition Agent controls the whole team of a player who searches (805.8)
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - {name: Alex, battlefield: [Evolving Wilds], library: [Forest, Island]}
  - {name: Bianca}
  - {name: Carissa, battlefield: [Opposition Agent]}
  - {name: Dan}
steps:
  - {activate: Evolving Wilds, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, decided_by: Carissa, pick: [Forest], expect: {players: {Bianca: {decided_by: Carissa}}}}
  - expect: {players: {Bianca: {decided_by: Bianca}}, cards: {Forest: {zone: exile}}}
---
title: Opposition Agent does nothing to a search of another player's library
players:
  - {name: Alex, hand: [Bribery], battlefield: [5 Island]}
  - {name: Bianca, library: [Grizzly Bears, Hill Giant]}
  - {name: Carissa, battlefield: [Opposition Agent]}
steps:
  - {cast: Bribery, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}]}
  - expect: {cards: {Hill Giant: {zone: battlefield, controller: Alex}}}
---
title: Teammates in Two-Headed Giant may write their parts of one attack or block apart (805.10b, 805.10d)
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - {name: Alex, battlefield: [Grizzly Bears]}
  - {name: Bianca, battlefield: [Hill Giant]}
  - {name: Carissa, battlefield: [Wall of Stone]}
  - {name: Dan, battlefield: [Craw Wurm]}
steps:
  - {attack: {Grizzly Bears: Carissa}, by: Alex}
  - {attack: {Hill Giant: Carissa}, by: Bianca}
  - {block: {Wall of Stone: Grizzly Bears}, by: Carissa}
  - {block: {Craw Wurm: Hill Giant}, by: Dan}
  - advance: main-2
  - expect:
      players: {Carissa: {life: 30}}
      cards: {Hill Giant: {zone: graveyard}, Wall of Stone: {damage: 2}}
---
title: Cloudshift keeps a borrowed creature, which is exiled when the thief leaves (110.2a, 800.4a)
players:
  - {name: Alex, hand: [Act of Treason, Cloudshift], battlefield: [3 Mountain, Plains]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
  - {name: Carissa}
steps:
  - {cast: Act of Treason, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Cloudshift, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Grizzly Bears: {controller: Alex}}}
  - concede: Alex
  - expect: {cards: {Grizzly Bears: {zone: exile}}}
---
title: A creature from a departed player's Bribery is exiled when Mind Control goes (800.4c)
players:
  - {name: Alex, hand: [Bribery], battlefield: [5 Island]}
  - {name: Bianca, library: [Hill Giant, 3 Plains], hand: [Cryptic Command], battlefield: [4 Island]}
  - {name: Carissa, hand: [Mind Control], battlefield: [5 Island]}
steps:
  - {cast: Bribery, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}]}
  - advance: {turn: Carissa, step: main-1}
  - {cast: Mind Control, by: Carissa, targets: [Hill Giant]}
  - resolve: all
  - concede: Alex
  - expect: {cards: {Hill Giant: {controller: Carissa, zone: battlefield}}}
  - {cast: Cryptic Command, by: Bianca, targets: [Mind Control], modes: [2, 4]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: exile}}}
---
title: All lose at once is a draw (104.4a)
players:
  - {name: Alex, battlefield: [Jace Beleren], library: []}
  - {name: Bianca, library: []}
  - {name: Carissa, library: []}
steps:
  - {activate: Jace Beleren, by: Alex, ability: "+2"}
  - resolve: all
  - expect: {players: {Alex: {status: drew}, Bianca: {status: drew}, Carissa: {status: drew}}}
---
title: Whoever controls Nefarious Lich loses when it leaves with its owner (603.6c)
players:
  - {name: Alex, hand: [Confiscate], battlefield: [6 Island]}
  - {name: Bianca, battlefield: [Nefarious Lich]}
  - {name: Carissa}
  - {name: Dan}
steps:
  - {cast: Confiscate, by: Alex, targets: [Nefarious Lich]}
  - resolve: all
  - concede: Bianca
  - pass: Alex
  - resolve: all
  - expect: {players: {Alex: {status: lost}, Carissa: {status: playing}}}
---
title: A departed player's Fog keeps the range that they had (800.4i)
game: {range: 1}
players:
  - {name: Alex, battlefield: [Hill Giant, Grizzly Bears]}
  - {name: Bianca, range: 2, hand: [Fog], battlefield: [Forest]}
  - {name: Carissa}
  - {name: Dan}
steps:
  - {attack: {Hill Giant: Dan}, by: Alex}
  - {cast: Fog, by: Bianca}
  - resolve: all
  - concede: Bianca
  - advance: main-2
  - expect: {players: {Dan: {life: 20}}}
---
title: Emrakul's extra turn comes even if its caster has left (800.4b)
players:
  - {name: Alex, hand: ['Emrakul, the Promised End'], battlefield: [13 Plains]}
  - {name: Bianca}
  - {name: Carissa}
steps:
  - {cast: 'Emrakul, the Promised End', by: Alex, choices: [{by: Alex, pick: [Bianca]}]}
  - resolve: all
  - concede: Alex
  - advance: {turn: Bianca, step: main-1}
  - expect: {players: {Bianca: {decided_by: Bianca}}}
  - advance: {turn: next, step: main-1}
  - expect: {game: {turn: Bianca}}
  - advance: {turn: next, step: main-1}
  - expect: {game: {turn: Carissa}}
---
title: A Two-Headed Giant team orders all its triggers together (805.7)
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - {name: Alex, battlefield: [Soul Warden], hand: [Memnite]}
  - {name: Bianca, battlefield: [Genesis Chamber]}
  - {name: Carissa}
  - {name: Dan}
steps:
  - {cast: Memnite, by: Alex}
  - {resolve: top, choices: [{by: Bianca, order: [Soul Warden, Genesis Chamber]}]}
  - expect: {game: {stack: [Genesis Chamber, Soul Warden]}}
  - resolve: all
  - expect: {players: {Alex: {life: 32}}}
---
title: Combat damage on the stack is dealt after the attacker leaves (310.4 of 2008)
rules: {2008-10: ["100.1"]}
players:
  - {name: Alex, battlefield: [Hill Giant]}
  - {name: Bianca}
  - {name: Carissa}
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - advance: combat-damage
  - concede: Alex
  - resolve: all
  - expect: {players: {Bianca: {life: 17}}}
---
title: The world rule applies from the turn in which the ranges meet (801.2c, 801.12)
game: {range: 1}
players:
  - {name: Alex, battlefield: [Concordant Crossroads]}
  - {name: Bianca}
  - {name: Carissa, battlefield: [Concordant Crossroads]}
  - {name: Dan}
  - {name: Eve}
steps:
  - concede: Bianca
  - expect: {cards: {Alex's Concordant Crossroads: {zone: battlefield}}}
  - advance: {turn: Carissa, step: upkeep}
  - expect:
      cards: {Alex's Concordant Crossroads: {zone: graveyard}, Carissa's Concordant Crossroads: {zone: battlefield}}
---
title: Cloudshift can't return a card whose owner is out of range (108.4a, 801.10)
game: {range: 1}
players:
  - {name: Alex, battlefield: [{card: Grizzly Bears, owner: Carissa}, Plains], hand: [Cloudshift]}
  - {name: Bianca}
  - {name: Carissa}
  - {name: Dan}
  - {name: Eve}
steps:
  - {cast: Cloudshift, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: exile}}}
---
title: One effect makes a Two-Headed Giant team skip its untap step once (805.8)
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - {name: Alex, hand: [Brine Elemental], battlefield: [10 Island]}
  - {name: Bianca}
  - {name: Carissa, battlefield: [{card: Grizzly Bears, tapped: true}]}
  - {name: Dan, battlefield: [{card: Hill Giant, tapped: true}]}
steps:
  - {cast: Brine Elemental, by: Alex, using: morph}
  - resolve: all
  - {special: Brine Elemental, by: Alex}
  - resolve: all
  - advance: {turn: Carissa, step: upkeep}
  - expect: {cards: {Grizzly Bears: {tapped: true}, Hill Giant: {tapped: true}}}
  - advance: {turn: Carissa, step: upkeep}
  - expect: {cards: {Grizzly Bears: {tapped: false}, Hill Giant: {tapped: false}}}
---
title: Pyroclasm deals all its damage even if some of it puts its caster out (608.2m)
players:
  - {name: Alex, battlefield: [Nefarious Lich, 2 Mountain], hand: [Pyroclasm]}
  - {name: Bianca, battlefield: [Grizzly Bears, Hill Giant, Mountain, Plains, 2 Mountain], hand: [Captain's Maneuver]}
  - {name: Carissa}
steps:
  - {cast: Captain's Maneuver, by: Bianca, targets: [Grizzly Bears, Alex], x: 2}
  - resolve: all
  - {cast: Pyroclasm, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {status: lost}}, cards: {Hill Giant: {damage: 2}, Grizzly Bears: {damage: 0}}}
---
title: A creature exiled in the cleanup step triggers there (514.3a, 800.4c)
players:
  - {name: Alex, library: [Plains], hand: [Bribery], battlefield: [5 Island]}
  - {name: Bianca, library: [Hill Giant, 5 Plains], battlefield: [Extractor Demon]}
  - {name: Carissa, battlefield: [Vedalken Orrery, 3 Mountain], hand: [Act of Treason]}
steps:
  - {cast: Bribery, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}]}
  - {cast: Act of Treason, by: Carissa, targets: [Hill Giant]}
  - resolve: all
  - concede: Alex
  - advance: {turn: Bianca, step: upkeep}
    choices:
      - {by: Bianca, pick: [Carissa]}
      - {by: Bianca, accept: true}
  - expect: {cards: {Hill Giant: {zone: exile}}, players: {Carissa: {graveyard: 3}}}
---
title: A stolen Mind Control takes a creature that is in range now, wherever it came from (801.2d)
game: {range: 1}
players:
  - {name: Alex, battlefield: [Grizzly Bears]}
  - {name: Bianca, battlefield: [{card: Mind Control, attached_to: Grizzly Bears}]}
  - {name: Carissa, hand: [Confiscate], battlefield: [6 Island]}
  - {name: Dan}
  - {name: Eve}
steps:
  - advance: {turn: Carissa, step: main-1}
  - {cast: Confiscate, by: Carissa, targets: [Mind Control]}
  - resolve: all
  - expect: {cards: {Mind Control: {controller: Carissa}, Grizzly Bears: {controller: Carissa}}}
---
title: Milling for each opponent takes another card for each, one opponent at a time (608.2f)
players:
  - {name: Alex, battlefield: ["Sivriss, Nightmare Speaker", Grizzly Bears], library: [Shock, Hill Giant, Forest]}
  - {name: Bianca}
  - {name: Carissa}
steps:
  - {activate: "Sivriss, Nightmare Speaker", by: Alex, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - resolve: all
    choices:
      - {by: Bianca, accept: true, expect: {cards: {Shock: {zone: graveyard}, Hill Giant: {zone: library}}}}
      - {by: Carissa, accept: false}
  - expect:
      players: {Bianca: {life: 17}, Carissa: {life: 20}}
      cards: {Shock: {zone: graveyard}, Hill Giant: {zone: hand}, Forest: {zone: library}}
