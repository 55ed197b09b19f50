format: 1
id: lure-with-menace-needs-two-able-blockers
title: Nothing has to block a lured attacker with menace if only one of two creatures is able to block it
rules:
  2026-04: ["509.1c"]
notes: >-
  Cloud Sprite can block the Wind Drake but not the Brute, so it can't be the second blocker that menace asks
  for.
players:
  - name: Alex
    battlefield: [Boggart Brute, Wind Drake, 3 Forest]
    hand: [Alluring Scent]
  - name: Bianca
    battlefield: [Grizzly Bears, Cloud Sprite]
steps:
  - {cast: Alluring Scent, by: Alex, targets: [Boggart Brute]}
  - resolve: all
  - {attack: {Boggart Brute: Bianca, Wind Drake: Bianca}, by: Alex}
  - {block: {}, by: Bianca}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 15}}}
