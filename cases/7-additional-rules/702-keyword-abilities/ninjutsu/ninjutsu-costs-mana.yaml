format: 1
id: ninjutsu-costs-mana
title: Ninjutsu takes its mana as well as the unblocked attacker
rules:
  2026-04: ["702.49a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 5 Swamp]
    hand: [{card: "Ink-Eyes, Servant of Oni", as: ninja}]
  - name: Bianca
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {block: {}, by: Bianca}
  - {activate: ninja, by: Alex, ability: ninjutsu, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - expect: {cards: {Grizzly Bears: {zone: hand}}, count: [{controller: Alex, tapped: true, is: 5}]}
