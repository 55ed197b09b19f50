format: 1
id: entering-blocking-a-creature-that-is-gone
title: Brimaz's token is created but isn't blocking when the attacker has left
rules:
  2026-04: ["509.4a"]
players:
  - name: Alex
    hand: [Unsummon]
    battlefield: [Hill Giant, Island]
  - name: Bianca
    battlefield: ['Brimaz, King of Oreskos']
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {'Brimaz, King of Oreskos': Hill Giant}, by: Bianca}
  - {cast: Unsummon, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect:
      count: [{token: Cat, blocking: false, is: 1}]
