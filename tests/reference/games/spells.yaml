# Expected values come from the cards' text.
---
title: Act of Treason untaps, gives haste and ends with the turn
players:
  - {name: Alex, hand: [Act of Treason], battlefield: [3 Mountain]}
  - {name: Bianca, battlefield: [{card: Hill Giant, tapped: true}]}
steps:
  - {cast: Act of Treason, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {players: {Bianca: {life: 17}}, cards: {Hill Giant: {controller: Bianca, keywords: []}}}
---
title: Ray of Command taps the creature when control goes back
players:
  - {name: Alex, battlefield: [Hill Giant]}
  - {name: Bianca, hand: [Ray of Command], battlefield: [4 Island]}
steps:
  - {cast: Ray of Command, by: Bianca, targets: [Hill Giant]}
  - advance: end
  - expect: {cards: {Hill Giant: {controller: Bianca, tapped: false}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Hill Giant: {controller: Alex, tapped: true}}}
---
title: Flashback needs its own cost and exiles the card, even when it is countered
players:
  - {name: Alex, graveyard: [Cackling Counterpart], battlefield: [7 Island, Serra Angel]}
  - {name: Bianca, hand: [Remand], battlefield: [2 Island]}
steps:
  - {cast: Cackling Counterpart, by: Alex, targets: [Serra Angel], refused: true}
  - {cast: Cackling Counterpart, by: Alex, targets: [Serra Angel], using: flashback}
branches:
  - name: resolves
    steps:
      - resolve: all
      - expect:
          cards: {Cackling Counterpart: {zone: exile}}
          count: [{name: Serra Angel, power: 4, is: 2}, {name: Island, tapped: true, is: 7}]
  - name: countered
    steps:
      - {cast: Remand, by: Bianca, targets: [Cackling Counterpart]}
      - resolve: all
      - expect: {cards: {Cackling Counterpart: {zone: exile}}, players: {Bianca: {hand: 1}}}
---
title: Cryptic Command counters and draws, and needs two modes
players:
  - {name: Alex, hand: [Shock], battlefield: [Mountain]}
  - {name: Bianca, hand: [Cryptic Command], battlefield: [4 Island]}
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Cryptic Command, by: Bianca, modes: [4], refused: true}
  - {cast: Cryptic Command, by: Bianca, modes: [1, 4], targets: [Shock]}
  - resolve: all
  - expect: {players: {Bianca: {life: 20, hand: 1}, Alex: {graveyard: [Shock]}}}
---
title: A spell whose only target is gone does nothing at all
players:
  - {name: Alex, hand: [Cryptic Command, Cloudshift], battlefield: [4 Island, Plains, Hill Giant]}
  - name: Bianca
steps:
  - {cast: Cryptic Command, by: Alex, modes: [2, 4], targets: [Hill Giant], pay: [4 Island]}
  - {cast: Cloudshift, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {players: {Alex: {hand: 0}}, cards: {Hill Giant: {zone: battlefield, summoning_sick: true}}}
---
title: Library of Lat-Nam does what the opponent chooses
players:
  - {name: Alex, hand: [Library of Lat-Nam], battlefield: [5 Island], library: [4 Forest, Fog]}
  - name: Bianca
steps: []
branches:
  - name: draw
    steps:
      - {cast: Library of Lat-Nam, by: Alex, choices: [{by: Bianca, mode: 1}]}
      - advance: end
      - expect: {players: {Alex: {hand: 0}}}
      - advance: {turn: Bianca, step: draw}
      - expect: {players: {Alex: {hand: 3}}}
  - name: search
    steps:
      - {cast: Library of Lat-Nam, by: Alex, choices: [{by: Bianca, mode: 2}]}
      - {resolve: all, choices: [{by: Alex, pick: [], refused: true}, {by: Alex, pick: [Fog]}]}
      - expect: {players: {Alex: {hand: [Fog], shuffled: true}}}
---
title: Lands pay for the colours that only they can
players:
  - {name: Alex, hand: [Captain's Maneuver], battlefield: [Savannah, Mana Confluence, Island]}
  - name: Bianca
steps:
  - {cast: Captain's Maneuver, by: Alex, x: 2, targets: [Alex, Bianca], refused: true}
  - {cast: Captain's Maneuver, by: Alex, x: 1, targets: [Alex, Alex], refused: true}
  - {cast: Captain's Maneuver, by: Alex, x: 1, targets: [Alex, Bianca]}
  - expect: {players: {Alex: {life: 19, mana: ""}}, count: [{tapped: true, is: 3}]}
---
title: Ponder may shuffle
players:
  - {name: Alex, hand: [Ponder], battlefield: [Island]}
  - name: Bianca
steps:
  - {cast: Ponder, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect: {players: {Alex: {hand: 1, library: 19, shuffled: true}}}
---
title: Collected Company takes small creatures and puts the rest under the library
players:
  - name: Alex
    hand: [Collected Company]
    battlefield: [4 Forest]
    library: [Memnite, Craw Wurm, Runeclaw Bear, Fog, Shock, Murder, Swamp]
  - name: Bianca
steps:
  - {cast: Collected Company, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Memnite, Runeclaw Bear], offered: [Memnite, Runeclaw Bear]}
      - {by: Alex, order: [Murder, Fog, Craw Wurm, Shock]}
  - expect:
      players: {Alex: {library: [Swamp, Murder, Fog, Craw Wurm, Shock]}}
      cards: {Memnite: {zone: battlefield}, Runeclaw Bear: {zone: battlefield}}
---
title: A manifested creature turns face up for its mana cost, and a land does not
players:
  - {name: Alex, hand: [2 Soul Summons], battlefield: [4 Plains, 2 Forest], library: [Runeclaw Bear, Swamp]}
  - name: Bianca
steps:
  - {cast: {card: Soul Summons, nth: 1}, by: Alex, pay: [2 Plains]}
  - resolve: all
  - {cast: {card: Soul Summons, nth: 2}, by: Alex, pay: [2 Plains]}
  - resolve: all
  - {special: Swamp, by: Alex, refused: true}
  - {special: Runeclaw Bear, by: Alex}
  - expect: {cards: {Runeclaw Bear: {face_down: false, colors: [green]}, Swamp: {face_down: true, power: 2}}}
---
title: Wrath of God allows no regeneration
players:
  - {name: Alex, hand: [Wrath of God], battlefield: [4 Plains]}
  - {name: Bianca, battlefield: [Drudge Skeletons, Swamp]}
steps:
  - {cast: Wrath of God, by: Alex}
  - {activate: Drudge Skeletons, by: Bianca}
  - resolve: all
  - expect: {cards: {Drudge Skeletons: {zone: graveyard}}}
---
title: Fire Covenant divides its damage as announced
players:
  - {name: Alex, hand: [Fire Covenant], battlefield: [2 Swamp, Mountain]}
  - {name: Bianca, battlefield: [Serra Angel, Memnite]}
steps:
  - {cast: Fire Covenant, by: Alex, x: 4, targets: [Serra Angel, Memnite], divide: [4, 0], refused: true}
  - {cast: Fire Covenant, by: Alex, x: 4, targets: [Serra Angel, Memnite], divide: [3, 1]}
  - resolve: all
  - expect: {players: {Alex: {life: 16}}, cards: {Serra Angel: {damage: 3}, Memnite: {zone: graveyard}}}
---
title: Swords to Plowshares uses the creature's last known power and controller
players:
  - {name: Alex, hand: [Swords to Plowshares], battlefield: [Plains]}
  - {name: Bianca, battlefield: [Glorious Anthem, {card: Hill Giant, owner: Alex}]}
steps:
  - {cast: Swords to Plowshares, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {players: {Alex: {life: 20, exile: [Hill Giant]}, Bianca: {life: 24}}}
---
title: Mind Rot, Raise Dead and Syphon Soul
players:
  - {name: Alex, hand: [Mind Rot, Raise Dead, Syphon Soul], battlefield: [7 Swamp], graveyard: [Memnite]}
  - {name: Bianca, hand: [Fog, Shock, Murder]}
  - name: Carissa
steps:
  - {cast: Mind Rot, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Bianca, pick: [Fog, Murder]}]}
  - {cast: Raise Dead, by: Alex, targets: [Memnite]}
  - resolve: all
  - {cast: Syphon Soul, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 24, hand: [Memnite]}, Bianca: {life: 18, hand: [Shock]}, Carissa: {life: 18}}}
---
title: Magical Hack changes which landwalk a creature has
players:
  - {name: Alex, hand: [Magical Hack], battlefield: [Island, Bog Wraith]}
  - name: Bianca
steps:
  - {cast: Magical Hack, by: Alex, targets: [Bog Wraith]}
  - {resolve: all, choices: [{by: Alex, name: Swamp}, {by: Alex, name: Forest}]}
  - expect: {cards: {Bog Wraith: {keywords: [forestwalk]}}}
---
title: Darksteel Citadel pays for Stone Rain and survives it
players:
  - {name: Alex, hand: [Stone Rain], battlefield: [2 Mountain, Darksteel Citadel]}
  - name: Bianca
steps:
  - {cast: Stone Rain, by: Alex, targets: [Darksteel Citadel]}
  - resolve: all
  - expect: {cards: {Darksteel Citadel: {zone: battlefield, tapped: true}, Stone Rain: {zone: graveyard}}}
---
title: Reject lets the spell's controller pay, though it would exile the spell
players:
  - {name: Alex, hand: [Hill Giant], battlefield: [7 Mountain]}
  - {name: Bianca, hand: [Reject], battlefield: [2 Island]}
steps:
  - {cast: Hill Giant, by: Alex}
  - {cast: Reject, by: Bianca, targets: [Hill Giant]}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect: {cards: {Hill Giant: {zone: battlefield}}}
