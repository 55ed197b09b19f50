format: 1
id: pumped-creature-that-left-is-no-source
title: A creature that has left is not a source to choose just because a continuous effect once applied to it
rules:
  2026-04: ["609.7a"]
players:
  - name: Alex
    battlefield: [Alpha Myr, Ornithopter, Memnite, Forest, Island]
    hand: [Giant Growth, Unsummon]
  - name: Bianca
    battlefield: ["Circle of Protection: Artifacts", 2 Plains]
steps:
  - {cast: Giant Growth, by: Alex, targets: [Alpha Myr]}
  - resolve: all
  - {cast: Unsummon, by: Alex, targets: [Alpha Myr]}
  - resolve: all
  - {activate: "Circle of Protection: Artifacts", by: Bianca}
  - {resolve: all, choices: [{by: Bianca, pick: [Alpha Myr], refused: true}, {by: Bianca, pick: [Ornithopter]}]}
  - expect: {cards: {Alpha Myr: {zone: hand}}}
