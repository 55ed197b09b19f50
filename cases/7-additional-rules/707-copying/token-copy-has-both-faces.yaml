format: 1
id: token-copy-has-both-faces
title: "A token copy of Afflicted Deserter has its faces, enters with the same one up, and can transform"
rules:
  2026-04: ["707.8a"]
examples: ["707.8a-1"]
players:
  - name: Alex
    hand: [Moonmist, Cackling Counterpart]
    battlefield: [Afflicted Deserter, 2 Forest, 3 Island]
  - name: Bianca
branches:
  - name: copied first
    steps:
      - {cast: Cackling Counterpart, by: Alex, targets: [Afflicted Deserter], pay: [3 Island]}
      - resolve: all
      - {cast: Moonmist, by: Alex}
      - resolve: all
      - expect: {count: [{name: Werewolf Ransacker, power: 5, toughness: 4, is: 2}]}
  - name: transformed first
    steps:
      - {cast: Moonmist, by: Alex, pay: [2 Forest]}
      - resolve: all
      - {cast: Cackling Counterpart, by: Alex, targets: [Afflicted Deserter]}
      - resolve: all
      - expect: {count: [{name: Werewolf Ransacker, power: 5, toughness: 4, is: 2}]}
