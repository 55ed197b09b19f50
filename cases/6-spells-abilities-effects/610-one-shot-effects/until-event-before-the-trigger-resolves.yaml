format: 1
id: until-event-before-the-trigger-resolves
title: "If Banisher Priest leaves before its trigger resolves, the target never moves"
rules:
  2026-04: ["610.3b"]
players:
  - name: Alex
    hand: [Banisher Priest]
    battlefield: [3 Plains]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain, {card: Grizzly Bears, tapped: true}]
steps:
  - {cast: Banisher Priest, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - {cast: Shock, by: Bianca, targets: [Banisher Priest]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield, tapped: true}, Banisher Priest: {zone: graveyard}}}
