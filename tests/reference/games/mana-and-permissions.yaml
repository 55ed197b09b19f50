# Expected values come from the rules and the cards' text.
---
title: Only black mana pays for Consume Spirit's X
players:
  - {name: Alex, hand: [Consume Spirit], battlefield: [2 Swamp, 2 Forest]}
  - {name: Bianca}
steps:
  - {cast: Consume Spirit, by: Alex, x: 2, targets: [Bianca], refused: true}
  - {cast: Consume Spirit, by: Alex, x: 1, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 19}}}
---
title: X in a mana ability's cost is asked for
players:
  - {name: Alex, battlefield: [Forest, {card: Dreadship Reef, counters: {storage: 3}}]}
  - {name: Bianca}
steps:
  - {tap_for_mana: Dreadship Reef, by: Alex, ability: Remove, pay: [Forest], choices: [{by: Alex, number: 2}, {by: Alex, color: blue}, {by: Alex, color: black}]}
  - expect: {players: {Alex: {mana: UB}}, cards: {Dreadship Reef: {counters: {storage: 1}}}}
---
title: High Tide's delayed trigger is a mana ability
players:
  - {name: Alex, hand: [High Tide], battlefield: [Island, Tropical Island]}
  - {name: Bianca}
steps:
  - {cast: High Tide, by: Alex, pay: [Island]}
  - resolve: all
  - {tap_for_mana: Tropical Island, by: Alex, mana: G}
  - expect: {players: {Alex: {mana: UG}}, game: {stack: 0}}
---
title: Only the next creature spell can't be countered
players:
  - {name: Alex, hand: [Insist, Grizzly Bears, Ornithopter], battlefield: [3 Forest]}
  - {name: Bianca, hand: [Counterspell, Cancel], battlefield: [5 Island]}
steps:
  - {cast: Insist, by: Alex}
  - resolve: all
  - {cast: Grizzly Bears, by: Alex}
  - {cast: Counterspell, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Ornithopter, by: Alex}
  - {cast: Cancel, by: Bianca, targets: [Ornithopter]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Ornithopter: {zone: graveyard}}}
---
title: Experimental Frenzy forbids only what is played from the hand
players:
  - {name: Alex, hand: [Island], library: [Forest], battlefield: [Experimental Frenzy]}
  - {name: Bianca}
steps:
  - {play: Island, by: Alex, refused: true}
  - {play: Forest, by: Alex}
  - expect: {cards: {Forest: {zone: battlefield}}}
---
title: Without a commander only one mode can be chosen
players:
  - {name: Alex, hand: [Jeska's Will], battlefield: [3 Mountain]}
  - {name: Bianca, hand: [2 Island]}
steps:
  - {cast: Jeska's Will, by: Alex, modes: [1, 2], targets: [Bianca], refused: true}
  - {cast: Jeska's Will, by: Alex, modes: [1], targets: [Bianca]}
  - resolve: all
  - expect: {players: {Alex: {mana: RR}}}
---
title: Double Major copies a spell that is not legendary too
players:
  - {name: Alex, hand: [Double Major, Ornithopter], battlefield: [Forest, Island]}
  - {name: Bianca}
steps:
  - {cast: Ornithopter, by: Alex}
  - {cast: Double Major, by: Alex, targets: [Ornithopter]}
  - resolve: all
  - expect: {count: [{name: Ornithopter, is: 2}]}
