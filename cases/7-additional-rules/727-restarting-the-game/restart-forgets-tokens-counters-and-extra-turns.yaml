format: 1
id: restart-forgets-tokens-counters-and-extra-turns
title: The restarted game has none of the old one's tokens, energy or extra turns
rules:
  2026-04: ["727.1"]
players:
  - name: Alex
    battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}, {token: Treasure}, 5 Island]
    hand: [Time Warp]
    counters: {energy: 3}
    library: [10 Plains]
  - name: Bianca
steps:
  - {cast: Time Warp, by: Alex, targets: [Alex], pay: [5 Island]}
  - resolve: all
  - {activate: Karn Liberated, by: Alex, ability: "-14"}
  - resolve: all
  - advance: main-1
  - expect: {players: {Alex: {counters: {energy: 0}, battlefield: 0, hand: 7, library: 10}}}
  - advance: {turn: next, step: upkeep}
  - expect: {game: {turn: Bianca}}
