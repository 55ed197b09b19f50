format: 1
id: ninjutsu-returns-only-an-unblocked-attacker
title: The creature that is returned for ninjutsu can't be a blocked attacker
rules:
  2026-04: ["702.49a"]
players:
  - name: Alex
    hand: [{card: "Ink-Eyes, Servant of Oni", as: ninja}]
    battlefield: [Grizzly Bears, Hill Giant, Gray Ogre, 5 Swamp]
  - name: Bianca
    battlefield: [Horned Turtle]
steps:
  - {attack: {Grizzly Bears: Bianca, Hill Giant: Bianca, Gray Ogre: Bianca}, by: Alex}
  - {block: {Horned Turtle: Hill Giant}, by: Bianca}
  - activate: ninja
    by: Alex
    choices: [{by: Alex, pick: [Hill Giant], refused: true}, {by: Alex, pick: [Grizzly Bears]}]
  - expect: {cards: {Grizzly Bears: {zone: hand}}}
