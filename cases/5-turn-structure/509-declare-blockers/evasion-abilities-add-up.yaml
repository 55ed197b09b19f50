format: 1
id: evasion-abilities-add-up
title: A flyer without shadow can't block an attacker with flying and shadow
rules:
  2026-04: ["509.1b"]
examples: ["509.1b-1"]
players:
  - name: Alex
    battlefield: [Soltari Priest, {card: Flight, attached_to: Soltari Priest}, Wind Drake, Hill Giant]
  - name: Bianca
    battlefield: [Serra Angel]
branches:
  - name: flying-and-shadow
    steps:
      - {attack: {Soltari Priest: Bianca, Hill Giant: Bianca}, by: Alex}
      - {block: {Serra Angel: Soltari Priest}, by: Bianca, refused: true}
      - {block: {Serra Angel: Hill Giant}, by: Bianca}
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 18}}
  - name: flying-only
    steps:
      - {attack: {Wind Drake: Bianca, Hill Giant: Bianca}, by: Alex}
      - {block: {Serra Angel: Wind Drake}, by: Bianca}
      - expect:
          cards: {Serra Angel: {blocking: true}}
