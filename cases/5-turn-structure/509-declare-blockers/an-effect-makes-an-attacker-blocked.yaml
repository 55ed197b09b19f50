format: 1
id: an-effect-makes-an-attacker-blocked
title: Curtain of Light triggers "becomes blocked" but not "becomes blocked by a creature", and stops the damage
rules:
  2026-04: ["509.1h", "509.3c", "509.3d"]
players:
  - name: Alex
    battlefield: [Deeproot Warrior, Cave Tiger]
  - name: Bianca
    hand: [Curtain of Light]
    battlefield: [2 Plains]
steps:
  - {attack: {Deeproot Warrior: Bianca, Cave Tiger: Bianca}, by: Alex}
  - advance: blockers
branches:
  - name: becomes-blocked
    steps:
      - {cast: Curtain of Light, by: Bianca, targets: [Deeproot Warrior]}
      - resolve: all
      - advance: end-combat
      - expect:
          cards: {Deeproot Warrior: {power: 3}}
          players: {Bianca: {life: 18}}
  - name: by-a-creature
    steps:
      - {cast: Curtain of Light, by: Bianca, targets: [Cave Tiger]}
      - resolve: all
      - advance: end-combat
      - expect:
          cards: {Cave Tiger: {power: 2}}
          players: {Bianca: {life: 18}}
