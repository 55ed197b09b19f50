format: 1
id: creature-named-by-a-waiting-shield-is-a-source
title: A creature that a waiting prevention effect refers to can be chosen as a source after it has left
rules:
  2026-04: ["609.7a"]
players:
  - name: Alex
    battlefield: [Alpha Myr, Ornithopter, Plains, Island]
    hand: [Mending Hands, Unsummon]
  - name: Bianca
    battlefield: ["Circle of Protection: Artifacts", 2 Plains, Memnite]
steps:
  - {cast: Mending Hands, by: Alex, targets: [Alpha Myr]}
  - resolve: all
  - {cast: Unsummon, by: Alex, targets: [Alpha Myr]}
  - resolve: all
  - {activate: "Circle of Protection: Artifacts", by: Bianca}
  - {resolve: all, choices: [{by: Bianca, pick: [Alpha Myr]}]}
  - expect: {game: {stack: 0}, cards: {Alpha Myr: {zone: hand}}}
