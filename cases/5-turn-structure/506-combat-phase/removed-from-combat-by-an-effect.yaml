format: 1
id: removed-from-combat-by-an-effect
title: A creature that is removed from combat deals no damage and takes none
rules:
  2026-04: ["506.4"]
players:
  - {name: Alex, battlefield: [Gustcloak Runner]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
steps:
  - {attack: {Gustcloak Runner: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Gustcloak Runner}, by: Bianca}
branches:
  - name: removed
    steps:
      - {advance: end-combat, choices: [{by: Alex, accept: true}]}
      - expect:
          cards:
            Gustcloak Runner: {zone: battlefield, tapped: false, attacking: false}
            Grizzly Bears: {damage: 0}
  - name: left in
    steps:
      - {advance: end-combat, choices: [{by: Alex, accept: false}]}
      - expect: {cards: {Gustcloak Runner: {zone: graveyard}, Grizzly Bears: {damage: 1}}}
