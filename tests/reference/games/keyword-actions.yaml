# Keyword actions that no case of the suite plays. Expected values come from the rules (701).
---
title: Populate copies a creature token, and not a card
players:
  - {name: Alex, hand: [Raise the Alarm, Sundering Growth], battlefield: [4 Plains, Hill Giant]}
  - {name: Bianca, battlefield: [Bonesplitter]}
steps:
  - {cast: Raise the Alarm, by: Alex}
  - resolve: all
  - {cast: Sundering Growth, by: Alex, targets: [Bonesplitter]}
  - resolve: all
  - expect: {count: [{token: Soldier, is: 3}, {name: Hill Giant, is: 1}]}
---
title: A creature endures with counters or with a Spirit
players:
  - {name: Alex, hand: [Sandskitter Outrider], battlefield: [4 Swamp]}
  - {name: Bianca}
steps:
  - {cast: Sandskitter Outrider, by: Alex}
branches:
  - name: counters
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - expect: {cards: {Sandskitter Outrider: {power: 4}}, count: [{token: Spirit, is: 0}]}
  - name: spirit
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - expect: {cards: {Sandskitter Outrider: {power: 2}}, count: [{token: Spirit, power: 2, is: 1}]}
---
title: To learn is to fetch a Lesson, or to discard and draw
players:
  - name: Alex
    hand: [Pop Quiz]
    battlefield: [3 Island]
    library: [Shock, Swamp]
    sideboard: [Airbending Lesson, Hill Giant]
  - {name: Bianca}
steps:
  - {cast: Pop Quiz, by: Alex}
branches:
  - name: lesson
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [Airbending Lesson], offered: [Shock, Airbending Lesson]}]}
      - expect: {players: {Alex: {hand: [Shock, Airbending Lesson]}}}
  - name: discard
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [Shock]}]}
      - expect: {players: {Alex: {hand: [Swamp]}}}
---
title: Foraging takes three cards
players:
  - {name: Alex, hand: [Treetop Sentries], battlefield: [4 Forest], graveyard: [Shock, Island, Swamp, Murder]}
  - {name: Bianca}
steps:
  - {cast: Treetop Sentries, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true}
      - {by: Alex, pick: [Shock, Island], refused: true}
      - {by: Alex, pick: [Shock, Island, Swamp]}
  - expect: {players: {Alex: {hand: 1, graveyard: [Murder]}}}
---
title: Evidence must add up
players:
  - {name: Alex, battlefield: [Sample Collector], graveyard: [Shock, Grizzly Bears, Island]}
  - {name: Bianca}
steps:
  - {attack: {Sample Collector: Bianca}, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true}
      - {by: Alex, pick: [Grizzly Bears, Island], refused: true}
      - {by: Alex, pick: [Grizzly Bears, Shock]}
  - expect: {cards: {Sample Collector: {power: 3}}, players: {Alex: {graveyard: [Island]}}}
---
title: The higher mana value wins a clash, wherever the cards then go
players:
  - {name: Alex, hand: [Lash Out], battlefield: [2 Mountain], library: [Craw Wurm, Island]}
  - {name: Bianca, battlefield: [Hill Giant], library: [Shock, Swamp]}
steps:
  - {cast: Lash Out, by: Alex, targets: [Hill Giant]}
  - {resolve: all, choices: [{by: Alex, pick: [Craw Wurm]}, {by: Bianca, pick: []}]}
  - expect: {players: {Alex: {library: [Island, Craw Wurm]}, Bianca: {life: 17, library: [Shock, Swamp]}}}
---
title: Fateseal sorts an opponent's library
players:
  - {name: Alex, hand: [Spin into Myth], battlefield: [5 Island]}
  - {name: Bianca, battlefield: [Hill Giant], library: [Shock, Swamp]}
steps:
  - {cast: Spin into Myth, by: Alex, targets: [Hill Giant]}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}]}
  - expect: {players: {Bianca: {library: [Shock, Swamp, Hill Giant]}}}
---
title: After two temptations the Ring-bearer is legendary, slips past larger creatures and loots
players:
  - {name: Alex, hand: [2 Birthday Escape], battlefield: [2 Island, Grizzly Bears], library: [3 Swamp]}
  - {name: Bianca, battlefield: [Hill Giant, Ornithopter]}
steps:
  - {cast: {card: Birthday Escape, nth: 1}, by: Alex}
  - resolve: all
  - {cast: {card: Birthday Escape, nth: 2}, by: Alex}
  - resolve: all
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - resolve: all
  - {block: {Hill Giant: Grizzly Bears}, by: Bianca, refused: true}
  - {block: {Ornithopter: Grizzly Bears}, by: Bianca}
  - expect: {cards: {Grizzly Bears: {supertypes: [Legendary]}}, players: {Alex: {hand: 2, library: 0}}}
---
title: A tied vote goes to the word that the card names
players:
  - {name: Alex, hand: [Tyrant's Choice], battlefield: [2 Swamp]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Tyrant's Choice, by: Alex}
  - {resolve: all, choices: [{by: Alex, name: death}, {by: Bianca, name: torture}]}
  - expect: {players: {Bianca: {life: 16, battlefield: 1}}}
---
title: Council's Judgment exiles all that tie for the most votes
players:
  - {name: Alex, hand: [Council's Judgment], battlefield: [3 Plains]}
  - {name: Bianca, battlefield: [Hill Giant, Grizzly Bears, Craw Wurm]}
steps:
  - {cast: Council's Judgment, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Craw Wurm]}, {by: Bianca, pick: [Grizzly Bears]}]}
  - expect: {players: {Bianca: {battlefield: [Hill Giant]}}}
---
title: A villainous choice may be one that can't be carried out in full
players:
  - {name: Alex, hand: [Great Intelligence's Plan], battlefield: [5 Island, Swamp]}
  - {name: Bianca, hand: [Shock]}
steps:
  - {cast: Great Intelligence's Plan, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Bianca, mode: 1}]}
  - expect: {players: {Alex: {hand: 3}, Bianca: {graveyard: [Shock]}}}
---
title: The owner of an airbent card may cast it for two mana
players:
  - {name: Alex, hand: [Airbending Lesson], battlefield: [5 Plains, Craw Wurm]}
  - {name: Bianca}
steps:
  - {cast: Airbending Lesson, by: Alex, targets: [Craw Wurm]}
  - resolve: all
  - {cast: Craw Wurm, by: Alex}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: battlefield}}}
---
title: Beholding a Dragon in hand spares the extra mana
players:
  - {name: Alex, hand: [Caustic Exhale, Hellkite Overlord], battlefield: [Swamp]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Caustic Exhale, by: Alex, targets: [Hill Giant], choices: [{by: Alex, accept: true, if_asked: true}]}
  - expect: {cards: {Hellkite Overlord: {zone: hand, visible_to: [Alex, Bianca]}}}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}}}
