format: 1
id: evasion-abilities-add-up
title: A flyer without shadow can't block an attacker with flying and shadow
rules:
  2026-04: ["509.1b"]
examples: ["509.1b-1"]
players:
  - name: Alex
    hand: [Shadow Rift]
    battlefield: [Wind Drake, Hill Giant, Island]
  - name: Bianca
    battlefield: [Serra Angel]
steps:
  - {attack: {Wind Drake: Bianca, Hill Giant: Bianca}, by: Alex}
branches:
  - name: flying-and-shadow
    steps:
      - {cast: Shadow Rift, by: Alex, targets: [Wind Drake]}
      - resolve: all
      - {block: {Serra Angel: Wind Drake}, by: Bianca, refused: true}
      - {block: {Serra Angel: Hill Giant}, by: Bianca}
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 18}}
  - name: flying-only
    steps:
      - {block: {Serra Angel: Wind Drake}, by: Bianca}
      - expect:
          cards: {Serra Angel: {blocking: true}}
