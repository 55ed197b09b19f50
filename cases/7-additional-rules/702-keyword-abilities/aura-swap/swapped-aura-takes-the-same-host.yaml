format: 1
id: swapped-aura-takes-the-same-host
title: The Aura that is swapped in enchants what the other did, with no choice of creature
rules:
  2026-04: ["702.65a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, {card: Arcanum Wings, attached_to: Hill Giant}, 3 Island]
    hand: [Holy Strength]
  - name: Bianca
steps:
  - {activate: Arcanum Wings, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Holy Strength], if_asked: true}]}
  - expect: {cards: {Holy Strength: {attached_to: Hill Giant}, Arcanum Wings: {zone: hand}}}
