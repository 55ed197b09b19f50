format: 1
id: voice-of-all-token-copy
title: A token copy of Voice of All has a colour of its own chosen as it enters
rules:
  2008-10: ["419.6i"]
  2026-04: ["614.12"]
examples: [voice-of-all-token-copy]
players:
  - name: Alex
    hand: [Voice of All, Cackling Counterpart]
    battlefield: [4 Plains, 3 Island]
  - name: Bianca
steps:
  - cast: Voice of All
    by: Alex
    pay: [4 Plains]
  - resolve: all
    choices:
      - {by: Alex, color: red}
  - cast: Cackling Counterpart
    by: Alex
    targets: [Voice of All]
  - resolve: top
    choices:
      - {by: Alex, color: black}
  - expect:
      game: {stack: 0}
      cards:
        Voice of All: {keywords: [flying, protection from red]}
      count:
        - {token: Angel, keywords: [flying, protection from black], is: 1}
