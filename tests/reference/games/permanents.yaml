# Expected values come from the cards' text.
---
title: Unearth gives haste, and exiles the creature at the end step or if it would leave
players:
  - {name: Alex, graveyard: [Extractor Demon], hand: [Unsummon], battlefield: [3 Swamp, Island]}
  - name: Bianca
steps:
  - {activate: Extractor Demon, by: Alex, pay: [3 Swamp]}
  - resolve: all
branches:
  - name: end-step
    steps:
      - {attack: {Extractor Demon: Bianca}, by: Alex}
      - advance: end
      - resolve: all
      - expect: {players: {Bianca: {life: 15}}, cards: {Extractor Demon: {zone: exile}}}
  - name: bounced
    steps:
      - {cast: Unsummon, by: Alex, targets: [Extractor Demon]}
      - resolve: all
      - expect: {cards: {Extractor Demon: {zone: exile}}}
---
title: Exalted Angel is cast face down, turns up for its morph cost and gains life for its damage
players:
  - {name: Alex, hand: [Exalted Angel], battlefield: [4 Plains]}
  - name: Bianca
steps:
  - {cast: Exalted Angel, by: Alex, using: morph}
  - resolve: all
  - {special: Exalted Angel, by: Alex, refused: true}
  - advance: {turn: Alex, step: main-1}
  - {special: Exalted Angel, by: Alex}
  - {attack: {Exalted Angel: Bianca}, by: Alex}
  - advance: main-2
  - expect: {players: {Alex: {life: 24}, Bianca: {life: 16}}}
---
title: Hypnotic Specter makes the player discard, and Child of Night has lifelink
players:
  - {name: Alex, battlefield: [Hypnotic Specter, Child of Night]}
  - {name: Bianca, hand: [Fog, Shock]}
steps:
  - {attack: {Hypnotic Specter: Bianca, Child of Night: Bianca}, by: Alex}
  - advance: main-2
  - expect: {players: {Alex: {life: 22}, Bianca: {life: 16, hand: 1, graveyard: 1}}}
---
title: Emrakul costs less for each card type in the graveyard, and has protection from instants
players:
  - {name: Alex, hand: ["Emrakul, the Promised End"], graveyard: [Memnite, Tarfire], battlefield: [9 Forest]}
  - {name: Bianca, hand: [Murder], battlefield: [3 Swamp]}
steps:
  - {cast: "Emrakul, the Promised End", by: Alex, pay: [8 Forest], refused: true}
  - {cast: "Emrakul, the Promised End", by: Alex}
  - resolve: all
  - {cast: Murder, by: Bianca, targets: ["Emrakul, the Promised End"], refused: true, no_control: No other creature}
  - expect: {cards: {"Emrakul, the Promised End": {keywords: [flying, trample, protection from instants]}}}
---
title: Magosi trades its eon counter for an extra turn
players:
  - {name: Alex, battlefield: [{card: "Magosi, the Waterveil", as: Magosi, counters: {eon: 1}}]}
  - name: Bianca
steps:
  - {activate: Magosi, by: Alex, ability: extra turn}
  - resolve: all
  - {play: Magosi, by: Alex}
  - expect: {cards: {Magosi: {tapped: true, counters: {eon: 0}}}}
  - advance: {turn: next, step: upkeep}
  - {activate: Magosi, by: Alex, ability: extra turn, refused: true}
  - {tap_for_mana: Magosi, by: Alex}
  - expect: {game: {turn: Alex}, players: {Alex: {mana: U}}}
---
title: Jace and Sorin use their other abilities
players:
  - name: Alex
    battlefield: [{card: Jace Beleren, counters: {loyalty: 11}}, Sorin Markov]
  - {name: Bianca, life: 4, library: [25 Forest]}
steps:
  - {activate: Jace Beleren, by: Alex, ability: "-10", targets: [Bianca]}
  - resolve: all
  - {activate: Sorin Markov, by: Alex, ability: "-3", targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 10, library: 5, graveyard: 20}}}
  - advance: {turn: Alex, step: main-1}
  - {activate: Sorin Markov, by: Alex, ability: "+2", targets: [Bianca]}
  - resolve: all
  - expect: {players: {Alex: {life: 22}, Bianca: {life: 8}}, cards: {Sorin Markov: {loyalty: 3}}}
---
title: The back of Garruk Relentless trades a creature for another, and pumps by the dead
players:
  - name: Alex
    battlefield: [{card: Garruk Relentless, as: Garruk, counters: {loyalty: 5}}, Memnite, Hill Giant]
    library: [Forest, Craw Wurm]
  - {name: Bianca, hand: [Lightning Bolt], battlefield: [Mountain]}
steps:
  - {cast: Lightning Bolt, by: Bianca, targets: [Garruk]}
  - resolve: all
  - {activate: Garruk, by: Alex, ability: "-1"}
  - {resolve: all, choices: [{by: Alex, pick: [Memnite]}, {by: Alex, pick: [Craw Wurm]}]}
  - expect:
      players: {Alex: {hand: [Craw Wurm], graveyard: [Memnite]}}
      cards: {Garruk: {name: "Garruk, the Veil-Cursed", loyalty: 1, colors: [black, green]}}
---
title: The Royal Scions draw four and then deal damage with a trigger of its own
players:
  - {name: Alex, hand: [Fog], battlefield: [{card: The Royal Scions, counters: {loyalty: 8}}]}
  - name: Bianca
steps:
  - {activate: The Royal Scions, by: Alex, ability: "-8"}
  - {resolve: top, choices: [{by: Alex, pick: [Bianca]}]}
  - expect: {game: {stack: 1}}
  - resolve: all
  - expect: {players: {Bianca: {life: 15}}}
---
title: Bestial Fury and Spreading Seas draw a card, one later and one now
players:
  - {name: Alex, hand: [Bestial Fury, Spreading Seas], battlefield: [3 Mountain, 2 Island, Memnite]}
  - {name: Bianca, battlefield: [Secluded Steppe]}
steps:
  - {cast: Bestial Fury, by: Alex, targets: [Memnite], pay: [3 Mountain]}
  - resolve: all
  - {cast: Spreading Seas, by: Alex, targets: [Secluded Steppe]}
  - resolve: all
  - expect: {players: {Alex: {hand: 1}}, cards: {Secluded Steppe: {subtypes: [Island]}}}
  - advance: {turn: Bianca, step: draw}
  - expect: {players: {Alex: {hand: 2}}}
---
title: Rest in Peace exiles the graveyards as it enters
players:
  - {name: Alex, hand: [Rest in Peace], battlefield: [2 Plains], graveyard: [Fog]}
  - {name: Bianca, graveyard: [Shock, Memnite]}
steps:
  - {cast: Rest in Peace, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {exile: [Fog]}, Bianca: {graveyard: 0, exile: 2}}}
---
title: Nefarious Lich pays for damage with cards, and loses without them or when it leaves
players:
  - {name: Alex, battlefield: [Nefarious Lich], graveyard: [Fog, Murder, Memnite]}
  - {name: Bianca, hand: [Shock, Lightning Bolt, Disenchant], battlefield: [2 Mountain, Plains]}
steps:
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - {resolve: all, choices: [{by: Alex, pick: [Fog, Murder]}]}
  - expect: {players: {Alex: {life: 20, graveyard: [Memnite], exile: 2}}}
branches:
  - name: too-few
    steps:
      - {cast: Lightning Bolt, by: Bianca, targets: [Alex]}
      - resolve: all
      - expect: {players: {Alex: {status: lost}}}
  - name: leaves
    steps:
      - {cast: Disenchant, by: Bianca, targets: [Nefarious Lich]}
      - resolve: all
      - expect: {players: {Alex: {status: lost}, Bianca: {status: won}}}
---
title: Forbidden Crypt exiles what would fill the graveyard, so the next draw loses
players:
  - {name: Alex, hand: [Shock], battlefield: [Forbidden Crypt, Mountain, Greed, Swamp]}
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {cards: {Shock: {zone: exile}}}
  - {activate: Greed, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {status: lost}}}
---
title: Vampire Lacerator costs no life once an opponent is at 10
players:
  - {name: Alex, life: 10}
  - {name: Bianca, battlefield: [Vampire Lacerator]}
steps:
  - advance: {turn: Bianca, step: draw}
  - expect: {players: {Bianca: {life: 20}}}
---
title: Vedalken Orrery and Concordant Crossroads
players:
  - {name: Alex, battlefield: [Concordant Crossroads]}
  - {name: Bianca, hand: [Llanowar Elves], battlefield: [Vedalken Orrery, Forest]}
steps:
  - {cast: Llanowar Elves, by: Bianca}
  - resolve: all
  - {tap_for_mana: Llanowar Elves, by: Bianca}
  - expect: {players: {Bianca: {mana: G}}}
---
title: Darksteel Garrison protects its land and triggers when that is tapped
players:
  - {name: Alex, hand: [Stone Rain], battlefield: [Darksteel Garrison, 6 Mountain, Forest, Memnite]}
  - name: Bianca
steps:
  - {activate: Darksteel Garrison, by: Alex, targets: [Forest], pay: [3 Mountain]}
  - resolve: all
  - {cast: Stone Rain, by: Alex, targets: [Forest], pay: [2 Mountain, Forest]}
  - resolve: all
  - expect: {cards: {Forest: {zone: battlefield}, Memnite: {power: 2}}}
---
title: Hex Parasite removes counters with life, and Hooded Hydra leaves a Snake for each that it had
players:
  - {name: Alex, hand: [Murder], battlefield: [Hex Parasite, 4 Swamp]}
  - {name: Bianca, battlefield: [{card: Hooded Hydra, counters: {+1/+1: 3}}]}
steps:
  - {activate: Hex Parasite, by: Alex, x: 1, targets: [Hooded Hydra], pay: [1 Swamp, {life: 2}]}
  - {resolve: all, choices: [{by: Alex, number: 1}]}
  - {cast: Murder, by: Alex, targets: [Hooded Hydra]}
  - resolve: all
  - expect:
      players: {Alex: {life: 18}}
      cards: {Hex Parasite: {power: 2}}
      count: [{token: Snake, controller: Bianca, is: 2}]
---
title: Protection from a player who was never chosen is no protection, in combat or out of it (607.5a)
players: [{name: Alex, battlefield: [True-Name Nemesis]}, {name: Bianca}]
steps:
  - expect: {cards: {True-Name Nemesis: {keywords: []}}}
  - {attack: {True-Name Nemesis: Bianca}, by: Alex}
  - expect: {cards: {True-Name Nemesis: {keywords: [], attacking: true}}}
