format: 1
id: legendary-sorcery-needs-your-own-legend
title: A legendary sorcery needs its caster's legendary creature or planeswalker, and no other legend will do
rules:
  2026-04: ["205.4e"]
players:
  - name: Alex
    hand: [Urza's Ruinous Blast, Jace Beleren]
    battlefield: [5 Plains, 3 Island, Mindslaver, Hill Giant]
  - {name: Bianca, battlefield: [Tobias Andrion]}
steps:
  - {cast: Urza's Ruinous Blast, by: Alex, refused: true}
  - {cast: Jace Beleren, by: Alex, pay: [3 Island]}
  - resolve: all
  - {cast: Urza's Ruinous Blast, by: Alex}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: exile}}}
