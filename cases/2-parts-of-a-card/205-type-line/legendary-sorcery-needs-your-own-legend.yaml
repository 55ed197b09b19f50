format: 1
id: legendary-sorcery-needs-your-own-legend
title: A legendary sorcery needs its caster's legendary creature or planeswalker, and no other legend will do
rules:
  2026-04: ["205.4e"]
players:
  - name: Alex
    hand: [Urza's Ruinous Blast, {card: "Ajani, Caller of the Pride", as: ajani}]
    battlefield: [8 Plains, Mindslaver, Hill Giant]
  - {name: Bianca, battlefield: [Tobias Andrion]}
steps:
  - {cast: Urza's Ruinous Blast, by: Alex, refused: true}
  - {cast: ajani, by: Alex}
  - resolve: all
  - {cast: Urza's Ruinous Blast, by: Alex}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: exile}}}
