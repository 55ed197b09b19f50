format: 1
id: blessing-spares-only-its-controllers-auras
title: Benevolent Blessing leaves its controller's Aura of the chosen colour in place, but not an opponent's
rules:
  2026-04: ["702.16p"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, 2 Plains]
    hand: [Benevolent Blessing]
  - name: Bianca
    battlefield: [{card: Pacifism, attached_to: Grizzly Bears}]
steps:
  - {cast: Benevolent Blessing, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, color: white}]}
  - expect: {cards: {Holy Strength: {zone: battlefield}, Benevolent Blessing: {zone: battlefield}, Pacifism: {zone: graveyard}}}
