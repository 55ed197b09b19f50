format: 1
id: legendary-instant-needs-a-legend
title: A legendary instant can be cast only by a player who controls a legendary creature or planeswalker
rules:
  2026-04: ["205.4e"]
players:
  - name: Alex
    battlefield: [4 Swamp, Plains]
    hand: [Isildur's Fateful Strike, {card: "Isamaru, Hound of Konda", as: hound}]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Isildur's Fateful Strike, by: Alex, targets: [Grizzly Bears], refused: true}
  - {cast: hound, by: Alex}
  - resolve: all
  - {cast: Isildur's Fateful Strike, by: Alex, targets: [Grizzly Bears]}
  - expect: {cards: {Isildur's Fateful Strike: {zone: stack}}}
