format: 1
id: token-can-not-enter-blocking-a-departed-attacker
title: A token that would enter blocking a creature that no longer attacks is not a blocking creature
rules:
  2026-04: ["509.4a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Reconnaissance]
  - name: Bianca
    battlefield: [{card: "Brimaz, King of Oreskos", as: brimaz}]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {block: {brimaz: Grizzly Bears}, by: Bianca}
branches:
  - name: removed from combat
    steps:
      - {activate: Reconnaissance, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {count: [{token: Cat, blocking: false, is: 1}]}
  - name: still attacking
    steps:
      - resolve: all
      - expect: {count: [{token: Cat, blocking: true, is: 1}]}
