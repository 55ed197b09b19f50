format: 1
id: legendary-sorcery-needs-a-legend
title: A legendary sorcery can be cast only with a legendary creature or planeswalker, and a legendary land won't do
rules:
  2026-04: ["205.4e"]
players:
  - name: Alex
    hand: [Urza's Ruinous Blast, {card: "Isamaru, Hound of Konda", as: hound}]
    battlefield: [6 Plains, Rath's Edge]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Urza's Ruinous Blast, by: Alex, refused: true}
  - {cast: hound, by: Alex}
  - resolve: all
  - {cast: Urza's Ruinous Blast, by: Alex}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: exile}}}
