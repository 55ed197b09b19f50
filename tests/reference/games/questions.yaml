# Which questions are asked, and which need no answer.
---
title: A Pact that can't be paid needs no answer (118.3)
players:
  - {name: Alex, battlefield: [3 Forest], library: [Grizzly Bears, Plains], hand: [Summoner's Pact]}
  - {name: Bianca}
steps:
  - {cast: Summoner's Pact, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears]}]}
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect: {players: {Alex: {status: lost}}}
---
title: A Pact that can't be paid may still be declined in so many words (118.3)
players:
  - {name: Alex, library: [Grizzly Bears, Plains], hand: [Summoner's Pact]}
  - {name: Bianca}
steps:
  - {cast: Summoner's Pact, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears]}]}
  - advance: {turn: Alex, step: upkeep}
  - {resolve: all, choices: [{by: Alex, accept: false}]}
  - expect: {players: {Alex: {status: lost}}}
---
title: A trampler that can't get through has nothing to divide (702.19b)
players:
  - {name: Alex, battlefield: [Grizzly Bears, {card: Bestial Fury, attached_to: Grizzly Bears}]}
  - {name: Bianca, battlefield: [Wall of Stone]}
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {block: {Wall of Stone: Grizzly Bears}, by: Bianca}
  - advance: main-2
  - expect: {cards: {Wall of Stone: {damage: 6}}, players: {Bianca: {life: 20}}}
---
title: The one legal way to assign damage may also be written down
players:
  - {name: Alex, battlefield: [Grizzly Bears, {card: Bestial Fury, attached_to: Grizzly Bears}]}
  - {name: Bianca, battlefield: [Wall of Stone]}
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {block: {Wall of Stone: Grizzly Bears}, by: Bianca}
  - {advance: main-2, choices: [{by: Alex, assign: {Wall of Stone: 6}}]}
  - expect: {cards: {Wall of Stone: {damage: 6}}, players: {Bianca: {life: 20}}}
---
title: Damage that can't get past the first blocker in the order is not divided (510.1c of 2014)
rules: {2014-07: ['100.1']}
players:
  - {name: Alex, battlefield: [Grizzly Bears]}
  - {name: Bianca, battlefield: [Wall of Stone, Hill Giant]}
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - block: {Wall of Stone: Grizzly Bears, Hill Giant: Grizzly Bears}
    by: Bianca
    choices:
      - {by: Alex, order: [Wall of Stone, Hill Giant]}
  - advance: main-2
  - expect: {cards: {Wall of Stone: {damage: 2}, Hill Giant: {damage: 0}}}
---
title: Collected Company takes nothing when nothing fits
players:
  - {name: Alex, library: [6 Island], hand: [Collected Company], battlefield: [4 Forest]}
  - {name: Bianca}
steps:
  - {cast: Collected Company, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [], if_asked: true}]}
  - expect: {players: {Alex: {library: 6, battlefield: 4, graveyard: [Collected Company]}}}
---
title: Spellskite may be told which target to change when there is only one
players:
  - {name: Alex, battlefield: [Grizzly Bears, Mountain], hand: [Lightning Bolt]}
  - {name: Bianca, battlefield: [Spellskite, Island]}
steps:
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
  - {activate: Spellskite, by: Bianca, targets: [Lightning Bolt]}
  - {resolve: all, choices: [{by: Bianca, pick: [Bianca]}]}
  - expect: {cards: {Spellskite: {damage: 3}}}
---
title: Word of Command can have a card cast face down (702.37c)
players:
  - {name: Alex, hand: [Word of Command], battlefield: [2 Swamp]}
  - {name: Bianca, hand: [Exalted Angel], battlefield: [3 Mountain]}
steps:
  - {cast: Word of Command, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Bianca, decided_by: Alex, cast: Exalted Angel, using: morph}]}
  - expect: {cards: {Exalted Angel: {zone: battlefield, face_down: true}}}
---
title: Word of Command's caster chooses X
players:
  - {name: Alex, hand: [Word of Command], battlefield: [2 Swamp]}
  - {name: Bianca, hand: [Blaze], battlefield: [3 Mountain]}
steps:
  - {cast: Word of Command, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Bianca, decided_by: Alex, cast: Blaze, x: 2, targets: [Bianca]}]}
  - expect: {players: {Bianca: {life: 18}}}
