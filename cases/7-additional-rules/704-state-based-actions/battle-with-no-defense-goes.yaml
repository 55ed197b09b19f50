format: 1
id: battle-with-no-defense-goes
title: "A Siege with no defense stays while its trigger is on the stack, and goes to the graveyard if that is countered"
rules:
  2026-04: ["704.5v"]
players:
  - name: Alex
    hand: [Invasion of Zendikar, Lightning Bolt]
    battlefield: [4 Forest, Mountain]
  - name: Bianca
    hand: [Stifle]
    battlefield: [Island]
steps:
  - {cast: Invasion of Zendikar, by: Alex, pay: [4 Forest]}
  - {resolve: all, choices: [{by: Alex, pick: [], if_asked: true}, {by: Alex, pick: [Bianca], if_asked: true}]}
  - {cast: Lightning Bolt, by: Alex, targets: [Invasion of Zendikar]}
  - resolve: top
  - expect: {cards: {Invasion of Zendikar: {zone: battlefield}}, game: {stack: 1}}
  - {cast: Stifle, by: Bianca, targets: [{ability: Invasion of Zendikar}]}
  - resolve: all
  - expect: {cards: {Invasion of Zendikar: {zone: graveyard}}}
